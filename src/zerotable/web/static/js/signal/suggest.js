// The adviser's plays, each a tap away.

import { button, menu, toggle } from "../core/controls.js";
import { closeDialog, closeWhen, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { coins, tierBadge } from "../core/pieces.js";
import { Question } from "../core/question.js";
import { announce, page } from "../core/store.js";
import { fromPlay, hasMovedOn, tally, toPlay } from "./tally.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("../core/controls.js").Option} Option */

/** @param {Board} board */
export function openSuggestions(board) {
  const { roll, placing, sums } = board;
  /** @type {Question<{plays: {name: string, play: Play}[], unmet: string[], proven: boolean}>} */
  const advice = new Question();
  const wants = sums.aspects.map(({ name }) => ({ name, least: null }));
  const draft = { keep: false, budget: 0 };
  openDialog("Suggested plays", () => {
    const { answer, problem, stale } = advice.put("POST", `${page}/rolls/${roll.id}/advice`, {
      wants: wants.filter(({ least }) => least !== null).map(({ name, least }) => [name, least]),
      budget: draft.budget,
      begun: draft.keep ? toPlay(placing.placed) : null,
      mark: placing.mark,
    });
    return h(
      "div.stack",
      {},
      placing.placed.length > 0 && toggle("Build on the dice that I placed", draft, "keep"),
      h("p.notice.bad", { role: "alert" }, problem),
      h(
        "p.notice.warn",
        { role: "status" },
        answer?.unmet.length
          ? `These dice cannot give what you want on ${answer.unmet.join(", ")}.`
          : "",
      ),
      answer
        ? h(
            "div.stack.tight",
            { class: stale && "stale" },
            answer.plays.map((play, place) => drawPlay(board, play, !place)),
          )
        : !problem && h("p.empty", {}, "Thinking…"),
      answer &&
        !answer.proven &&
        h("p.hint", {}, "This roll is too large to prove that no play is better."),
      h(
        "details",
        {},
        h("summary", {}, "Say what you want"),
        h(
          "div.inline",
          {},
          wants.map((want) => menu(want.name, want, "least", wantOptions(board, want.name))),
          menu("Spend on groups", draft, "budget", budgets(board)),
        ),
      ),
    );
  });
  closeWhen(() => hasMovedOn(roll));
}

/** @param {Board} board @param {{name: string, play: Play}} offer @param {boolean} best */
function drawPlay({ roll, lookups, placing }, { name, play }, best) {
  const sums = tally(roll, lookups, fromPlay(play));
  const results = sums.aspects.filter(({ standard, total }) => !standard || total);
  const take = () => {
    placing.set(fromPlay(play));
    announce(`Placed: ${results.map((aspect) => `${aspect.name} ${aspect.result}`).join(", ")}.`);
    closeDialog();
  };
  const notes = [best && "best", sums.cost > 0 && `costs\u00a0${coins(sums.cost)}`].filter(Boolean);
  return button(
    [
      h("span.offer-name", {}, h("strong", {}, name), h("small", {}, ` ${notes.join(", ")}`)),
      h(
        "span.offer-results",
        {},
        results.map((aspect) =>
          h(
            "span",
            {},
            h("small", {}, aspect.name),
            " ",
            tierBadge(aspect.tier, aspect.result),
            " ",
          ),
        ),
      ),
    ],
    take,
    { class: best ? "offer best" : "offer" },
  );
}

/** Each result that some total gives. @param {Board} board @param {string} aspect @returns {Option[]} */
function wantOptions({ lookups }, aspect) {
  const good = lookups.totals[lookups.read_as[aspect]].filter(
    ({ tier, pay }) => pay || (tier ?? 0) > 0,
  );
  const results = new Map(good.map(({ tier, pay, result }) => [pay || tier, result]));
  return [[null, "anything"], [0, "no harm"], ...results];
}

/** @param {Board} board @returns {Option[]} */
function budgets({ lookups, purse }) {
  const affordable = lookups.group_costs.filter((cost) => cost <= Math.max(0, purse));
  return [...new Set(affordable)].map((cost) => [cost, cost ? `up to ${coins(cost)}` : "nothing"]);
}
