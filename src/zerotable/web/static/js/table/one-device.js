// A table that lives in this browser: passing the device round, and saving its file.

import { attempt } from "../core/actions.js";
import { button, minor } from "../core/controls.js";
import { openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, hint, promptCard, warning } from "../core/elements.js";
import { FIRST, field, NAME } from "../core/fields.js";
import { formOf, isGM, redraw, state } from "../core/store.js";
import { api, oneDevice } from "../core/transport.js";

/** Whether the browser has promised not to clear the table by itself. Unknown until it answers. @type {boolean | undefined} */
let persistent;

/** Call once the table is open. */
export async function askToPersist() {
  if (!oneDevice) return;
  persistent = Boolean(await navigator.storage?.persist?.().catch(() => false));
  redraw();
}

export function openAddPlayer() {
  openForm({
    title: "Add a player",
    verb: "Add",
    draft: { name: "" },
    fields: (draft) => field("Name", draft, "name", { ...NAME, ...FIRST }),
    send: ({ name }) => attempt(() => api.addPlayer(name).then(() => true)),
  });
}

/** The page stays hidden until it loads again, to ask whoever is handed the device for their name. */
const pass = () =>
  attempt(async () => {
    document.documentElement.hidden = true;
    await api.pass(null).catch((error) => {
      document.documentElement.hidden = false;
      throw error;
    });
  });

export const drawPass = () => state.table.seats.length > 1 && button("Pass", pass, "small");

const saveFile = () => attempt(() => api.saveTable("json"));

/** For the GM's Play tab: after a game session has ended, and before the first roll. */
export function drawDeviceCard() {
  const { calls, characters, last_session } = state.table;
  if (!isGM()) return null;
  const offer = formOf("file offer", () => ({ answered: 0 }));
  if (last_session?.upto && last_session.upto > offer.answered) {
    const dismiss = () => Object.assign(offer, { answered: last_session.upto });
    const saveOnce = async () => (await saveFile()) && dismiss() && redraw();
    const save = button("Save the campaign's file", saveOnce, "primary");
    const why = "The campaign is only in this browser, which can lose it. Its file brings it back.";
    return promptCard("Keep a copy", why, save, minor("Not now", dismiss));
  }
  const how =
    "This table lives in this browser alone. Add the players and pass the device round, or roll yourself.";
  const isNew = !(characters.length || calls.length || state.rolls.size);
  return (
    isNew && promptCard("Who is playing?", how, button("Add a player", openAddPlayer, "primary"))
  );
}

export function drawStorageNotice() {
  if (!oneDevice) return null;
  const risk =
    "This browser has not promised to keep it. Safari deletes a site's data after seven days without a visit, unless the site is on the home screen.";
  return h(
    "section.well.stack.tight",
    h("h3", "Where this campaign lives"),
    h(
      "p",
      "In this browser, on this device, and nowhere else. Clearing the browser's data deletes it.",
    ),
    isGM()
      ? buttons(button("Save the campaign's file", saveFile))
      : h("p", "Pass the device to the GM to save its file. Your own export is not a copy of it."),
    hint(
      "That file, the GM's JSON export, imports whole: here, in another browser, on the home screen or on a server.",
    ),
    persistent === false && warning(risk),
  );
}
