// What the others have just rolled. On a phone the log is a tab away, so Play shows it too.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { contestOf, sideBySide } from "../core/pieces.js";
import { hooks, isGM, rolls, state } from "../core/store.js";
import { drawCard } from "./card.js";

const MOST_FOR_THE_GM = 3;

/** @type {number[]} */
let recent = [];

function clear() {
  recent = [];
}

hooks.event.push(({ type, by, roll }) => {
  if (!["rolled", "roll_confirmed", "roll_called", "roll_requested"].includes(type)) return;
  if (by === state.table.you) clear();
  else if (roll?.status === "done" && roll.seat !== state.table.you) {
    recent = [roll.id, ...recent].slice(0, isGM() ? MOST_FOR_THE_GM : 1);
  }
});

export function drawRecent() {
  const cards = recent.flatMap((id) => rolls().get(id) ?? []);
  return (
    cards.length > 0 &&
    h(
      "section.recent",
      { key: "recent", "aria-label": "Just rolled" },
      h(
        "div.recent-head",
        {},
        h("p.eyebrow", {}, "Just rolled"),
        button("Clear", clear, { class: "quiet small" }),
      ),
      sideBySide(
        cards,
        ({ roll }) => contestOf(roll),
        (card) => drawCard(card),
      ),
    )
  );
}
