// The adviser's plays, each a tap away.

import { button } from "../core/controls.js";
import { closeDialog, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { hint, listed, refused, small, warning } from "../core/elements.js";
import { menu, toggle } from "../core/fields.js";
import { Query } from "../core/query.js";
import { api } from "../core/transport.js";
import { change } from "./moves.js";
import { coins, tierBadge } from "./pieces.js";
import { hasMovedOn, playText } from "./placing.js";
import { fromPlay, tally, toPlay } from "./tally.js";

/** @param {Board} board */
export function openSuggestions(board) {
  const { roll, placing, sums, mark } = board;
  const advice = new Query((/** @type {Schemas["AdviceRequest"]} */ wishes) =>
    api.advice(roll.id, wishes),
  );
  const wants = sums.aspects.map(({ name }) => ({ name, least: null }));
  const draft = { keep: false, budget: 0 };
  const draw = () => {
    const { answer, problem, stale } = advice.request({
      wants: wants.flatMap(({ name, least }) => (least === null ? [] : [[name, least]])),
      budget: draft.budget,
      begun: draft.keep ? toPlay(placing.placed) : null,
      mark,
    });
    const unmet = answer?.unmet.join(", ");
    // With no purse here, only a player who says that they will spend is offered a purchase.
    const most = roll.character === null ? draft.budget : Number.POSITIVE_INFINITY;
    const plays = answer?.plays.map((play, rank) => drawPlay(board, play, !rank, most));
    const menus = [
      wants.map((want) => menu(want.name, want, "least", wantChoices(board, want.name))),
      menu("Spend on groups", draft, "budget", budgets(board)),
    ];
    return [
      placing.placed.length > 0 && toggle("Build on the dice that I placed", draft, "keep"),
      refused(problem),
      warning(unmet && `These dice cannot give what you want on ${unmet}.`),
      plays && h("div.stack.tight", { class: stale && "stale" }, plays),
      !plays && !problem && h("p.empty", "Thinking…"),
      answer?.proven === false && hint("This roll is too large to prove that no play is better."),
      h("details", h("summary", "Say what you want"), h("div.inline.stack.tight", menus)),
    ];
  };
  openDialog("Suggested plays", draw, () => hasMovedOn(roll));
}

/** @param {Board} board @param {{name: string, play: Play}} offer @param {boolean} best @param {number} most The ¤ that it may cost, unless it is the best. */
function drawPlay(board, { name, play }, best, most) {
  const { inPlay, cost } = tally(board.roll, board.lookups, fromPlay(play));
  if (cost > most && !best) return null;
  const take = () => {
    closeDialog();
    board.placing.suggested = playText(fromPlay(play));
    change(board, fromPlay(play));
  };
  const notes = listed([best && "best", cost > 0 && `costs\u00a0${coins(cost)}`]);
  const title = h("span.offer-name", h("strong", name), small(` ${notes}`));
  const results = inPlay.map((aspect) =>
    h("span", small(aspect.name), " ", tierBadge(aspect), " "),
  );
  return button(
    [title, h("span.offer-results.wrap", results)],
    take,
    best ? "offer best" : "offer",
  );
}

/** Each result that some total gives. @param {Board} board @param {string} aspect @returns {Choice[]} */
function wantChoices({ lookups }, aspect) {
  const readings = lookups.totals[lookups.read_as[aspect]];
  const results = new Map(readings.filter(({ want }) => want).map((it) => [it.want, it.result]));
  return [[null, "anything"], [0, "no harm"], ...results];
}

/** @param {Board} board @returns {Choice[]} */
function budgets({ lookups, purse }) {
  const affordable = lookups.group_costs.filter((cost) => cost <= Math.max(0, purse));
  return [...new Set(affordable)].map((cost) => [cost, cost ? `up to ${coins(cost)}` : "nothing"]);
}
