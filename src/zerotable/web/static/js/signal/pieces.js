// Small things that Signal Zero's screens show.

import { h } from "../core/dom.js";
import { count, listed } from "../core/elements.js";

/** @param {number} amount */
export function coins(amount, signed = false) {
  const sign = amount < 0 ? "−" : signed && amount ? "+" : "";
  return `${sign}${Math.abs(amount).toLocaleString("en")}¤`;
}

/** @param {number} number */
export const dice = (number) => count(number, "die", "dice");

/** @param {{name: string, rank: number | string}} trait */
export const fromOpponent = ({ name, rank }) =>
  `+${dice(Number(rank))} from the opponent's ${name.replace(/^Concealed trait$/, "concealed trait")}`;

/** @param {{free_groups: number}} roll @param {number} kept */
export function groupsKept({ free_groups: free }, kept) {
  if (kept > free) return `${free} free + ${kept - free} bought`;
  return free ? `${kept} of ${count(free, "free group")}` : "No group is free";
}

/** @param {string} tone @param {string} text */
export const badge = (tone, text) => h("span.badge", { class: tone }, text);

/** An Aspect's result. Its sign and words say what its colour does. @param {{tier: number | null, result: string, total?: number}} reading */
export function tierBadge({ tier, result, total }) {
  if (tier === null) return badge(total ? "paid" : "blank", result);
  return badge(tier > 0 ? "won" : tier < 0 ? "harm" : "lost", result);
}

/** An Aspect with no dice has not gone wrong yet. @param {Pile} pile */
export const boardBadge = (pile) => (pile.total ? tierBadge(pile) : badge("blank", "empty"));

/** What a move did, for someone who cannot see the board. @param {Sums} before @param {Sums} after */
export function describeChange(before, after) {
  const moved = after.aspects.filter(({ dice }, at) => `${dice}` !== `${before.aspects[at].dice}`);
  const lines = moved.map(({ name, total, result, next }) =>
    total ? `${name} ${total}, ${result}. ${next}.` : `${name} is empty.`,
  );
  const price = after.cost - before.cost;
  const verb = price > 0 ? `Bought for ${coins(price)}` : `${coins(-price)} back`;
  return listed([...lines, price && `${verb}: groups cost ${coins(after.cost)} in all.`], " ");
}
