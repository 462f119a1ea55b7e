// Draws the charts of a playtest report. The page has each one's data, and its numbers as a table.

import { drawChart } from "./chart/chart.js";
import { render } from "./core/dom.js";

for (const section of document.querySelectorAll("section")) {
  const holders = [...section.querySelectorAll("[data-chart]")];
  /** @type {Chart[]} */
  const charts = holders.map((holder) => JSON.parse(holder.getAttribute("data-chart") ?? ""));
  holders.forEach((holder, place) => {
    const chart = charts[place];
    // The same chart under other rules has the same title.
    const beside = charts.filter(({ title }) => title === chart.title);
    const draw = (/** @type {number | undefined} */ pointed = undefined) =>
      render(holder, drawChart(chart, holder.clientWidth, { beside, pointed, point: draw }));
    draw();
    addEventListener("resize", () => draw());
    // The numbers are open for a reader who has no scripts.
    holder.parentElement?.querySelector("details")?.removeAttribute("open");
  });
}
