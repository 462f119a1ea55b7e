import { h } from "../core/dom.js";
import { eyebrow } from "../core/elements.js";

/** Cards in order, with those of one contest side by side. @param {[contest: number | string, card: Child][]} cards */
export function sideBySide(cards) {
  /** @type {Map<number | string, Child[]>} */
  const contests = new Map();
  for (const [key, card] of cards) contests.set(key, [...(contests.get(key) ?? []), card]);
  return [...contests].map(([key, sides]) => {
    const opposed = sides.length > 1;
    return h(
      "div",
      { key, class: opposed && "opposed" },
      opposed && eyebrow("Opposed rolls: the GM reads both"),
      sides,
    );
  });
}
