// A chart on the lab's page, with its table and its downloads.

import { drawChart } from "../chart/chart.js";
import { standalone } from "../chart/standalone.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { buttons, tag } from "../core/elements.js";
import { changedRulings, shownValue } from "../core/rulings.js";
import { redraw } from "../core/store.js";
import { save } from "../core/transport.js";
import { drawGrid, folded } from "./grids.js";
import { changesSincePinning, lab, theGame } from "./state.js";

/** @param {string} key @param {Chart} chart @param {number} width */
export function drawFigure(key, chart, width) {
  const point = (/** @type {number | undefined} */ x) => {
    if (x !== lab.pointed[key]) redraw();
    lab.pointed[key] = x;
  };
  const download = (/** @type {string} */ kind, /** @type {() => Blob} */ make) =>
    button(kind, () => save(make(), `${lab.params.game}-${key}.${kind.toLowerCase()}`), {
      class: "quiet small",
      "aria-label": `Download as ${kind}: ${chart.title}`,
    });
  const downloads = buttons(
    download("SVG", () => new Blob([standalone(chart, footnotes())], { type: "image/svg+xml" })),
    download("CSV", () => new Blob([chart.csv], { type: "text/csv" })),
  );
  const numbers = folded(`${key} numbers`, "The numbers", () => drawGrid(chart.table));
  return h(
    "figure.chart",
    { key },
    h("figcaption", chart.title, " ", tag(chart.simulated ? "simulated" : "exact")),
    drawChart(chart, width, { pointed: lab.pointed[key], point }),
    h("div.under", numbers, downloads),
  );
}

/** What a saved chart was asked about, so that it can be read without the page. */
function footnotes() {
  const { name, situation, rulings } = theGame();
  const { values } = lab.params;
  const sentence = (/** @type {Ruling} */ it) => `${it.label}: ${shownValue(it, values)}.`;
  const changed = changedRulings(rulings, {}, values).map(sentence);
  return [
    situation.map(sentence).join(" "),
    `${name}, by the default rules${changed.length ? " but for these:" : "."}`,
    ...changed,
    ...changesSincePinning().map((words) => `Against the pinned rules. ${words}`),
  ];
}
