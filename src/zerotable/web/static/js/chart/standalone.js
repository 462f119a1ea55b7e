// A chart as a file that needs nothing else: on white, with its title and notes.

import { h, render } from "../core/dom.js";
import { drawChart } from "./chart.js";
import { BACKGROUND, MUTED, TEXT } from "./style.js";
import { BOLD, FONT, LINE_HEIGHT, text, wrap } from "./text.js";

const [WIDTH, MARGIN] = [720, 24];

/** @param {Chart} chart @param {string[]} notes Sentences for its foot. */
export function standalone(chart, notes) {
  const method = chart.simulated ? "Simulated, with 95% intervals where they show." : "Exact.";
  const title = wrap(chart.title, WIDTH);
  const foot = [method, ...notes].flatMap((note) => wrap(note, WIDTH));
  const picture = drawChart(chart, WIDTH);
  const top = MARGIN + LINE_HEIGHT * (title.length + 1);
  const footTop = top + picture.props.height + MARGIN;
  const size = { width: WIDTH + 2 * MARGIN, height: footTop + LINE_HEIGHT * (foot.length + 1) };
  const svg = h(
    "svg",
    { ...size, ...FONT, viewBox: `0 0 ${size.width} ${size.height}` },
    h("title", chart.title),
    h("rect", { ...BACKGROUND, ...size }),
    h("g", TEXT, text(title, MARGIN, MARGIN + 12, BOLD)),
    h("g", { transform: `translate(${MARGIN} ${top})` }, picture),
    h("g", MUTED, text(foot, MARGIN, footTop)),
  );
  const holder = document.createElement("div");
  render(holder, svg);
  return new XMLSerializer().serializeToString(holder.children[0]);
}
