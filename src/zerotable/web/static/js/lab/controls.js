// A control for each ruling and each part of the roll, made from how the server describes it.

import { redrawing } from "../core/controls.js";
import { h } from "../core/dom.js";
import { cell, field, menu, NOTE, NUMERIC, through, toggle } from "../core/fields.js";
import { small } from "../core/pieces.js";
import { asTyped } from "./address.js";
import { lab, setValue, slide, valueFor } from "./state.js";

/** A slider spans a range up to this. Of a wider one it has the start, and the rest is typed. */
const WHOLE_RANGE = 60;

/** @param {Ruling} ruling */
function sliderEnd({ most, default: usual }) {
  if (most <= WHOLE_RANGE) return most;
  return typeof usual === "number" ? Math.max(12, 2 * usual + 4) : WHOLE_RANGE / 2;
}

/** @param {Ruling} ruling */
function number(ruling) {
  const [value, end] = [valueFor(ruling), sliderEnd(ruling)];
  // A limit that can be left off has one more notch, for that.
  const optional = ruling.default === null;
  const [min, max] = [ruling.least, end + Number(optional)];
  const at = Math.max(min, /^\d+$/.test(value) ? Math.min(end, +value) : optional ? max : min);
  const oninput = redrawing(({ target }) => {
    const moved = /** @type {HTMLInputElement} */ (target).valueAsNumber;
    return moved > end ? setValue(ruling, asTyped(null)) : slide(ruling, moved);
  });
  const id = `set-${ruling.key}`;
  const described = { "aria-describedby": `${id}-meaning` };
  const slider = { type: "range", min, max, value: at, oninput, "aria-valuetext": value };
  const typed = through(value, (text) => setValue(ruling, text));
  return h(
    "div.slider",
    h("label", { for: id }, ruling.label),
    h("input", { id, ...slider, ...described, vars: { "--share": (at - min) / (max - min) } }),
    cell(`${ruling.label}, typed`, "", ...typed, { ...NUMERIC, ...described }),
    h("small", { id: `${id}-meaning` }, ruling.meaning),
  );
}

/** @param {Ruling} ruling */
function control(ruling) {
  const { kind, label, meaning, choices } = ruling;
  const set = (/** @type {unknown} */ value) => setValue(ruling, String(value));
  if (kind === "number") return number(ruling);
  if (kind === "switch")
    return toggle(label, ...through(valueFor(ruling) === "true", set), meaning);
  const model = through(valueFor(ruling), set);
  /** @type {Choice[]} */
  const named = choices.map((name) => [name, name]);
  return [
    kind === "choice" ? menu(label, ...model, named) : field(label, ...model, NOTE),
    small(meaning),
  ];
}

/** Those that differ from `usual` are marked. @param {Ruling[]} rulings @param {Values} usual */
export const drawControls = (rulings, usual = lab.enquiry.values) =>
  rulings.map((ruling) => {
    const moved = valueFor(ruling) !== valueFor(ruling, usual);
    return h("div.setting", { key: ruling.key, class: moved && "moved" }, control(ruling));
  });
