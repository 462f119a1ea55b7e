// The lesson's end: a few lines that the reader can copy and send to the designer.

import { button } from "../core/controls.js";
import { copyText } from "../core/copying.js";
import { h } from "../core/dom.js";
import { count, hint, listed } from "../core/elements.js";
import { textarea } from "../core/fields.js";
import { dock, view, viewHead } from "../core/view.js";
import { blankProgress, lesson, progress } from "./progress.js";
import { goTo } from "./step.js";

/** The lines that were last copied, and whether the browser allowed it. */
let copied = { text: "", worked: false };

/** @param {number} milliseconds */
function duration(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return listed([seconds >= 60 && `${Math.floor(seconds / 60)} min`, `${seconds % 60} s`], " ");
}

function report() {
  const { name, title, by, changes, steps } = lesson;
  const lines = progress.attempts.map(({ tries, milliseconds, help }, at) => {
    const how = [count(tries, "try", "tries"), duration(milliseconds), help && `saw the ${help}`];
    return `${at + 1}. ${steps[at].title}: ${listed(how)}`;
  });
  const edition = listed([title, title !== name && `(${name})`, by && `by ${by}`], " ");
  const comment = progress.comment.trim();
  const head = [`Lesson: ${edition}`, `House rules: ${listed(changes, "; ") || "none"}`];
  return listed([...head, ...lines, comment && `Comment: ${comment}`], "\n");
}

export function drawEnding() {
  const text = report();
  const copy = (/** @type {Event} */ click) => {
    copied = { text, worked: copyText(text, click) };
  };
  const said = copied.worked
    ? "Copied. Paste it into a message."
    : "This browser would not copy. Select the lines, and copy them.";
  const body = [
    hint(
      `These lines tell ${lesson.by || "whoever gave you the rules"} how it went. Nothing is sent anywhere unless you send it.`,
    ),
    textarea("What was hard, or good?", progress, "comment", { rows: 2 }),
    h("pre.well.report", { id: "report", dir: "auto" }, text),
    h(
      "div.buttons",
      button("‹ Back", () => goTo(progress.at - 1), "quiet small"),
      button("Start again", () => Object.assign(progress, blankProgress()), "quiet small"),
    ),
  ];
  const rollFreely = button("Roll freely", () => Object.assign(progress, { tab: "free" }));
  return view(
    "section",
    { key: "ending", id: "coach", "aria-label": "The end of the lesson" },
    {
      head: viewHead(h("h2", "You can play now")),
      body,
      dock: dock(
        h("p", { role: "status" }, copied.text === text && said),
        rollFreely,
        button("Copy the lines", copy, "primary"),
      ),
    },
  );
}
