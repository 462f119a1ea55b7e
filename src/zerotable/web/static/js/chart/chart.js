// A chart as one SVG element. The lab, the report and a saved chart all draw it with this.

import { h } from "../core/dom.js";
import { drawBars } from "./bars.js";
import { drawLegend } from "./legend.js";
import { drawPlot } from "./lines.js";
import { placesOf, plotOf } from "./scales.js";
import { LAYERS, LINES, TEXT } from "./style.js";
import { FONT } from "./text.js";

const LEGEND_GAP = 8;

/** @param {Chart} chart @returns {Trace[]} */
function tracesOf(chart) {
  const colours = chart.kind === "stack" ? LAYERS : LINES;
  const rows = new Map(placesOf(chart).map((x, row) => [x, chart.table.rows[row]]));
  const own = chart.series.filter(({ twin_of }) => !twin_of);
  return own.map((series, shape) => ({
    series,
    twin: chart.series.find(({ twin_of }) => twin_of === series.label),
    colour: colours[shape % colours.length],
    shape,
    focused: chart.kind === "lines" && series.label === chart.focus,
    words(x, of = series) {
      const cell = rows.get(x)?.[chart.series.indexOf(of) + 1];
      return typeof cell === "object" ? cell.text : "";
    },
  }));
}

/** @param {Plot} plot @param {(x?: number) => void} point */
function pointerHandlers({ places, x }, point) {
  const onpointermove = (/** @type {PointerEvent} */ { currentTarget, clientX }) => {
    const at = clientX - /** @type {Element} */ (currentTarget).getBoundingClientRect().left;
    point(places.toSorted((a, b) => Math.abs(x(a) - at) - Math.abs(x(b) - at))[0]);
  };
  return {
    onpointermove,
    onpointerdown: onpointermove,
    onpointercancel: () => point(), // the finger was only scrolling
    onpointerleave: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && point(),
  };
}

/**
 * @param {Chart} chart @param {number} width
 * @param {object} [options]
 * @param {Chart[]} [options.beside] Charts whose values its scales have to fit too.
 * @param {number} [options.pointed] The x to read out, in place of the one that the chart marks.
 * @param {(x?: number) => void} [options.point] Hears which x is pointed at.
 */
export function drawChart(chart, width, { beside = [], pointed, point } = {}) {
  const traces = tracesOf(chart);
  const height = Math.round(Math.max(200, Math.min(0.52 * width, 330)));
  const plot = chart.kind === "bars" ? null : plotOf(chart, beside, width, height);
  const at = plot?.places.find((x) => x === (pointed ?? chart.marked));
  const body = plot
    ? { height, content: drawPlot(chart, traces, plot, at) }
    : drawBars(chart, traces, beside, width);
  const legend =
    (plot || chart.series.length > 1) && drawLegend(chart, traces, width, plot?.places ?? [], at);
  const size = { width, height: body.height + (legend ? LEGEND_GAP + legend.height : 0) };
  const props = {
    ...{ ...size, ...TEXT, ...FONT, overflow: "visible" },
    viewBox: `0 0 ${width} ${size.height}`,
    role: "img",
    "aria-label": `${chart.title}. Its numbers follow as a table.`,
    ...(plot && point && pointerHandlers(plot, point)),
  };
  const below = { transform: `translate(0 ${body.height + LEGEND_GAP})` };
  return h("svg", props, body.content, legend && h("g.legend", below, legend.content));
}
