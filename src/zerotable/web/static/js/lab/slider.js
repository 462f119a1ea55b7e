// The lab's control for a number: a slider, with a box that takes any value.

import { redrawing } from "../core/controls.js";
import { h } from "../core/dom.js";
import { binding, cell, NUMERIC } from "../core/fields.js";
import { setValue, slide, valueFor } from "./state.js";

/** A slider spans a range up to this. Of a wider one it has the start, and the rest is typed. */
const WHOLE_RANGE = 60;

/** @param {Ruling} ruling */
function sliderEnd({ most, default: usual }) {
  if (most <= WHOLE_RANGE) return most;
  return typeof usual === "number" ? Math.max(12, 2 * usual + 4) : WHOLE_RANGE / 2;
}

/** @param {Ruling} ruling */
export function drawSlider(ruling) {
  const [value, end] = [valueFor(ruling), sliderEnd(ruling)];
  // A limit that can be left off has one more notch, for that.
  const optional = ruling.default === null;
  const [min, max] = [ruling.least, end + Number(optional)];
  const at = Math.max(min, /^\d+$/.test(value) ? Math.min(end, +value) : optional ? max : min);
  const oninput = redrawing(({ target }) => {
    const moved = /** @type {HTMLInputElement} */ (target).valueAsNumber;
    return moved > end ? setValue(ruling, "none") : slide(ruling, moved);
  });
  const id = `set-${ruling.key}`;
  const described = { "aria-describedby": `${ruling.key}-meaning` };
  const slider = { type: "range", min, max, value: at, oninput, "aria-valuetext": value };
  const typed = binding(value, (text) => setValue(ruling, text));
  return h(
    "div.slider",
    h("label", { for: id }, ruling.label),
    h("input", { id, ...slider, ...described, vars: { "--share": (at - min) / (max - min) } }),
    cell(`${ruling.label}, typed`, "", ...typed, { ...NUMERIC, ...described }),
  );
}
