// Which view the Play tab shows. Only the user's own act changes it, or a call that finds them idle.

import { closeDialog } from "../core/dialog.js";
import { formOf, show } from "../core/store.js";

/** @type {Focus} */
export const focus = formOf("view", () => ({ view: "home", id: 0 }));

/** What the open view first saw of things that others can change. @type {Map<string, unknown>} */
const opened = new Map();

/** A value as it was when the view opened, for whatever has controls below it. @template T @param {string} key @param {T} now @returns {T} */
export function asOpened(key, now) {
  if (!opened.has(key)) opened.set(key, now);
  return /** @type {T} */ (opened.get(key));
}

/** Call while nothing in the view can be pressed. */
export const catchUp = () => opened.clear();

/** @param {Focus["view"]} view @param {number} [id] Of its call or roll. */
export function setView(view, id = 0) {
  Object.assign(focus, { view, id });
  catchUp();
}

/** @param {Focus["view"]} view @param {number} [id] */
export function openInPlay(view, id) {
  setView(view, id);
  closeDialog();
  show("play");
  queueMicrotask(focusView);
}

export const focusView = () =>
  document.querySelector(/** @type {"section"} */ (".view"))?.focus({ preventScroll: true });
