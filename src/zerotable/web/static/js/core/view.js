// A view is one job: a head, a body that scrolls, and a dock. The head and the dock never change
// their size, so the main button of every view is in one place.

import { h } from "./dom.js";

/**
 * @param {string} selector @param {Props} props
 * @param {{head?: Child, body: Child, dock: Child, readOnly?: boolean}} parts A body that is
 * `readOnly` has no controls, so news can flow in it.
 */
export function view(selector, props, { head, body, dock, readOnly }) {
  const how = readOnly ? { tabindex: 0 } : { still: true };
  const parts = [head, h("div.view-body.stack.tight", how, body), dock];
  return h(`${selector}.view`, { tabindex: -1, ...props }, parts);
}

/** @param {Child} title @param {Child[]} tools */
export const viewHead = (title, ...tools) =>
  h("div.view-head", h("div.view-title", title), h("div.tools.row", tools));

/** A line, over a row that ends in the main button. @param {Child} line @param {Child} first @param {Child} main @param {Child} [above] */
export const dock = (line, first, main, above) =>
  h(
    "div.dock",
    above,
    h("div.dock-line", line),
    h("div.dock-row", h("div", first), h("div", main)),
  );
