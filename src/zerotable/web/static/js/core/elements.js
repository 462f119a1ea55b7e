// Small elements that every screen uses.

import { h } from "./dom.js";

/** @param {string} selector */
const element =
  (selector) =>
  (/** @type {Child[]} */ ...children) =>
    h(selector, {}, ...children);

export const hint = element("p.hint");
export const eyebrow = element("p.eyebrow");
export const small = element("small");
export const buttons = element("div.buttons");
/** For screen readers alone. */
export const unseen = element("span.unseen");

/** All of it is a user's text, which runs in its own direction. @param {string} selector @param {string} text */
export const written = (selector, text) => text && h(selector, { dir: "auto" }, text);

/** @param {string} text */
export const tag = (text) => h("span.tag", text);

/** @param {Child} text */
export const refused = (text) => h("p.notice.bad", { role: "alert" }, text);

/** @param {Child} text */
export const warning = (text) => h("p.notice.warn", { role: "status" }, text);

/** A card that asks for something to be done. @param {string} title @param {string} text @param {Child[]} choices */
export const promptCard = (title, text, ...choices) =>
  h(
    "section.card.prompt.stack.tight",
    { key: title },
    h("h2", title),
    hint(text),
    buttons(choices),
  );

/** @param {number | string} face @param {string} [style] */
export const die = (face, style) => h("span.die", { class: style }, face);

/** @param {number} number @param {string} one @param {string} [many] */
export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

/** Those of the parts that there are, in a line. @param {unknown[]} parts */
export const listed = (parts, between = ", ") => parts.filter(Boolean).join(between);

const ALL = new Intl.ListFormat("en-GB");

/** "Speed, Accuracy and Size". @param {string[]} names */
export const allOf = (names) => ALL.format(names);

/** @param {Child} name @param {number | string} rank */
export const ranked = (name, rank) => [h("span", name), " ", h("b", rank)];

/** @param {number} share From 0 to 1. The figure is always given in words beside it. */
export const meter = (share) => h("span.meter", { vars: { "--share": String(share) } });

const CLOCK = new Intl.DateTimeFormat([], { timeStyle: "short" });
const CALENDAR = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

/** @param {string} at */
export function time(at) {
  const when = new Date(at);
  const today = when.toDateString() === new Date().toDateString();
  return h("time", { datetime: at }, (today ? CLOCK : CALENDAR).format(when));
}
