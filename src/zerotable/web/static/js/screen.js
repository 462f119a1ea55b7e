// A shared screen's page.

import { hasCode, pause } from "./core/refusal.js";
import { state } from "./core/store.js";
import { api } from "./core/transport.js";
import { openTable } from "./games.js";
import { showScreen } from "./screen/frame.js";

const RETRY_MS = 2000;

/** It retries, since nobody is at a TV to reload it. @returns {Promise<Schemas["Opening"] | null>} */
function readTable() {
  const retry = () => pause(RETRY_MS).then(readTable);
  return api.read().catch((error) => (hasCode(error, "unavailable", "too_fast") ? retry() : null));
}

// Another screen's link differs only in its fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

Promise.all([api.open(), readTable()]).then(([facts, opening]) => {
  // A seat's token in this link would put that seat's secrets on the screen.
  if (opening?.table.you === 0) openTable({ ...facts, ...opening });
  else state.connection = "gone";
  showScreen();
});
