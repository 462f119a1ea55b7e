// Small things that the board shows, and Signal Zero's other screens too.

import { h } from "../core/dom.js";
import { count, listed } from "../core/elements.js";

const DIGITS = new Intl.NumberFormat("en");

/** @param {number} amount */
export function coins(amount, signed = false) {
  const sign = amount < 0 ? "−" : signed && amount ? "+" : "";
  return `${sign}${DIGITS.format(Math.abs(amount))}¤`;
}

/** @param {number} number */
export const dice = (number) => count(number, "die", "dice");

/** @param {number} number */
export const numbers = (number) => count(number, "different number");

/** @param {{free_groups: number}} roll @param {number} kept */
export function groupsKept({ free_groups: free }, kept) {
  if (kept > free) return `${free} free + ${kept - free} unlocked`;
  return free ? `${kept} of ${count(free, "number")} used` : "No number is free";
}

/** @param {string} tone @param {string} text */
export const badge = (tone, text) => h("span.badge", { class: tone }, text);

/** An Aspect's result. Its sign and words say what its colour does. @param {{tier: number | null, result: string, total?: number}} reading */
export function tierBadge({ tier, result, total }) {
  if (tier === null) return badge(total ? "paid" : "blank", result);
  return badge(tier > 0 ? "won" : tier < 0 ? "harm" : "lost", result);
}

/** An Aspect with no dice has not gone wrong yet. @param {Parameters<typeof tierBadge>[0]} pile */
export const boardBadge = (pile) => (pile.total ? tierBadge(pile) : badge("blank", "empty"));

/** What a move did, for someone who cannot see the board. @param {Sums} before @param {Sums} after */
export function describeChange(before, after) {
  const moved = after.aspects.filter(({ dice }, at) => `${dice}` !== `${before.aspects[at].dice}`);
  const lines = moved.map(({ name, total, result, next }) =>
    total ? `${name} ${total}, ${result}. ${next}.` : `${name} is empty.`,
  );
  const price = after.cost - before.cost;
  const verb = price > 0 ? `Unlocked for ${coins(price)}` : `${coins(-price)} back`;
  return listed([...lines, price && `${verb}: numbers cost ${coins(after.cost)} in all.`], " ");
}

/** How a play stands, in a few words. @param {Sums} sums */
export function verdict({ inPlay, harmed, kept }) {
  const empty = inPlay.filter(({ name, total }) => !total && harmed.includes(name)).length;
  if (!kept) return badge("blank", "none placed");
  if (harmed.length > empty) return badge("harm", `${harmed.length} extra bad`);
  if (empty) return badge("blank", `${empty} still empty`);
  const named = inPlay.filter(({ standard }) => !standard);
  const won = named.filter(({ tier }) => Number(tier) > 0).length;
  return badge(won ? "won" : "lost", `wins ${won} of ${named.length}`);
}

/** Where a die lands before it is sorted, in sizes of a die. It is the same at each drawing. @param {number} face @param {number} place */
export const scattered = (face, place) => ({
  "--x": String(((face * 7 + place * 5) % 9) / 2 - 2),
  "--y": String(-1.5 - ((face * 3 + place * 4) % 7) / 2),
  "--turn": `${((face * 5 + place * 3) % 8) * 45 - 180}deg`,
});
