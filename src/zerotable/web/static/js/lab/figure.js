// A chart on the lab's page, with its table and its downloads.

import { drawChart } from "../chart/chart.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { buttons, tag } from "../core/elements.js";
import { redraw } from "../core/store.js";
import { saveCsv, saveSvg } from "./downloads.js";
import { drawGrid, folded } from "./grids.js";
import { lab } from "./state.js";

/** @param {string} question @param {number} place @param {Chart} chart @param {number} width */
export function drawFigure(question, place, chart, width) {
  const key = `${question} ${place}`;
  const point = (/** @type {number | undefined} */ x) => {
    if (x !== lab.pointed[key]) redraw();
    lab.pointed[key] = x;
  };
  const downloads = Object.entries({ SVG: saveSvg, CSV: saveCsv }).map(([kind, save]) =>
    button(kind, () => save(chart, question), {
      class: "quiet small",
      "aria-label": `Download as ${kind}: ${chart.title}`,
    }),
  );
  const numbers = folded(`${key} numbers`, "The numbers", () => drawGrid(chart.table));
  return h(
    "figure.chart",
    { key },
    h("figcaption", chart.title, " ", tag(chart.simulated ? "simulated" : "exact")),
    drawChart(chart, width, { pointed: lab.pointed[key], point }),
    h("div.under", numbers, buttons(downloads)),
  );
}
