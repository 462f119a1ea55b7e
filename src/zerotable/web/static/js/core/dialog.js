// One modal dialog at a time.

import { act } from "./actions.js";
import { button, form, redrawing, submit } from "./controls.js";
import { h } from "./dom.js";
import { redraw, state } from "./store.js";

/** @param {string} title @param {() => Child} draw */
export function openDialog(title, draw) {
  Object.assign(state, { dialog: { title, draw }, problem: "" });
  redraw();
}

/** Have the open dialog close by itself once what it is about has changed. @param {() => boolean} moot */
export function closeWhen(moot) {
  if (state.dialog) state.dialog.moot = moot;
}

export function closeDialog() {
  // Closed before it is emptied, so that the browser hands the focus back.
  document.querySelector("dialog")?.close();
  Object.assign(state, { dialog: null, problem: "" });
  redraw();
}

/**
 * A form that sends one command, and stays open with all that was typed if it is refused.
 * @param {string} title @param {string} verb
 * @param {() => Child} fields @param {() => Promise<unknown>} send
 */
export function openForm(title, verb, fields, send) {
  const onsubmit = async () => {
    const sender = state.dialog;
    if ((await send()) && state.dialog === sender) closeDialog();
  };
  openDialog(title, () =>
    form("stack", onsubmit, fields(), h("div.actions", {}, problem(), submit(verb))),
  );
}

/**
 * @param {string} title @param {string} consequence @param {string} verb
 * @param {string} type @param {Loose} fields
 */
export function askFirst(title, consequence, verb, type, fields) {
  openForm(
    title,
    verb,
    () => h("p", {}, consequence),
    () => act(type, fields),
  );
}

export function problem() {
  return h("p.notice.bad", { role: "alert" }, state.problem);
}

export function drawDialog() {
  if (state.dialog?.moot?.()) closeDialog();
  const { dialog } = state;
  // A phone's Back gesture can close it without a cancel event.
  const onclose = () => state.dialog && !document.querySelector("dialog[open]") && closeDialog();
  const oncancel = redrawing((event) => event.target === event.currentTarget && closeDialog());
  return h(
    "dialog",
    { "aria-labelledby": dialog && "dialog-title", oncancel, onclose },
    dialog && [
      h(
        "div.dialog-head",
        {},
        h("h2", { id: "dialog-title" }, dialog.title),
        button("✕", closeDialog, { class: "icon", "aria-label": "Close" }),
      ),
      h("div.dialog-body", { key: dialog.title }, dialog.draw()),
    ],
  );
}

/** Call after drawing. */
export function showDialog() {
  const element = document.querySelector("dialog");
  if (!element || Boolean(state.dialog) === element.open) return;
  if (!state.dialog) return element.close();
  element.showModal();
  element.querySelector(/** @type {"input"} */ ("[data-first]"))?.focus();
}
