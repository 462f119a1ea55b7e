// How a roll's Aspects stand, by themselves and against those of its rivals.

import { boardBadge, tierBadge } from "../board/pieces.js";
import { fold } from "../core/names.js";
import { state } from "../core/store.js";
import { sidesOf } from "../table/contests.js";
import { sumsOf } from "./placing.js";

/** The Aspects that have a result, with what each decides. @param {SignalRoll} roll @param {RollWords} words */
export function finishedPiles({ result, aspects, standard_aspects }, words) {
  const rewards = standard_aspects.map((name) => ({ name, decides: "", standard: true }));
  return [...aspects.map((aspect) => ({ ...aspect, standard: false })), ...rewards].flatMap(
    (one) =>
      result && Object.hasOwn(words.aspects, one.name)
        ? [{ ...one, result: words.aspects[one.name], ...result.aspects[one.name] }]
        : [],
  );
}

/** The GM's Aspects of a roll, as they stand or as they ended. @param {SignalRoll} roll */
export function standingOf(roll) {
  const words = state.rolls.get(roll.id)?.words;
  const open = roll.status === "open";
  const piles = (open ? sumsOf(roll)?.aspects : words && finishedPiles(roll, words)) ?? [];
  return piles
    .filter(({ standard }) => !standard)
    .map((pile) => ({ ...pile, badge: open ? boardBadge(pile) : tierBadge(pile) }));
}

/** Each Aspect of any side, with each side's pile on it. Who is ahead is only a comparison of totals. @param {SignalRoll[]} sides */
export function compared(sides) {
  const standings = sides.map(standingOf);
  const aspects = sides.flatMap(({ aspects }) => aspects);
  const names = new Map(aspects.map(({ name }) => [fold(name), name]));
  return [...names].map(([key, name]) => {
    const piles = standings.map((standing) => standing.find((pile) => fold(pile.name) === key));
    const [top, second] = piles.flatMap((pile) => (pile ? [pile.total] : [])).sort((a, b) => b - a);
    const place = top > 0 && second !== undefined ? (top > second ? "ahead" : "level") : "";
    return {
      name,
      piles: piles.map((it) => it && { ...it, place: it.total === top ? place : "" }),
    };
  });
}

/** @param {SignalRoll} roll */
export const signalSides = (roll) => /** @type {SignalRoll[]} */ (sidesOf(roll));

/** How an opposed roll stands, which matters more than its own Tiers. Null for any other. @param {SignalRoll} roll */
export function leadOf(roll) {
  const sides = signalSides(roll);
  if (sides.length < 2) return null;
  const own = sides.findIndex(({ id }) => id === roll.id);
  const ahead = compared(sides).filter(({ piles }) => piles[own]?.place === "ahead").length;
  const unfinished = sides.some(({ status }) => status === "open") ? ", so far" : "";
  return { ahead, words: `Ahead on ${ahead || "none"} of ${roll.aspects.length}${unfinished}` };
}
