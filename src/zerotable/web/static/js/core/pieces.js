// Small things that both games show.

import { h } from "./dom.js";

/** @param {number | string} face @param {string} [style] */
export const die = (face, style) => h("span.die", { class: style }, face);

/** @param {number} amount @param {boolean} [signed] */
export function coins(amount, signed = false) {
  const sign = amount < 0 ? "−" : signed && amount ? "+" : "";
  return `${sign}${Math.abs(amount).toLocaleString("en")}¤`;
}

/** @param {number} number @param {string} one @param {string} [many] */
export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Child} name @param {number | string} rank */
export const ranked = (name, rank) => [h("span", {}, name), " ", h("b", {}, rank)];

/** @param {number} share From 0 to 1. The figure is always given in words beside it. */
export const meter = (share) => h("span.meter", { vars: { "--share": String(share) } });

/** @param {string} text */
export const tag = (text) => h("span.tag", {}, text);

/** An Aspect's result. Its sign and words say what its colour does. @param {number | null} tier @param {string} words */
export function tierBadge(tier, words) {
  const plain = words === "empty" ? "blank" : "paid";
  const tone = tier === null ? plain : tier > 0 ? "won" : tier < 0 ? "harm" : "lost";
  return h("span.badge", { class: tone }, words);
}

/** @param {{character_name: string | null, seat_name: string}} roll */
export const roller = (roll) => roll.character_name ?? roll.seat_name;

/** What opposed rolls have in common. @param {RollBase & {contest?: number | null}} roll */
export const contestOf = (roll) => roll.contest ?? roll.id;

const CLOCK = new Intl.DateTimeFormat([], { timeStyle: "short" });
const CALENDAR = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

/** @param {string} at */
export function time(at) {
  const when = new Date(at);
  const today = when.toDateString() === new Date().toDateString();
  return h("time", { datetime: at }, (today ? CLOCK : CALENDAR).format(when));
}

/**
 * Things in order, with those of one contest side by side.
 * @template T @param {T[]} items @param {(item: T) => number | string} contest @param {(item: T) => Child} draw
 */
export function sideBySide(items, contest, draw) {
  /** @type {Map<number | string, T[]>} */
  const contests = new Map();
  for (const item of items)
    contests.set(contest(item), [...(contests.get(contest(item)) ?? []), item]);
  return [...contests].map(([key, sides]) =>
    h(
      "div",
      { key, class: sides.length > 1 ? "opposed" : "single" },
      sides.length > 1 && h("p.eyebrow", {}, "Opposed rolls"),
      sides.map(draw),
    ),
  );
}
