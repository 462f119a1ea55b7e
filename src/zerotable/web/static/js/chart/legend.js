// A chart's legend, which also reads out each series' value at one x.

import { h } from "../core/dom.js";
import { DASHED, marker, STROKE } from "./style.js";
import { BOLD, LINE_HEIGHT, text, widthOf, wrap } from "./text.js";

const [LINE, BOX] = ["M0 7H24", "M5 1h14v12h-14z"];
const [SAMPLE_WIDTH, GAP] = [28, 6];

/** @param {Chart} chart @param {Trace} trace */
function drawSample({ kind }, { colour, shape, focused }) {
  if (kind !== "lines") return h("path", { ...colour, d: BOX });
  const line = h("path", { ...STROKE, d: LINE, "stroke-width": focused ? 3 : 1.75 });
  return h("g", colour, line, h("path", { d: marker(shape, 12, 7) }));
}

/** @param {Trace} trace @param {number} [x] */
function reading({ twin, words }, x) {
  if (x === undefined) return "";
  const [now, was] = [words(x), twin && words(x, twin)];
  return was && was !== now ? `${now} (was ${was})` : now;
}

/**
 * Each series, and one more entry for all that is pinned.
 * @param {Chart} chart @param {Trace[]} traces @param {number} width
 * @param {number[]} places Each x that can be read. @param {number} [at]
 */
export function drawLegend(chart, traces, width, places, at) {
  const entries = traces.map((trace) => ({
    label: trace.series.label,
    sample: drawSample(chart, trace),
    value: reading(trace, at),
    // Room for any value, so that nothing shifts under a moving pointer.
    room: widthOf(places.map((x) => reading(trace, x))) + 2 * GAP,
  }));
  if (traces.some(({ twin }) => twin)) {
    const sample = h("path", { ...DASHED, d: chart.kind === "bars" ? BOX : LINE });
    entries.push({ label: "Pinned rules", sample, value: "", room: 0 });
  }
  let [left, top, height] = [0, 0, 0];
  const content = entries.map(({ label, sample, value, room }) => {
    const lines = wrap(label, width - SAMPLE_WIDTH - room);
    const entryWidth = SAMPLE_WIDTH + widthOf(lines) + room;
    if (left + entryWidth > width) [left, top] = [0, height];
    const transform = `translate(${left} ${top})`;
    left += entryWidth;
    height = Math.max(height, top + LINE_HEIGHT * lines.length + 2);
    const last = [lines.pop(), h("tspan", { ...BOLD, dx: GAP }, value)];
    return h("g", { transform }, sample, text([...lines, last], SAMPLE_WIDTH, 11));
  });
  return { height, content };
}
