// Tabs and dialogs are steps in the browser's history, so Back and a reload stay on the page.

import { closeDialog, reopen } from "./dialog.js";
import { redrawForUser, state } from "./store.js";

/**
 * `dialog` is the open one's key. A step whose dialog was closed is `spent`: going back for it
 * would race with the next tap, so it is reused or skipped instead.
 * @typedef {{tab: string, seat?: number, dialog?: string, spent?: boolean}} Step
 */

/** @type {Step} */
let here = { tab: state.tab };
let firstTab = state.tab;
/** A browser can change seats, and a step that another seat took is not followed. The lab has none.
 * @type {number | undefined} */
let seat;

/** A link's `#roll=12` becomes a step with that dialog. Its key ends in 0, so that it never goes out of date. */
function followLink() {
  const roll = /^#roll=(\d+)/.exec(location.hash)?.[1];
  const step = { tab: "log", seat, dialog: `roll ${roll} 0` };
  if (roll) history.replaceState(step, "", location.pathname + location.search);
}

function applyStep() {
  followLink();
  if (history.state && history.state.seat !== seat) history.replaceState(null, "");
  here = history.state ?? { tab: firstTab, seat };
  state.tab = here.tab;
  closeDialog();
  if (here.dialog) reopen(here.dialog);
}

/** @param {() => void} [stepped] Called once Back or Forward has set the tab. */
export function followHistory(stepped) {
  [firstTab, seat] = [state.tab, state.table?.you];
  applyStep();
  addEventListener("popstate", () => {
    const skip = here.spent && history.state?.tab === here.tab;
    applyStep();
    stepped?.();
    redrawForUser();
    if (skip) history.back();
  });
}

/** Call after drawing. @param {string} [dialog] For what else Back should close, the empty key. */
export function recordStep(dialog = state.dialog?.key) {
  const { tab } = state;
  if (!history.state) history.replaceState(here, "");
  if (tab === here.tab && dialog === here.dialog) return;
  const reused = here.spent || here.dialog !== undefined;
  here = { tab, seat, dialog, spent: tab === here.tab && dialog === undefined };
  history[reused ? "replaceState" : "pushState"](here, "");
}
