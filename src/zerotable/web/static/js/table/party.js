// The GM's list of the players: a tick for who rolls, and beside it what each one is doing.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { listed, small, written } from "../core/elements.js";
import { checkboxes } from "../core/fields.js";
import { GM, state } from "../core/store.js";
import { latestRollOf } from "./entries.js";
import { game } from "./game.js";
import { openRoll } from "./roll-details.js";
import { openWaiting, waiting } from "./waiting.js";

/** @param {number[]} ticked @param {Child[]} cards In the list too, so that a player who joins goes below them. */
export function drawParty(ticked, cards) {
  const items = waiting();
  const rows = state.table.seats.map(({ id, name }) => {
    const own = items.filter(({ seat }) => seat === id);
    const who =
      id === GM
        ? h("b.own", "You")
        : h("div.chips", checkboxes(ticked, [[id, written("b.clip", name)]]));
    return (id !== GM || own.length > 0) && h("li.seat", { key: id }, who, drawDoing(id, own));
  });
  const [gm, ...players] = rows;
  const more = cards.map((card) => card && h("li", card));
  return h("ul.party", { still: true, "aria-label": "Who rolls" }, players, gm, more);
}

/** What waits, or else the last result of this game session. @param {number} seat @param {ReturnType<typeof waiting>} items */
function drawDoing(seat, [first, ...more]) {
  const roll = first ? first.roll : latestRollOf(seat, state);
  if (!(first || roll)) {
    const played = state.table.characters.filter((sheet) => sheet.seat === seat);
    const names = listed(played.map(({ data }) => data.name));
    return h("p.doing.hint", h("span.clip", names ? `Plays ${names}` : "Has no character yet"));
  }
  const step = roll ? "Placing dice" : "Yet to roll";
  const words = first
    ? first.mine && seat !== GM
      ? "Needs your answer"
      : step
    : roll?.label || "Last roll";
  const lines = [
    h("span.clip", words, more.length > 0 && small(` and ${more.length} more`)),
    " ",
    roll
      ? game.drawGlance(roll)
      : h("small.clip", first.mine && seat !== GM ? first.words : first.label),
  ];
  const open = () => (first ? openWaiting(seat) : roll && openRoll(roll.id));
  return button(lines, open, { class: ["doing", first && "waits", first?.mine && "urgent"] });
}
