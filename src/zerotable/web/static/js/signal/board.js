// Placing an open roll's dice on its Aspects.

import { minor, redrawing } from "../core/controls.js";
import { h } from "../core/dom.js";
import { buttons } from "../core/elements.js";
import { binding, menu } from "../core/fields.js";
import { isGM, state } from "../core/store.js";
import { roller } from "../table/card.js";
import { openInPlay } from "../table/focus.js";
import { helpButton } from "../table/help.js";
import { heading } from "../table/rolling.js";
import { gmTools } from "./amend.js";
import { flags } from "./cards.js";
import { onKey } from "./moves.js";
import { dice, tierBadge } from "./pieces.js";
import { drawPiles } from "./piles.js";
import { lookupsFor, placingOf } from "./placing.js";
import { tally } from "./tally.js";
import { dataOf, reputationsOf } from "./traits.js";
import { drawTray } from "./tray.js";

/** @param {SignalRoll} roll @param {Lookups} lookups @returns {Board} */
function boardOf(roll, lookups) {
  const placing = placingOf(roll, lookups);
  const purse = dataOf(roll.character)?.currency ?? Number.POSITIVE_INFINITY;
  const mark = reputationsOf(roll.character).find((name) => name === placing.mark) ?? lookups.mark;
  return { roll, lookups, placing, purse, mark, sums: tally(roll, lookups, placing.placed) };
}

/** @param {SignalRoll} roll */
export function drawBoard(roll) {
  const lookups = lookupsFor(roll);
  const board = lookups && boardOf(roll, lookups);
  const onkeydown = board && redrawing((/** @type {KeyboardEvent} */ key) => onKey(board, key));
  const later = isGM() && minor("Later", () => openInPlay({ roll: null }));
  return h(
    "section.card.board",
    { key: `board ${roll.id}`, id: "board", tabindex: -1, "aria-labelledby": "label", onkeydown },
    heading(
      [`${roller(roll)} · ${dice(roll.dice.length)} `, flags(roll)],
      h("h2", { id: "label" }, roll.label || "Place your dice"),
      [later, helpButton(lookups && drawScale(lookups))],
      lookups && h("p.hint.aim", lookups.aim),
    ),
    board ? [drawPiles(board), drawMark(board)] : h("p.empty", "Sorting the dice…"),
    isGM() && buttons(gmTools(roll)),
    board && drawTray(board),
  );
}

/** @param {Lookups} lookups */
function drawScale({ scale }) {
  const steps = scale.map((step) => h("li.well.stack", h("b", step.totals), " ", tierBadge(step)));
  return h("ul.scale", { "aria-label": "What an Aspect's total comes to" }, steps);
}

/** @param {Board} board */
function drawMark({ roll, placing, sums, mark }) {
  const marked = sums.inPlay.some(({ name, standard }) => standard && name === "Reputation");
  const names = marked ? reputationsOf(roll.character) : [];
  /** @type {Choice[]} */
  const choices = names.map((name) => [name, name]);
  const chosen = binding(mark, (mark) => state.busy || Object.assign(placing, { mark }));
  return names.length > 1 && menu("Marks on Reputation go to", ...chosen, choices);
}
