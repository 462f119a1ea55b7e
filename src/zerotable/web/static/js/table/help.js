// For someone who has not read the rules: the game's words, and what its results mean.

import { button } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { eyebrow, hint } from "../core/elements.js";
import { state } from "../core/store.js";
import { game } from "./game.js";

/** @param {string[][]} pairs */
function glossary(pairs) {
  const words = pairs.map(([word, meaning]) => h("div", h("dt", word), h("dd", meaning)));
  return h("dl.glossary.stack", words);
}

/** A line for each result that a roll had, or else for every result. @param {Roll} [roll] */
export function drawMeanings(roll) {
  const had = roll && game.resultsOf(roll);
  const lines = state.game.results.lines.filter(({ result }) => had?.includes(result) ?? true);
  return lines.length > 0 && glossary(lines.map(({ name, meaning }) => [name, meaning]));
}

/** @param {string} title @param {() => Child} draw */
const opener = (title, draw) =>
  button(h("span", "?"), () => openDialog(title, draw), {
    class: "icon help",
    "aria-label": title,
  });

/** @param {Child} [first] What the current roll adds. */
export const helpButton = (first) =>
  opener("What the words mean", () => [
    first,
    glossary(Object.entries(game.glossary)),
    eyebrow("Results in the story"),
    drawMeanings(),
    hint(state.game.results.note),
  ]);

/** @param {Roll} roll */
export const meaningButton = (roll) =>
  opener("What this result means", () => [
    drawMeanings(roll),
    h("details", h("summary", "Every result"), drawMeanings()),
    hint(state.game.results.note),
  ]);
