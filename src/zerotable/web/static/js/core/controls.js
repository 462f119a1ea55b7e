// Controls that read and write one key of a plain object.

import { h } from "./dom.js";
import { redraw, state } from "./store.js";

/** @param {(event: Event) => unknown} change A handler that redraws afterwards. */
export const redrawing = (change) => (/** @type {Event} */ event) => {
  change(event);
  redraw();
};

/** @param {Event} event */
const control = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {Child} text @param {(event: Event) => unknown} onclick @param {Loose} [props] */
export function button(text, onclick, props = {}) {
  return h("button", { type: "button", onclick: redrawing(onclick), ...props }, text);
}

/** @param {Child} text @param {Loose} [props] */
export function submit(text, props = {}) {
  return h("button.primary", { "aria-busy": state.busy, ...props }, text);
}

/** @param {string} classes @param {() => unknown} send @param {Child[]} children */
export function form(classes, send, ...children) {
  const onsubmit = redrawing((event) => {
    event.preventDefault();
    send();
  });
  return h("form", { class: classes, onsubmit }, ...children);
}

/** @param {Loose} model @param {string} key @param {Loose} [props] */
export function input(model, key, props = {}) {
  const oninput = redrawing((event) => Object.assign(model, { [key]: control(event).value }));
  return h("input", { value: model[key] ?? "", oninput, autocomplete: "off", ...props });
}

/** Text, not type=number, so that the server reads what was typed and can say what is wrong. */
export const NUMERIC = { inputmode: "numeric", class: "number" };

/** @param {Child} label @param {Loose} model @param {string} key @param {Loose} [props] */
export function field(label, model, key, props = {}) {
  return h("label.field", {}, label, input(model, key, props));
}

/** @typedef {[value: unknown, text: Child]} Option */

/** @param {Loose} model @param {string} key @param {Option[]} options @param {Loose} [props] */
export function select(model, key, options, props = {}) {
  const onchange = redrawing((event) => {
    model[key] = options[Number(control(event).value)][0];
  });
  const value = Math.max(
    0,
    options.findIndex(([option]) => option === model[key]),
  );
  const choices = options.map(([, text], place) => h("option", { value: place }, text));
  return h("select", { value, onchange, ...props }, choices);
}

/** @param {Child} label @param {Loose} model @param {string} key @param {Option[]} options */
export function menu(label, model, key, options) {
  return h("label.field", {}, label, select(model, key, options));
}

/** @param {Child} label @param {boolean} checked @param {(on: boolean) => unknown} set @param {Child} [hint] */
export function check(label, checked, set, hint) {
  const onchange = redrawing((event) => set(control(event).checked));
  const box = h("input", { type: "checkbox", checked, onchange });
  return h("label.check", {}, box, h("span", {}, label, hint && h("small", {}, hint)));
}

/** @param {Child} label @param {Loose} model @param {string} key @param {Child} [hint] */
export function toggle(label, model, key, hint) {
  return check(label, model[key], (on) => Object.assign(model, { [key]: on }), hint);
}

/** @param {Child} legend @param {string} style @param {Child} choices @param {Child} [hint] */
export function group(legend, style, choices, hint) {
  return h(
    "fieldset",
    {},
    h("legend", {}, legend, hint && [" ", h("small", {}, hint)]),
    h("div", { class: style }, choices),
  );
}

/** @param {string} name @param {Loose} model @param {string} key @param {Option[]} options */
export function radios(name, model, key, options) {
  return options.map(([value, text]) => {
    const onchange = redrawing(() => Object.assign(model, { [key]: value }));
    const radio = h("input", { type: "radio", name, checked: model[key] === value, onchange });
    return h("label", { key: String(value) }, radio, h("span", {}, text));
  });
}

/** @template T @param {Set<T>} chosen @param {[T, Child][]} options */
export function checkboxes(chosen, options) {
  return options.map(([value, text]) => {
    const onchange = redrawing(() => chosen.delete(value) || chosen.add(value));
    const box = h("input", { type: "checkbox", checked: chosen.has(value), onchange });
    return h("label", { key: String(value) }, box, h("span", {}, text));
  });
}

/** @param {Child} text @param {(file: File) => unknown} take */
export function upload(text, take) {
  const onchange = (/** @type {Event} */ event) => {
    const [file] = control(event).files ?? [];
    control(event).value = ""; // or picking the same file again, once mended, does nothing
    if (file) take(file);
  };
  return h("label.button.upload", {}, text, h("input", { type: "file", onchange }));
}

/** @template T @param {T[]} rows @param {T} row @param {string} name */
export function removeRow(rows, row, name) {
  const props = { class: "icon", "aria-label": `Remove ${name || "this row"}` };
  return button("✕", () => rows.splice(rows.indexOf(row), 1), props);
}

/** A button that adds a row to a list, and puts the cursor in it. @param {Child} text @param {() => unknown} add */
export function addRow(text, add) {
  const onclick = (/** @type {Event} */ event) => {
    const list = control(event).closest("fieldset");
    add();
    redraw();
    queueMicrotask(() =>
      [...(list?.querySelectorAll(".row") ?? [])].at(-1)?.querySelector("input")?.focus(),
    );
  };
  return button(text, onclick, { class: "quiet" });
}
