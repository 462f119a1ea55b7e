// The board for those who only look: someone else's dice as they are placed, and a finished play.

import { h } from "../core/dom.js";
import { die, listed, unseen, written } from "../core/elements.js";
import { boardBadge, coins, groupsKept, scattered } from "./pieces.js";

/** @typedef {{name: string, dice: number[], total: number, tier: number | null}} Row */

/** @template {Row} T @param {T[]} piles @param {(pile: T) => Child} badge @param {(pile: T) => Child} [below] */
export function drawPiles(piles, badge, below) {
  const rows = piles.map((pile, place) => {
    const faces = pile.dice.map((face) => die(face, "small"));
    const props = { key: pile.name, vars: { "--place": String(place) } };
    return h(
      "li",
      { ...props, class: Number(pile.tier) > 0 && "won" },
      written("span.name.clip", pile.name),
      h("span.pile", faces, h("b", unseen("total "), pile.total)),
      badge(pile),
      below?.(pile),
    );
  });
  return h("ul.piles", rows);
}

/** It keeps its size as the dice are placed. @param {BoardRoll} roll @param {Sums} sums */
export function drawWatchedBoard(roll, { aspects, groups, kept, cost }) {
  const thrown = groups.map(({ face, rolled, left }) => {
    const faces = Array.from({ length: rolled }, (_, place) =>
      h("span.die.small", { class: place >= left && "used", vars: scattered(face, place) }, face),
    );
    return h("span.pile", { key: face }, faces);
  });
  const rewards = aspects.filter(({ standard, total }) => standard && total);
  const said = [
    groupsKept(roll, kept) + (cost > 0 ? ` for ${coins(cost)}` : ""),
    ...rewards.map(({ name, result }) => `${name} ${result}`),
  ];
  const named = aspects.filter(({ standard }) => !standard);
  return [
    h("p.thrown.wrap", unseen("The dice: "), thrown),
    drawPiles(named, boardBadge),
    h("p.hint.clip", listed(said, " · ")),
  ];
}
