// A chart on the page: its picture, a legend that reads out its values, its table and its files.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { buttons, small, tag } from "../core/pieces.js";
import { redraw } from "../core/store.js";
import { save } from "../core/transport.js";
import { legendOf, SWATCH, tracesOf } from "./chart/legend.js";
import { picture } from "./chart/picture.js";
import { standalone } from "./chart/standalone.js";
import { asCell, drawGrid, folded } from "./grids.js";
import { lab, theGame, valueFor } from "./state.js";
import { readRules } from "./wishes.js";

/** @param {string} key @param {Overlay} overlay @param {number} width */
export function drawFigure(key, overlay, width) {
  const { chart } = overlay;
  const traces = tracesOf(overlay);
  const at = lab.pointed[key] ?? chart.marked ?? null;
  const { height, marks, plot } = picture(chart, traces, width, at);
  const point = (/** @type {number | undefined} */ x) => {
    if (x !== lab.pointed[key]) redraw();
    lab.pointed[key] = x;
  };
  const onpointermove = (/** @type {PointerEvent} */ { currentTarget, clientX }) => {
    const x = clientX - /** @type {Element} */ (currentTarget).getBoundingClientRect().left;
    point(plot?.places.toSorted((a, b) => Math.abs(plot.x(a) - x) - Math.abs(plot.x(b) - x))[0]);
  };
  const frame = {
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": `${chart.title}. Its numbers follow as a table.`,
    onpointermove,
    onpointerdown: onpointermove,
    onpointercancel: () => point(undefined), // the finger was only scrolling
    onpointerleave: (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && point(undefined),
  };
  return h(
    "figure.chart",
    { key },
    h("figcaption", chart.title, " ", tag(chart.simulated ? "simulated" : "exact")),
    h("svg", frame, marks),
    (plot || chart.series.length > 1) &&
      drawLegend(chart, traces, plot?.places.indexOf(at ?? Number.NaN)),
    h(
      "div.under",
      folded(`${key} numbers`, "The numbers", () => drawGrid(chart.table)),
      drawDownloads(`${lab.enquiry.game}-${key}`, overlay),
    ),
  );
}

/** @param {Chart} chart @param {Trace[]} traces @param {number} [row] Of the chart's table, or -1 until one is pointed at. */
function drawLegend(chart, traces, row) {
  const [name, ...cells] = chart.table.rows[row ?? -1] ?? [];
  const read = (/** @type {Series | undefined} */ series) =>
    series ? asCell(cells[chart.series.indexOf(series)]).text : "";
  const box = { viewBox: `0 0 ${SWATCH.width} ${SWATCH.height}`, "aria-hidden": true };
  const entries = legendOf(chart, traces).map(({ label, sample, trace }) => {
    const [now, was] = [read(trace?.series), read(trace?.twin)];
    return h(
      "li",
      { class: trace?.strong && "strong" },
      h("svg", box, sample),
      h("span", label),
      trace && h("b", now, was && was !== now && [" ", small(`was ${was}`)]),
    );
  });
  const where = name
    ? `${chart.x_label}: ${asCell(name).text}`
    : "Tap or point at the chart to read it.";
  return h("div.legend", row !== undefined && h("p", where), h("ul", entries));
}

/** What a saved chart was asked about, so that it can be read without the page. */
function footnotes() {
  const { name, situation, rulings } = theGame();
  const said = (/** @type {Ruling} */ it) =>
    `${it.label}: ${it.kind === "switch" ? (valueFor(it) === "true" ? "yes" : "no") : valueFor(it) || "none"}.`;
  const changed = rulings.filter(({ key }) => key in lab.enquiry.values).map(said);
  const differences = readRules().answer?.differences ?? [];
  return [
    situation.map(said).join(" "),
    `${name}, by the default rules${changed.length ? " but for these:" : "."}`,
    ...changed,
    ...differences.map(({ words }) => `Against the pinned rules. ${words}`),
  ];
}

/** @param {string} name @param {Overlay} overlay */
function drawDownloads(name, overlay) {
  const { title, csv } = overlay.chart;
  const download = (/** @type {string} */ kind, /** @type {() => Blob} */ make) =>
    button(kind, () => save(make(), `${name}.${kind.toLowerCase()}`), {
      class: "quiet small",
      "aria-label": `Download as ${kind}: ${title}`,
    });
  return buttons(
    download("SVG", () => new Blob([standalone(overlay, footnotes())], { type: "image/svg+xml" })),
    download("CSV", () => new Blob([csv], { type: "text/csv" })),
  );
}
