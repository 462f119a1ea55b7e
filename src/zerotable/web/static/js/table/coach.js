// The practice table's lesson: one step at a time, above what it explains.

import { h } from "../core/dom.js";
import { root } from "../core/http.js";
import { isSignal } from "../core/store.js";

/** @type {Record<string, Record<string, [string, string]>>} */
const LESSONS = {
  doublezero: {
    gather: [
      "Pick a Skill, then roll",
      "Tap Driving. It adds to its Attribute for your Base Chance, which the GM's Edge Factor multiplies into your Target. Roll that or less to succeed.",
    ],
    read: [
      "Low is good",
      "The dice read as tens and ones. The further under the Target, the better: Average, Good, Very Good, Excellent. 01 always succeeds, and 00 always fails.",
    ],
  },
  signal: {
    gather: [
      "Gather your dice",
      "Traits give you dice. Tap Detective, Seattle's Greatest Detective and Binoculars, watch your odds rise, and roll.",
    ],
    place: [
      "Choose what to win",
      "Pick an Aspect and tap dice onto it. Equal dice are a group, and only some groups are free. Stuck? Tap Suggest.",
    ],
    read: [
      "Tell the story",
      "Each Aspect went its own way, and a higher Tier is a bigger win. Dice on Currency earn money (¤), and the case's expenses cost some. That is the whole game.",
    ],
  },
};

/** @param {string} step */
export function drawCoach(step) {
  const lesson = LESSONS[isSignal() ? "signal" : "doublezero"];
  const steps = Object.keys(lesson);
  const [title, text] = lesson[step];
  return h(
    "section.coach",
    { key: "coach", "aria-label": "Practice" },
    h("p.eyebrow", {}, `Step ${steps.indexOf(step) + 1} of ${steps.length} · ${title}`),
    h("p", {}, text),
    step === "read" && h("p", {}, h("a", { href: root }, "Start a table of your own")),
  );
}
