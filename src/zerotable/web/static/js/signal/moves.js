// What can be done on the board, by tap, drag or key.

import { act } from "../core/actions.js";
import { closeWhen, openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { coins } from "../core/pieces.js";
import { announce, redraw, state } from "../core/store.js";
import { land, turnTo } from "../table/focus.js";
import { hasMovedOn, tally, toPlay } from "./tally.js";

/** @typedef {import("./board.js").Board} Board */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** @param {Board} board @param {KeyboardEvent} event */
export function onKey(board, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement)
    return;
  if (/^\d$/.test(event.key)) put(board, Number(event.key) || 10, board.placing.aspect);
  else if (event.key === "Backspace") undo(board);
  else if (event.key in ARROWS && !(event.target instanceof HTMLInputElement))
    step(board, ARROWS[event.key]);
  else return;
  event.preventDefault();
}

/** The arrows work from anywhere on the board, as they do among its radios. @param {Board} board @param {number} by */
function step({ sums, placing }, by) {
  const place = sums.aspects.findIndex(({ name }) => name === placing.aspect) + by;
  const radios = document.getElementsByName("aspect");
  const next = (place + radios.length) % radios.length;
  placing.aspect = sums.aspects[next].name;
  radios[next].focus();
}

/** @param {Board} board @param {number} face @param {string} aspect */
export function put(board, face, aspect) {
  const { sums, purse, placing } = board;
  const group = sums.groups.find((other) => other.face === face);
  if (!group?.left) return announce(`No ${face} is left.`);
  if (!group.kept && !canBuy(board)) {
    state.problem = `One more group would bring the cost to ${coins(sums.nextCost)}, and the purse holds ${coins(purse)}. ${sums.kept ? "Take a group's dice back first." : "The GM can grant more."}`;
    return redraw();
  }
  change(board, [...placing.placed, [aspect, face]], aspect);
}

/** @param {Board} board */
export const canBuy = ({ sums, purse }) => sums.nextCost <= Math.max(0, purse);

/** @param {Board} board @param {import("./tally.js").Placed} placed @param {string} aspect */
export function change({ roll, lookups, placing }, placed, aspect) {
  state.problem = "";
  placing.aspect = aspect;
  placing.set(placed);
  const now = tally(roll, lookups, placed).aspects.find(({ name }) => name === aspect);
  if (now) announce(`${aspect} ${now.total}, ${now.result}. ${now.next}.`);
}

/** @param {Board} board */
export function undo({ placing }) {
  announce(placing.history.length ? "Undone." : "Nothing to undo.");
  placing.undo();
}

/** @param {Board} board */
export function confirm({ roll, placing, sums }) {
  const send = async () => {
    const terms = { roll: roll.id, revision: roll.revision, mark: placing.mark };
    const done = await act("confirm", { ...terms, play: toPlay(placing.placed) });
    if (done) {
      turnTo({ roll: undefined });
      state.result = roll.id;
      land("result");
    }
    return done;
  };
  const { harmed } = sums;
  if (!harmed.length && placing.placed.length) return send();
  const warning = harmed.length ? `Extra bad: ${harmed.join(", ")}.` : "No dice are placed.";
  const hint = h(
    "p.hint",
    {},
    `${harmed.length ? "That is worse than a failure. " : ""}Close this to place more dice, or to ask Suggest.`,
  );
  openForm("Confirm as it is?", "Confirm anyway", () => [h("p", {}, warning), hint], send);
  return closeWhen(() => hasMovedOn(roll));
}
