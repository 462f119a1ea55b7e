// Saving a seat's forms in localStorage, so that they survive a reload.

import { oneDevice } from "./network.js";

/** Goes up when a form changes its shape, which drops those that were kept. */
const FORMAT = 1;

let prefix = "";
/** Only a form that this page changes is written, so an idle tab undoes nothing. @type {Record<string, string>} */
const written = {};

/** Storage can be full or forbidden. The forms then last as long as the page. @param {() => void} use */
export function tryStorage(use) {
  try {
    use();
  } catch {}
}

/**
 * This seat's saved forms. Another seat's are deleted, unless the device is passed round.
 * @param {string} table @param {number} seat
 */
export function loadForms(table, seat) {
  prefix = `forms ${table} ${seat} ${FORMAT} `;
  /** @type {Loose} */
  const forms = {};
  tryStorage(() => {
    for (const [name, text] of Object.entries(localStorage)) {
      const key = name.slice(prefix.length);
      if (name.startsWith(prefix)) [forms[key], written[key]] = [JSON.parse(text), text];
      else if (name.startsWith(`forms ${table} ${oneDevice ? `${seat} ` : ""}`))
        localStorage.removeItem(name);
    }
  });
  return forms;
}

/** @param {Loose} forms */
export function saveForms(forms) {
  for (const key of Object.keys({ ...written, ...forms })) {
    const text = JSON.stringify(forms[key]);
    if (text === written[key]) continue;
    written[key] = text;
    tryStorage(() => {
      // Removed first: in full storage, no form is better than an outdated one.
      localStorage.removeItem(prefix + key);
      if (text) localStorage.setItem(prefix + key, text);
    });
  }
}
