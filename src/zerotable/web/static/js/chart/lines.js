// Charts with an x axis: lines, and a stack of shares.

import { h } from "../core/dom.js";
import { tickText } from "./scales.js";
import { BACKGROUND, DASHED, MUTED, marker, STROKE, TEXT } from "./style.js";
import { END, MIDDLE, text } from "./text.js";

/** Pixels between the markers on a line. */
const MARKER_ROOM = 56;

/** @param {Series} series @param {"value" | "low" | "high"} part @returns {number[][]} */
const along = ({ points }, part = "value") =>
  Object.entries(points).map(([x, it]) => [+x, it[part]]);

/** @param {Plot} plot @param {number[][]} points */
const path = ({ x, y }, points) =>
  points.map(([across, up], place) => `${place ? "L" : "M"}${x(across)} ${y(up)}`).join("");

/** @param {Plot} plot @param {number[][]} one @param {number[][]} other */
const between = (plot, one, other) => path(plot, [...one, ...other.toReversed()]);

/**
 * The axes and the marks, with a rule at the x that is being read.
 * @param {Chart} chart @param {Trace[]} traces @param {Plot} plot @param {number} [at]
 */
export function drawPlot(chart, traces, plot, at) {
  const { left, right, top, bottom, x, y } = plot;
  const across = (/** @type {number} */ value) => `M${left} ${y(value)}H${right}`;
  const name = (/** @type {number} */ place) => chart.x_names[place] ?? String(place);
  const label = at === undefined ? chart.x_label : `${chart.x_label}: ${name(at)}`;
  const axes = h(
    "g.axes",
    MUTED,
    h("path", { ...STROKE, d: plot.yTicks.map(across).join(""), opacity: 0.2 }),
    h("path", { ...STROKE, d: across(0) }),
    plot.yTicks.map((value) => text(tickText(value, chart.unit), left - 7, y(value) + 4, END)),
    plot.xTicks.map((place) => text(name(place), x(place), bottom + 17, MIDDLE)),
    text(chart.y_label, 0, top - 13),
    text(label, (left + right) / 2, bottom + 34, MIDDLE),
  );
  const rule =
    at !== undefined && h("path", { ...MUTED, ...STROKE, d: `M${x(at)} ${top}V${bottom}` });
  if (chart.kind === "stack") return [axes, stack(traces, plot), rule];
  return [axes, rule, lines(traces, plot, chart.simulated, at)];
}

/** @param {Trace[]} traces @param {Plot} plot @param {boolean} simulated @param {number} [at] */
function lines(traces, plot, simulated, at) {
  const hasFocus = traces.some(({ focused }) => focused);
  const every = Math.ceil((MARKER_ROOM * plot.places.length) / (plot.right - plot.left));
  const shade = (/** @type {string} */ d, /** @type {number} */ opacity) =>
    h("path", { d, opacity });
  const interval = (/** @type {Series} */ it) =>
    along(it).some(([x]) => it.points[x].low < it.points[x].high) &&
    h("g.interval", shade(between(plot, along(it, "low"), along(it, "high")), 0.22));
  // The line in focus comes last, and so lies on top.
  return traces
    .toSorted((a, b) => +a.focused - +b.focused)
    .map(({ series, twin, colour, shape, focused }) => {
      const points = along(series);
      const spaced = points.filter(
        ([x], place) => x === at || points.length <= every || place % every === shape % every,
      );
      const markers = spaced.map(([x, y]) => marker(shape, plot.x(x), plot.y(y))).join("");
      return h(
        "g",
        {
          ...colour,
          key: series.label,
          opacity: hasFocus && !focused ? (traces.some((it) => it.twin) ? 0.55 : 0.8) : 1,
        },
        twin && [
          // Where intervals are shaded, nothing else may be.
          focused && !simulated && shade(between(plot, points, along(twin)), 0.14),
          interval(twin),
          h("path.twin", { ...DASHED, d: path(plot, along(twin)) }),
        ],
        interval(series),
        h("path.line", { ...STROKE, d: path(plot, points), "stroke-width": focused ? 3 : 1.75 }),
        h("path", { d: markers }),
      );
    });
}

/** The top of each layer. @param {Series[]} layers @param {number[]} places */
const tops = (layers, places) =>
  layers.map((_, last) =>
    places.map((x) => [
      x,
      layers.slice(0, last + 1).reduce((sum, it) => sum + (it.points[x]?.value ?? 0), 0),
    ]),
  );

/** @param {Trace[]} traces @param {Plot} plot */
function stack(traces, plot) {
  const [own, twins] = [traces.map((it) => it.series), traces.flatMap((it) => it.twin ?? [])];
  const edges = [plot.places.map((x) => [x, 0]), ...tops(own, plot.places)];
  return [
    traces.map(({ colour }, layer) =>
      h("path", { ...colour, d: between(plot, edges[layer], edges[layer + 1]) }),
    ),
    edges.slice(1, -1).map((edge) => h("path", { ...BACKGROUND, ...STROKE, d: path(plot, edge) })),
    tops(twins, plot.places)
      .slice(0, -1)
      .map((edge) => h("path.twin", { ...TEXT, ...DASHED, d: path(plot, edge) })),
  ];
}
