// Signal Zero's board. It is given dice, Aspects and look-ups, and it reports each change of the play.

import { h } from "../core/dom.js";
import { listed } from "../core/elements.js";
import { landing } from "../core/moment.js";
import { drawAspects } from "./aspects.js";
import { drawGroups } from "./groups.js";
import { canBuy, onKey, undo, whyNotBuy } from "./moves.js";
import { coins, groupsKept, verdict } from "./pieces.js";
import { offered, tally } from "./tally.js";

const KEYS = "Or drag them. Arrows pick an Aspect, 1–9 and 0 place a die, and Backspace undoes.";

/** @returns {Placing} */
export const blankPlacing = () => ({ placed: [], history: [], aspect: "" });

/** Dice come off an Aspect that the roll no longer has. @param {BoardOptions} options */
function fitToRoll({ roll, lookups, placing }) {
  const names = offered(roll, lookups).map(({ name }) => name);
  const fits = (/** @type {Placed[number]} */ { aspect }) => names.includes(aspect);
  placing.placed = placing.placed.filter(fits);
  placing.history = placing.history.filter((placed) => placed.every(fits));
  if (!names.includes(placing.aspect)) [placing.aspect] = names;
}

/** @param {BoardOptions} options */
export function drawBoard(options) {
  fitToRoll(options);
  const { roll, lookups, placing, key, head, prompt, actions } = options;
  const board = { ...options, sums: tally(roll, lookups, placing.placed) };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => onKey(board, event);
  const props = { key, id: "board", tabindex: -1, "aria-label": "The board", onkeydown };
  const target = prompt || h("span.clip", "Tap dice onto ", h("b", placing.aspect));
  const back = { "aria-disabled": !placing.history.length, "data-repeats": true };
  return h(
    "section.view.board",
    { ...props, class: landing(key) },
    head,
    h("p.aim.hint", lookups.aim),
    drawAspects(board),
    h(
      "div.dock.tray",
      h("div.target.spread", target, h("b.kept", groupsKept(roll, board.sums.kept))),
      drawGroups(board),
      h("p.keys.hint", KEYS),
      h("div.dock-line.spread", drawStanding(board)),
      h(
        "div.dock-row.board-buttons",
        h("button", { type: "button", onclick: () => undo(board), ...back }, "Undo"),
        actions?.(board),
      ),
    ),
  );
}

/** @param {Board} board */
function drawStanding(board) {
  const { sums, purse, placing, note } = board;
  if (placing.refused && !canBuy(board)) return h("p.refusal", whyNotBuy(board));
  const parts = listed(sums.amounts.map(({ amount, words }) => `${coins(amount, true)} ${words}`));
  const change = listed([`Purse ${coins(purse)}`, sums.net && coins(purse + sums.net)], " → ");
  const money = h("p.money", h("b", Number.isFinite(purse) && change), " ", h("small", parts));
  return [note ? h("p.note", note) : verdict(sums), money];
}
