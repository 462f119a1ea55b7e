// Opposed rolls, Aspect by Aspect. The GM says what it means to be ahead.

import { h } from "../core/dom.js";
import { hint, small, written } from "../core/elements.js";
import { roller } from "../table/card.js";
import { compared } from "./standing.js";

/** @param {SignalRoll[]} sides */
export function drawContest(sides) {
  const rows = compared(sides).map(({ name, piles }) => {
    const cells = piles.map((pile) => {
      if (!pile) return h("td", "–");
      const standing = h("span.standing", h("b", pile.total), " ", small(pile.place));
      return h("td", { class: pile.place }, standing, " ", pile.badge);
    });
    return h("tr", h("th", { scope: "row" }, written("bdi", name)), cells);
  });
  const heads = sides.map((side) => {
    const state = small(side.status === "open" ? "is placing" : "has finished");
    return h("th", { scope: "col" }, written("b.clip", roller(side)), " ", state);
  });
  return [
    h("table.contest", h("thead", h("tr", h("td"), heads)), h("tbody", rows)),
    hint("The higher total is ahead. The GM says what that means."),
  ];
}
