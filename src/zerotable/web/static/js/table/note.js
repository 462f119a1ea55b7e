// A note in the log: how it is shown, and its controls.

import { act } from "../core/actions.js";
import { openForm, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { time, written } from "../core/elements.js";
import { FIRST, field, NOTE, segments } from "../core/fields.js";
import { isGM, state } from "../core/store.js";
import { privacyTag } from "./rolling.js";

/** The note that an event carries, with the time of its first event if the page has that. @param {TableEvent} event */
export function noteIn(event) {
  const note = /** @type {Schemas["LogNoteView"]} */ (event.log_note);
  const first = event.seq === note.id ? event : state.events.get(note.id);
  return { ...note, at: first?.at };
}

/** @param {TableEvent} latest */
export function drawNote(latest) {
  const note = noteIn(latest);
  const words = h(
    "span",
    h("span.hint", note.seat_name, ": "),
    written("bdi", note.text),
    " ",
    privacyTag(note),
  );
  return h("p.line.noted.spread", words, note.at && time(note.at));
}

reopeners.note = openNote;

export function openNote() {
  const audience = { public: "everyone", private: isGM() ? "you alone" : "you and the GM" };
  const names = { public: "Public", private: "Private" };
  openForm({
    title: "Add a note",
    verb: "Add it to the log",
    key: "note",
    draft: { text: "", visibility: /** @type {"public" | "private"} */ ("public") },
    fields: (draft) => [
      field("One line for the log", draft, "text", { ...NOTE, ...FIRST, required: true }),
      segments("Who sees it", draft, "visibility", names, `seen by ${audience[draft.visibility]}`),
    ],
    send: (draft) => act("add_note", draft),
  });
}
