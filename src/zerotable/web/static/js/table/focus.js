// Which call, roll or result the Play tab shows.

import { releaseForm } from "../core/scroll-anchor.js";
import { formOf, redraw, show, state } from "../core/store.js";

const PHONE_PX = 736;

/** @type {Focus} */
export const focus = formOf("focus", () => ({ mode: "call", result: null, known: [] }));

/** @param {Partial<Focus>} subject */
export function openInPlay(subject) {
  releaseForm();
  Object.assign(focus, { result: null, shown: undefined }, subject);
  show("play");
}

/** @type {string | undefined} */
let lastCall;

/** Call after drawing. A call's form gets the focus once, however it was opened. */
export function focusCallForm() {
  const call = document.getElementById("called")?.dataset.call;
  if (!call || call === lastCall || state.tab !== "play" || state.dialog) return;
  lastCall = call;
  scrollAndFocus("called");
}

/** Scroll to an element that is about to be drawn, and focus it. @param {string} id */
export function scrollAndFocus(id) {
  redraw();
  queueMicrotask(() => {
    scrollTo(0, 0);
    const subject = document.getElementById(id);
    subject?.focus({ preventScroll: true });
    // On a phone, the traits and the dice need the room that the header takes.
    const pane = subject?.closest(".pane")?.getBoundingClientRect();
    const alerts = id === "board" ? (document.querySelector(".alerts")?.clientHeight ?? 0) : 0;
    if (id !== "result" && pane && innerWidth < PHONE_PX) scrollTo(0, pane.top - 4 - alerts);
  });
}
