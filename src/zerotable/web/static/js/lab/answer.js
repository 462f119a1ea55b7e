// A question's card: its finding, the charts behind it, and how that was reached.

import { h } from "../core/dom.js";
import { hint, refused, small } from "../core/elements.js";
import { TUNER } from "./address.js";
import { drawFigure } from "./figure.js";
import { drawGrid, folded } from "./grids.js";
import { answerRequest, requests, shownQuestions } from "./loading.js";
import { drawPinned } from "./pinning.js";
import { lab, openTab, tabOf } from "./state.js";

const SIDE_BY_SIDE = 760;
const GAP = 24;

/**
 * A card whose reply may be missing, outdated or refused.
 * @param {string} id @param {ReturnType<typeof requests.about>} about
 * @param {string} method How a current reply was reached.
 * @param {Record<"finding" | "controls" | "content", Child>} parts The controls work whatever the reply.
 */
export function drawCard(id, { reply, problem, stale }, method, { finding, controls, content }) {
  const progress = stale || problem ? 0 : (reply?.progress ?? 0);
  const working = !problem && progress < 1;
  const status = problem ? "No answer" : stale ? "Working…" : method;
  const outdated = stale || !!problem;
  // The open tab is the card's title already.
  const title = h("h2", { class: id === openTab() && "unseen" }, tabOf(id).text);
  return h(
    "section.card.answer",
    { key: id, id: `answer-${id}`, "data-working": working, vars: { "--share": progress } },
    h("header", title, h("span.method", { class: stale && "waiting" }, status)),
    h(
      "div.lead",
      { tabindex: id === TUNER && 0 },
      refused(problem),
      !problem && h("div", { class: stale && "outdated" }, finding),
    ),
    controls,
    h("div.stack", { class: outdated && "outdated", inert: outdated }, content),
  );
}

/** @param {string} id */
export function drawAnswer(id) {
  const about = requests.about(answerRequest(id));
  const answer = /** @type {LabAnswer | undefined} */ (about.reply);
  return drawCard(id, about, answer ? methodOf(answer) : "", {
    finding: answer && h("p.finding", answer.finding),
    controls: id === shownQuestions()[0] && drawPinned(),
    content: answer ? drawContent(id, answer) : !about.problem && h("div.blank"),
  });
}

/** @param {LabAnswer} answer */
function methodOf({ method, progress }) {
  return progress < 1 ? `${method.kind}, ${Math.floor(100 * progress)}% run` : method.kind;
}

/** @param {string} id @param {LabAnswer} answer */
function drawContent(id, answer) {
  const { charts, finding, pinned_finding, headlines, tables, pinned_tables } = answer;
  const columns = charts.length > 1 && lab.width >= SIDE_BY_SIDE ? 2 : 1;
  const width = Math.floor((lab.width - GAP * (columns - 1)) / columns);
  const grids = tables.map((grid, place) => {
    const draw = () => drawGrid(grid, pinned_tables[place]);
    return grid.folded ? folded(`${id} grid ${place}`, grid.title, draw) : draw();
  });
  const was = pinned_finding === finding ? "this reads the same." : pinned_finding;
  return [
    h(
      "div.charts",
      { vars: { "--columns": columns } },
      charts.map((chart, place) => drawFigure(id, place, chart, width)),
    ),
    was && h("p.was", h("b", "Under the pinned rules: "), was),
    headlines.length > 0 && h("ul.headlines", headlines.map(drawHeadline)),
    grids,
    h(
      "div.stack.tight.notes",
      [...answer.notes, answer.method.words].map((it) => hint(it)),
    ),
  ];
}

/** @param {LabSchemas["Headline"]} headline */
function drawHeadline({ label, now, pinned, change }) {
  const moved = /^(up|down) /.test(change) && [h("span.change", change), ` from ${pinned}`];
  const unmoved = change === "none" ? "As under the pinned rules" : `Pinned: ${pinned}`;
  return h(
    "li",
    small(label),
    h("p", h("b", now.text), " ", small(now.interval)),
    pinned && small(moved || unmoved),
  );
}
