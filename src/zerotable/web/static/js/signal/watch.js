// Someone else's open roll, as it happens.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { coins, die, roller, tag, tierBadge } from "../core/pieces.js";
import { handsAreFull, isGM, state } from "../core/store.js";
import { pileRow } from "../table/card.js";
import { turnTo } from "../table/focus.js";
import { gmTools } from "./amend.js";
import { oppose } from "./compose.js";
import { fromPlay, groupsKept, lookupsFor, tally } from "./tally.js";

/** @param {SignalRoll} roll */
export function drawWatched(roll) {
  const lookups = lookupsFor(roll);
  const sums = lookups && tally(roll, lookups, fromPlay(state.drafts[roll.id]));
  const mine = roll.seat === state.table.you;
  const small = { class: "quiet small" };
  const rows = sums?.aspects
    .filter(({ standard, total }) => !standard || total)
    .map(({ name, dice, total, tier, result }) =>
      pileRow(name, dice, total, sums.kept ? tierBadge(tier, result) : tierBadge(null, "empty")),
    );
  const left = sums?.groups
    .filter((group) => group.left > 0)
    .map(({ face, left }) =>
      h(
        "span.pile",
        { key: face },
        Array.from({ length: left }, () => die(face, "small faint")),
      ),
    );
  return h(
    "article.card.roll.watched",
    { key: roll.id },
    h(
      "div.roll-head",
      {},
      h("strong", {}, roller(roll)),
      h("span.hint", {}, "is placing dice"),
      roll.visibility !== "public" && tag(roll.visibility),
      roll.typed && tag("typed dice"),
    ),
    roll.label && h("p.label", {}, roll.label),
    h("ul.piles", {}, rows),
    h("p.unplaced", {}, h("span.unseen", {}, "Not placed: "), left),
    sums &&
      h("p.hint", {}, groupsKept(roll, sums.kept), sums.cost > 0 && `, for ${coins(sums.cost)}`),
    h(
      "div.buttons",
      {},
      isGM() &&
        button(
          mine ? "Place dice" : "Place for them",
          () => turnTo({ roll: roll.id }),
          mine ? { class: "primary small" } : small,
        ),
      isGM() && gmTools(roll),
      !mine && !roll.contest && !handsAreFull() && button("Oppose", () => oppose(roll), small),
    ),
  );
}
