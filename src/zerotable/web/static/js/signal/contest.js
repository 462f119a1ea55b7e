// Opposed rolls, Aspect by Aspect. Who is ahead is only a comparison of totals: the GM says what it means.

import { h } from "../core/dom.js";
import { small, written } from "../core/elements.js";
import { fold } from "../core/names.js";
import { roller } from "../table/card.js";
import { standingOf } from "./cards.js";

/** @param {SignalRoll[]} sides */
export function drawContest(sides) {
  const standings = sides.map((side) => new Map(standingOf(side).map((it) => [fold(it.name), it])));
  const names = new Map(
    sides.flatMap(({ aspects }) => aspects.map((it) => [fold(it.name), it.name])),
  );
  const rows = [...names].map(([key, name]) => {
    const piles = standings.map((standing) => standing.get(key));
    const totals = piles.flatMap((pile) => (pile ? [pile.total] : []));
    const [top, second] = totals.sort((a, b) => b - a);
    const cells = piles.map((pile) => {
      const leads = pile && top > 0 && second !== undefined && pile.total === top;
      const place = leads && (top > second ? "ahead" : "level");
      const standing = pile && h("span.standing", h("b", pile.total), " ", small(place));
      return h("td", { class: place }, pile ? [standing, " ", pile.badge] : "–");
    });
    return h("tr", { key }, h("th", { scope: "row" }, written("bdi", name)), cells);
  });
  const heads = sides.map((side) => {
    const state = small(side.status === "open" ? "is placing" : "has finished");
    return h("th", { scope: "col" }, written("b.clip", roller(side)), " ", state);
  });
  return h("table.contest", h("thead", h("tr", h("td"), heads)), h("tbody", rows));
}
