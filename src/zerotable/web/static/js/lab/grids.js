// Numbers as tables, and parts that are drawn only once they are opened.

import { redrawing } from "../core/controls.js";
import { h } from "../core/dom.js";
import { small } from "../core/elements.js";

const opened = new Set();

/** @param {string} key @param {Child} label @param {() => Child} draw */
export function folded(key, label, draw) {
  const ontoggle = redrawing(({ target }) =>
    /** @type {HTMLDetailsElement} */ (target).open ? opened.add(key) : opened.delete(key),
  );
  const open = opened.has(key);
  return h("details", { key, open, ontoggle }, h("summary", label), open && draw());
}

/** @param {string | Cell | undefined} cell @returns {Cell} */
export const asCell = (cell = "") =>
  typeof cell === "string" ? { text: cell, heat: 0, interval: "" } : cell;

/** @param {Cell} cell @param {string} was */
function drawCell({ text, heat, interval }, was) {
  const notes = [interval, was && was !== text && `was ${was}`];
  return h(
    "td",
    { vars: { "--heat": heat } },
    text,
    notes.map((note) => note && [" ", small(note)]),
  );
}

/** @param {Grid} grid @param {Grid} [pinned] The same grid under the pinned rules. */
export function drawGrid({ title, head, rows }, pinned) {
  const before = new Map(pinned?.rows.map((row) => [asCell(row[0]).text, row]));
  const body = rows.map(([first, ...cells]) => {
    const heading = asCell(first).text;
    const was = (/** @type {string} */ column) =>
      asCell(before.get(heading)?.[pinned?.head.indexOf(column) ?? -1]).text;
    return h(
      "tr",
      h("th", { scope: "row" }, heading),
      cells.map((cell, column) => drawCell(asCell(cell), was(head[column + 1]))),
    );
  });
  const heads = head.map((text) => text && h("th", { scope: "col" }, text));
  return h(
    "div.grid",
    { tabindex: 0, role: "group", "aria-label": title },
    h("table", h("caption", title), h("thead", h("tr", heads)), h("tbody", body)),
  );
}
