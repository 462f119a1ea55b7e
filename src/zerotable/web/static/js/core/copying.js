// Copying text, and a link in a box with a button that copies it.

import { button } from "./controls.js";
import { h } from "./dom.js";

/** @param {string} url */
export const thisComputerOnly = (url) =>
  /^https?:\/\/(127(\.\d+){3}|localhost|\[::1])[:/]/i.test(url);

/** The Clipboard API would need a secure context. @param {string} text @param {Event} click */
export function copyText(text, { target }) {
  const pressed = /** @type {HTMLElement} */ (target);
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.className = "unseen";
  pressed.after(box); // anywhere outside an open dialog, it could not be selected
  box.select();
  box.setSelectionRange(0, text.length); // all that selects on an iPhone
  const copied = document.execCommand("copy");
  box.remove();
  pressed.focus({ preventScroll: true });
  return copied;
}

/** @param {{url: string, copied?: boolean}} link */
export function drawCopying(link) {
  const copy = (/** @type {Event} */ click) =>
    Object.assign(link, { copied: copyText(link.url, click) });
  const box = h("input", { id: "link", value: link.url, readonly: true, "aria-label": "Link" });
  return h("div.row", box, button(link.copied ? "Copied" : "Copy", copy, "primary"));
}
