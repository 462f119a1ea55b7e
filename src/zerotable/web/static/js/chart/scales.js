// Where values fall on a chart, and which of them get a tick.

const MARGIN = { left: 44, right: 10, top: 24, bottom: 38 };
/** The least room for a tick, in pixels. */
const [X_ROOM, Y_ROOM] = [34, 36];

/** @param {number} low @param {number} high @param {number} from @param {number} to @returns {Scale} */
export const scale = (low, high, from, to) => (value) =>
  Math.round(10 * (from + (to - from) * (high === low ? 0.5 : (value - low) / (high - low)))) / 10;

/** The least of 1, 2, 5, 10… that crosses `span` in `most` steps. @param {number} span @param {number} most */
function stride(span, most) {
  const least = span / Math.max(1, most);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least * (1 - 1e-9)) ?? 10);
}

/** @param {number} first @param {number} last @param {number} step */
const multiples = (first, last, step) =>
  Array.from({ length: last - first + 1 }, (_, place) => +((first + place) * step).toPrecision(12));

/** Round values that take in zero, `low` and `high`. @param {number} low @param {number} high @param {number} most */
export function valueTicks(low, high, most) {
  const top = Math.max(0, high) || (low < 0 ? 0 : 1);
  // An interval that only grazes zero does not earn the axis a step below it.
  const bottom = low < -top / 50 ? low : 0;
  const step = stride(top - bottom, most);
  return multiples(Math.floor(bottom / step + 1e-9), Math.ceil(top / step - 1e-9), step);
}

/** Round whole numbers from `low` to `high`. @param {number} low @param {number} high @param {number} most */
export function placeTicks(low, high, most) {
  const step = Math.max(1, stride(high - low || 1, most));
  return multiples(Math.ceil(low / step), Math.floor(high / step), step);
}

/** @param {number} value @param {Chart["unit"]} unit */
export function tickText(value, unit) {
  const number = +(unit === "%" || unit === "points" ? 100 * value : value).toPrecision(10);
  const digits = number.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 4 });
  return digits.replace("-", "−") + (unit === "points" ? "" : unit);
}

/** @param {Chart[]} charts */
const pointsOf = (charts) =>
  charts.flatMap(({ series }) => series.flatMap((it) => Object.entries(it.points)));

/** Each x that has a value, in order. @param {Chart[]} charts */
export const placesOf = (...charts) =>
  [...new Set(pointsOf(charts).map(([x]) => +x))].sort((a, b) => a - b);

/** The least and the greatest value, or zero. @param {Chart[]} charts @returns {[number, number]} */
export const extentOf = (...charts) => [
  pointsOf(charts).reduce((least, [, { low }]) => Math.min(least, low), 0),
  pointsOf(charts).reduce((most, [, { high }]) => Math.max(most, high), 0),
];

/** @param {Chart} chart @param {Chart[]} beside @param {number} width @param {number} height @returns {Plot} */
export function plotOf(chart, beside, width, height) {
  const [places, all] = [placesOf(chart), placesOf(chart, ...beside)];
  const [first = 0, last = 0] = [all[0], all.at(-1)];
  const [low, high] = extentOf(chart, ...beside);
  const [left, right] = [MARGIN.left, width - MARGIN.right];
  const [top, bottom] = [MARGIN.top, height - MARGIN.bottom];
  // An axis that stays still lets the eye follow what moves.
  const whole = chart.kind === "stack" || (chart.unit === "%" && high > 0.5);
  const yTicks = whole ? [0, 0.25, 0.5, 0.75, 1] : valueTicks(low, high, (bottom - top) / Y_ROOM);
  return {
    ...{ left, right, top, bottom, places, yTicks },
    xTicks: chart.x_names.length ? places : placeTicks(first, last, (right - left) / X_ROOM),
    x: scale(first, last, left, right),
    y: scale(yTicks[0], yTicks.at(-1) ?? 1, bottom, top),
  };
}
