// A character's own notes, and the GM's.

import { act } from "../core/actions.js";
import { openForm, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { small, written } from "../core/elements.js";
import { textarea } from "../core/fields.js";
import { GM, isGM, mayActFor, sheetOf } from "../core/store.js";

const TITLES = { notes: "Notes", gm_notes: "GM's notes" };

/** @param {Sheet} sheet */
const notesOn = ({ data, gm_notes = "" }) => ({
  notes: "notes" in data ? (data.notes ?? "") : "",
  gm_notes,
});

/** @param {Sheet} sheet */
export function drawNotes(sheet) {
  const notes = notesOn(sheet);
  return /** @type {const} */ (["notes", "gm_notes"]).map(
    (key) =>
      notes[key] &&
      h("div", { class: key }, h("h3", TITLES[key]), written("p.written", notes[key])),
  );
}

reopeners.notes = (id) => {
  const sheet = sheetOf(id);
  return sheet && mayActFor(sheet.seat) && openNotes(sheet);
};

/** @param {Sheet} sheet */
export function openNotes(sheet) {
  const was = notesOn(sheet);
  const readers =
    sheet.seat === GM ? "seen if you hand it on or offer it" : "for its player and the GM";
  openForm({
    title: `Notes on ${sheet.data.name}`,
    verb: "Save",
    key: `notes ${sheet.id}`,
    draft: { ...was, was },
    fields: (draft) => [
      isGM() && box(draft, "gm_notes", "yours alone, whoever plays it", true),
      box(draft, "notes", readers, !isGM()),
    ],
    send({ was, ...typed }) {
      const changed = (/** @type {keyof typeof TITLES} */ key) =>
        typed[key] === was[key] ? null : typed[key];
      const changes = { notes: changed("notes"), gm_notes: changed("gm_notes") };
      return act("write_notes", { character: sheet.id, ...changes, was });
    },
  });
}

/** @param {Loose} draft @param {keyof typeof TITLES} key @param {string} readers @param {boolean} first */
function box(draft, key, readers, first) {
  const title = h("span", TITLES[key], " ", small(readers));
  return textarea(title, draft, key, { "aria-label": TITLES[key], "data-first": first });
}
