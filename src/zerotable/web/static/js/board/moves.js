// What can be done on the board, by tap, drag or key.

import { announce } from "../core/dom.js";
import { coins, describeChange } from "./pieces.js";
import { tally } from "./tally.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** @param {Board} board @param {KeyboardEvent} event */
export function onKey(board, event) {
  const { key, code, repeat, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement) return;
  // By its place too: a French keyboard's digit row gives & é " without Shift.
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  if (key in ARROWS) step(board, /** @type {Element} */ (event.currentTarget), ARROWS[key]);
  else if (repeat) return;
  else if (digit) put(board, Number(digit) || 10, board.placing.aspect);
  else if (key === "Backspace") undo(board);
  else return;
  event.preventDefault();
}

/** The arrows work from anywhere on the board. @param {Board} board @param {Element} drawn @param {number} by */
function step(board, drawn, by) {
  const radios = [...drawn.querySelectorAll(/** @type {"input"} */ (".aspect input"))];
  const now = radios.findIndex(({ checked }) => checked);
  const next = radios[(now + by + radios.length) % radios.length];
  next.focus();
  pick(board, next.value);
}

/** @param {Board} board @param {string} aspect */
export function pick({ placing, onchange }, aspect) {
  Object.assign(placing, { aspect, refused: false });
  onchange(false);
}

/** @param {Pick<Board, "sums" | "purse">} board */
export const canBuy = ({ sums, purse }) => sums.nextCost <= Math.max(0, purse);

/** @param {Board} board */
export function whyNotBuy({ sums, purse }) {
  const wayOut = sums.kept ? "Take a number's dice back first." : "The GM can grant more.";
  return `That would cost ${coins(sums.nextCost)} in all, and you have ${coins(purse)}. ${wayOut}`;
}

/** @param {Board} board @param {number} face @param {string} aspect */
export function put(board, face, aspect) {
  const { sums, placing } = board;
  const group = sums.groups.find((other) => other.face === face);
  if (!group?.left) return announce(`No ${face} is left.`);
  if (group.kept || canBuy(board)) {
    return change(board, [...placing.placed, { aspect, face }], aspect);
  }
  placing.refused = true;
  announce(whyNotBuy(board));
  board.onchange(false);
}

/** @param {Board} board @param {Placed} placed @param {string} [aspect] Where the next die goes. */
export function change(board, placed, aspect = board.placing.aspect) {
  move(board, { placed, aspect, history: [...board.placing.history, board.placing.placed] }, "");
}

/** @param {Board} board */
export function undo(board) {
  const { history, aspect } = board.placing;
  const placed = history.at(-1);
  if (!placed) return announce("Nothing to undo.");
  move(board, { placed, aspect, history: history.slice(0, -1) }, "Undone. ");
}

/** @param {Board} board @param {Placing} next @param {string} said */
function move({ roll, lookups, placing, sums, locked, onchange }, next, said) {
  if (locked) return;
  Object.assign(placing, next, { refused: false });
  announce(said + describeChange(sums, tally(roll, lookups, next.placed)));
  onchange(true);
}
