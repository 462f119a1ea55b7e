// The lesson in this page, and how far its reader has come. That lasts as long as the tab.

import { byId } from "../core/dom.js";
import { tryStorage } from "../core/storage.js";

const text = byId("lesson-data").textContent ?? "";

/** @type {Lesson} */
export const lesson = JSON.parse(text);

/** Other rules, or a later version's steps, start afresh. */
const KEY = `lesson ${JSON.stringify([lesson.title, lesson.changes, text.length])}`;

export const blankProgress = () => ({
  tab: "steps",
  /** The open step. One past the last is the ending. */
  at: 0,
  attempts: /** @type {Attempt[]} */ ([]),
  comment: "",
  free: /** @type {Loose} */ ({ ...lesson.lookups.usual }),
});

export const progress = blankProgress();
tryStorage(() => Object.assign(progress, JSON.parse(sessionStorage.getItem(KEY) ?? "{}")));

/** The step that has been in sight since `since`. @type {Attempt | undefined} */
let timed;
let since = 0;

/** Call after each drawing, and when the lesson goes out of sight. @param {boolean} inSight */
export function record(inSight) {
  if (timed) timed.milliseconds += performance.now() - since;
  const open = progress.attempts[progress.at];
  timed = inSight && progress.tab === "steps" && !open?.done ? open : undefined;
  since = performance.now();
  tryStorage(() => sessionStorage.setItem(KEY, JSON.stringify(progress)));
}
