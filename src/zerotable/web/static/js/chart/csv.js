// A chart's numbers as a CSV file: one plain table, in which every row says what it is about.

import { placesOf } from "./scales.js";

/** What a spreadsheet could run as a formula, as in wording/cells.py. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;
const UNITS = { "%": ", from 0 to 1", points: ", where 1 is 100 points", "¤": ", in ¤", "": "" };

/** @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return String(Number(value.toPrecision(10)));
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {Chart} chart @param {(series: Series) => Record<string, string>} about Its last columns. */
export function csv(chart, about) {
  const rows = placesOf(chart).flatMap((x) =>
    chart.series
      .filter(({ points }) => x in points)
      .map((series) => ({
        [chart.x_label]: chart.x_names[x] ?? x,
        series: series.label,
        value: series.points[x].value,
        value_low: series.points[x].low,
        value_high: series.points[x].high,
        measure: chart.y_label + UNITS[chart.unit],
        method: chart.simulated ? "simulated" : "exact",
        chart: chart.title,
        ...about(series),
      })),
  );
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
  // The byte order mark says UTF-8 to Excel.
  return `\ufeff${lines.map((line) => `${line.map(cell).join()}\r\n`).join("")}`;
}
