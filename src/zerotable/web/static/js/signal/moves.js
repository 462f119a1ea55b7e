// What can be done on the board, by tap, drag or key.

import { act } from "../core/actions.js";
import { openForm } from "../core/dialog.js";
import { announce, h } from "../core/dom.js";
import { hint } from "../core/elements.js";
import { showError } from "../core/store.js";
import { openInPlay, scrollAndFocus } from "../table/focus.js";
import { coins, describeChange } from "./pieces.js";
import { hasMovedOn, place, playText } from "./placing.js";
import { tally, toPlay } from "./tally.js";
import { dataOf } from "./traits.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** @param {Board} board @param {KeyboardEvent} event */
export function onKey(board, event) {
  const { key, code, repeat, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement) return;
  // By its place too: a French keyboard's digit row gives & é " without Shift.
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  if (key in ARROWS) step(board, ARROWS[key]);
  else if (repeat) return;
  else if (digit) put(board, Number(digit) || 10, board.placing.aspect);
  else if (key === "Backspace") undo(board);
  else return;
  event.preventDefault();
}

/** The arrows work from anywhere on the board. @param {Board} board @param {number} by */
function step({ sums: { aspects }, placing }, by) {
  const now = aspects.findIndex(({ name }) => name === placing.aspect);
  const next = (now + by + aspects.length) % aspects.length;
  placing.aspect = aspects[next].name;
  const radio = document.getElementsByName("aspect")[next];
  radio.focus({ preventScroll: true });
  // Focus alone leaves an Aspect where it is, if the tray hides only a part of it.
  radio.scrollIntoView({ block: "nearest" });
}

/** @param {Board} board @param {number} face @param {string} aspect */
export function put(board, face, aspect) {
  const { sums, purse, placing } = board;
  const group = sums.groups.find((other) => other.face === face);
  if (!group?.left) return announce(`No ${face} is left.`);
  if (group.kept || canBuy(board))
    return change(board, [...placing.placed, { aspect, face }], aspect);
  const wayOut = sums.kept ? "Take a group's dice back first." : "The GM can grant more.";
  const cost = `One more group would bring the cost to ${coins(sums.nextCost)}`;
  const refusal = `${cost}, and the purse holds ${coins(purse)}. ${wayOut}`;
  showError(refusal, () => (dataOf(board.roll.character)?.currency === purse ? refusal : ""));
}

/** @param {Board} board */
export const canBuy = ({ sums, purse }) => sums.nextCost <= Math.max(0, purse);

/** @param {Board} board @param {Placed} placed @param {string} [aspect] Where the next die goes. */
export function change(board, placed, aspect = board.placing.aspect) {
  if (!place(board.placing, placed)) return;
  board.placing.aspect = aspect;
  announce(describeChange(board.sums, tally(board.roll, board.lookups, placed)));
}

/** @param {Board} board */
export function undo({ roll, lookups, placing, sums }) {
  const before = placing.history.at(-1);
  if (!before) return announce("Nothing to undo.");
  if (!place(placing, before, placing.history.slice(0, -1))) return;
  announce(`Undone. ${describeChange(sums, tally(roll, lookups, before))}`);
}

/** @param {Board} board */
export function confirm({ roll, placing, mark, sums: { harmed } }) {
  const send = async () => {
    const terms = { roll: roll.id, revision: roll.revision, mark };
    if (!(await act("confirm", { ...terms, play: toPlay(placing.placed) }))) return false;
    openInPlay({ roll: undefined, result: roll.id });
    scrollAndFocus("result");
    return true;
  };
  if (!harmed.length && placing.placed.length) return send();
  const worse = harmed.length > 0 && "That is worse than a failure. ";
  const wayOut =
    placing.suggested === playText(placing.placed)
      ? "It is the play that you took from Suggest. Close this to change it."
      : "Close this to place more dice, or to ask Suggest.";
  const fields = () => [
    h("p", worse ? `Extra bad: ${harmed.join(", ")}.` : "No dice are placed."),
    hint(worse, wayOut),
  ];
  const outOfDate = () => hasMovedOn(roll);
  return openForm({ title: "Confirm as it is?", verb: "Confirm anyway", fields, send, outOfDate });
}
