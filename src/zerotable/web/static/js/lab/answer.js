// A question's card: its charts, what they come to, and how that was reached.

import { h } from "../core/dom.js";
import { hint, refused, small } from "../core/elements.js";
import { drawFigure } from "./figure.js";
import { drawGrid, folded } from "./grids.js";
import { answerRequest, requests } from "./loading.js";
import { lab, theGame } from "./state.js";

const SIDE_BY_SIDE = 760;
const GAP = 24;

/**
 * A card whose reply may be missing, outdated or refused.
 * @param {string} id @param {string} title @param {ReturnType<typeof requests.about>} about
 * @param {string} method How a current reply was reached. @param {Child} content @param {Child} [form]
 */
export function drawCard(id, title, { reply, problem, stale }, method, content, form) {
  const progress = stale || problem ? 0 : (reply?.progress ?? 0);
  const working = !problem && progress < 1;
  const status = problem ? "No answer" : stale ? "Working…" : method;
  return h(
    "section.card.answer",
    { key: id, id: `answer-${id}`, "data-working": working, vars: { "--share": progress } },
    h("header", h("h2", title), h("span.method", { class: stale && "waiting" }, status)),
    form,
    refused(problem),
    h("div.stack", { class: (stale || problem) && "outdated", inert: stale || !!problem }, content),
  );
}

/** @param {string} id */
export function drawAnswer(id) {
  const about = requests.about(answerRequest(id));
  const answer = /** @type {LabAnswer | undefined} */ (about.reply);
  const content = answer ? drawContent(id, answer) : !about.problem && h("div.blank");
  return drawCard(id, theGame().questions[id], about, answer ? methodOf(answer) : "", content);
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
      charts.map((chart, place) => drawFigure(`${id}-${place + 1}`, chart, width)),
    ),
    h("p.finding", finding),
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
