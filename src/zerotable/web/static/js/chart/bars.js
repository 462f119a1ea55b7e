// Bars lie on their sides, so that their names and values can be read on any screen.

import { h } from "../core/dom.js";
import { extentOf, placesOf, scale, tickText, valueTicks } from "./scales.js";
import { DASHED, MUTED, STROKE, TEXT } from "./style.js";
import { END, LINE_HEIGHT, MIDDLE, text, widthOf, wrap } from "./text.js";

const [TOP, GAP, AXIS, TICK_ROOM] = [20, 8, 38, 56];
/** Enough for the usual values, so that charts side by side keep the same scale. */
const VALUE_ROOM = 60;
/** The most of the chart's width that the names take. */
const NAMES_SHARE = 0.35;

/** @param {Chart} chart @param {Trace[]} traces @param {Chart[]} beside @param {number} width */
export function drawBars(chart, traces, beside, width) {
  const places = placesOf(chart);
  const names = places.map((it) => wrap(chart.x_names[it] ?? String(it), NAMES_SHARE * width));
  const values = traces.flatMap(({ words }) => places.map((place) => words(place)));
  const left = widthOf(names.flat()) + GAP;
  const right = width - Math.max(VALUE_ROOM, widthOf(values) + GAP);
  const [low, high] = extentOf(chart, ...beside);
  // A count has no tick between whole numbers.
  const most = !chart.unit && Number.isInteger(high) ? high - low : Number.POSITIVE_INFINITY;
  const ticks = valueTicks(low, high, Math.min(most, (right - left) / TICK_ROOM));
  const x = scale(ticks[0], ticks.at(-1) ?? 1, left, right);
  const thickness = traces.length > 1 ? 14 : 22;

  /** @param {Trace} trace @param {number} place @param {number} top */
  function drawBar({ series, twin, colour, words }, place, top) {
    const [own, pinned, middle] = [series.points[place], twin?.points[place], top + thickness / 2];
    const box = (/** @type {number} */ to) => `M${x(0)} ${top}H${x(to)}v${thickness - 1}H${x(0)}`;
    const end = Math.max(0, own?.high ?? 0, pinned?.value ?? 0);
    return [
      own && h("path.bar", { ...colour, d: box(own.value) }),
      pinned && h("path.twin", { ...TEXT, ...DASHED, d: box(pinned.value) }),
      own && h("path", { ...STROKE, d: `M${x(own.low)} ${middle}H${x(own.high)}` }),
      text(words(place), x(end) + 4, middle + 4),
    ];
  }

  let bottom = TOP;
  const rows = places.map((place, row) => {
    const [nameHeight, barsHeight] = [LINE_HEIGHT * names[row].length, thickness * traces.length];
    const height = Math.max(nameHeight, barsHeight) + GAP;
    const middle = bottom + height / 2;
    bottom += height;
    return [
      text(names[row], left - GAP, middle - nameHeight / 2 + 12, END),
      traces.map((it, bar) => drawBar(it, place, middle - barsHeight / 2 + bar * thickness)),
    ];
  });
  const gridlines = ticks.map((at) => `M${x(at)} ${TOP}V${bottom}`).join("");
  const axes = h(
    "g.axes",
    MUTED,
    h("path", { ...STROKE, d: gridlines, opacity: 0.2 }),
    ticks.map((at) => text(tickText(at, chart.unit), x(at), bottom + 15, MIDDLE)),
    text(chart.x_label, 0, 11),
    text(chart.y_label, (left + right) / 2, bottom + AXIS - 5, MIDDLE),
  );
  return { height: bottom + AXIS, content: [axes, rows] };
}
