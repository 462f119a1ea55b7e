// The adviser's plays: the best with one tap, and the others in a list.

import { refit } from "../board/aspects.js";
import { change } from "../board/moves.js";
import { coins, tierBadge } from "../board/pieces.js";
import { fromPlay, tally, toPlay } from "../board/tally.js";
import { button } from "../core/controls.js";
import { closeDialog, openDialog } from "../core/dialog.js";
import { announce, h } from "../core/dom.js";
import { hint, refused, small, warning } from "../core/elements.js";
import { binding, menu, toggle } from "../core/fields.js";
import { Query } from "../core/query.js";
import { showError } from "../core/store.js";
import { api } from "../core/transport.js";
import { hasMovedOn, playText } from "./placing.js";

/** @typedef {Schemas["NamedPlay"]} Offer */

const advice = new Query((/** @type {[number, Schemas["AdviceRequest"]]} */ asked) =>
  api.advice(...asked),
);
/** The roll and its placing when Suggest was tapped, until the answer comes. */
let awaited = "";

/**
 * The advice is asked for as the board opens, so that Suggest needs no wait.
 * @param {Board} board @param {SignalRoll} roll @param {SharedPlacing} placing @param {string | null} mark
 */
export function suggestionButtons(board, roll, placing, mark) {
  placing.wishes ??= { wants: {}, budget: 0, keep: false };
  const { wants, budget, keep } = placing.wishes;
  /** @type {[string, number][]} */
  const wanted = board.sums.aspects.flatMap(({ name }) => {
    const least = Object.hasOwn(wants, name) ? wants[name] : null;
    return least === null ? [] : [[name, least]];
  });
  const wishes = { wants: wanted, budget, begun: keep ? toPlay(placing.placed) : null, mark };
  const { answer, problem, stale } = advice.request(
    [roll.id, wishes],
    [roll.revision, board.purse],
  );
  const now = `${roll.id} ${playText(placing.placed)}`;
  const suggest = () => {
    awaited = stale && !problem ? now : "";
    if (answer && !stale) take(board, placing, answer.plays[0]);
    else if (problem) showError(problem);
  };
  // A die that was placed in the meantime shows that the player has gone on without it.
  if (awaited !== now) awaited = "";
  if (awaited && (!stale || problem)) queueMicrotask(suggest);
  return [
    button("Suggest", suggest, { "aria-busy": Boolean(awaited) }),
    button("Other plays", () => openPlays(board, roll, placing)),
  ];
}

/** @param {Board} board @param {SharedPlacing} placing @param {Offer} offer */
function take(board, placing, { name, play }) {
  placing.suggestion = { name, play: playText(fromPlay(play)) };
  announce(name);
  refit(); // all of the play has to be in sight
  change(board, fromPlay(play));
}

/** @param {Board} board @param {SignalRoll} roll @param {SharedPlacing} placing */
function openPlays(board, roll, placing) {
  const wishes = /** @type {Required<SharedPlacing>} */ (placing).wishes;
  const open = wishes.budget > 0 || Object.values(wishes.wants).some((least) => least !== null);
  const draw = () => {
    const { answer, problem, stale } = advice;
    const unmet = !stale && answer?.unmet.join(", ");
    // With no purse here, only a player who says that they will spend is offered a purchase.
    const most = roll.character === null ? wishes.budget : board.purse;
    const plays =
      !stale && answer?.plays.map((one, at) => drawPlay(board, placing, one, !at, most));
    const menus = board.sums.aspects.map(({ name }) => {
      const want = binding(wishes.wants[name], (least) => {
        wishes.wants = { ...wishes.wants, [name]: least };
      });
      return menu(name, ...want, wantChoices(board, name));
    });
    const spending = menu("Spend to unlock numbers", wishes, "budget", budgets(board));
    return h(
      "div.suggestions.tall",
      h(
        "div.offers.stack.tight",
        refused(problem),
        warning(unmet && `These dice cannot give what you want on ${unmet}.`),
        plays || (!problem && h("p.empty", "Thinking…")),
        answer?.proven === false && hint("This roll is too large to prove that no play is better."),
      ),
      placing.placed.length > 0 && toggle("Build on the dice that I placed", wishes, "keep"),
      h("details", { open }, h("summary", "Say what you want"), h("div.wants", spending, menus)),
    );
  };
  openDialog("Suggested plays", draw, () => hasMovedOn(roll));
}

/** @param {Board} board @param {SharedPlacing} placing @param {Offer} offer @param {boolean} best @param {number} most The ¤ that it may cost, unless it is the best. */
function drawPlay(board, placing, offer, best, most) {
  const { inPlay, cost } = tally(board.roll, board.lookups, fromPlay(offer.play));
  if (cost > Math.max(0, most) && !best) return null;
  const choose = () => {
    closeDialog();
    take(board, placing, offer);
  };
  const results = inPlay.map((aspect) =>
    h("span", small(aspect.name), " ", tierBadge(aspect), " "),
  );
  const words = [h("strong", offer.name), " ", h("span.offer-results.wrap", results)];
  return button(words, choose, best ? "offer best" : "offer");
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
