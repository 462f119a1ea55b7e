// The home page: starting, importing or practising at a table.

import { byId } from "./core/dom.js";
import { hasCode, reason } from "./core/refusal.js";
import { api, fromLink, tablePage } from "./core/transport.js";

const form = /** @type {HTMLFormElement} */ (byId("create"));
const file = /** @type {HTMLInputElement} */ (byId("import"));
const buttons = document.querySelectorAll("button");
let busy = false;

/** @param {boolean} now */
function setBusy(now) {
  busy = now;
  for (const button of buttons) button.setAttribute("aria-busy", String(now));
}

/** @param {string} problem @param {() => Promise<{id: string, token?: string}>} make */
async function start(problem, make) {
  if (busy) return;
  setBusy(true);
  byId(problem).textContent = "";
  try {
    const { id, token } = await make();
    if (token) await api.rememberSeat(token, id);
    location.assign(tablePage(id));
  } catch (error) {
    byId(problem).textContent = reason(error);
    byId(problem).scrollIntoView({ block: "nearest" });
    if (problem === "create-problem" && hasCode(error, "not_allowed")) {
      byId("keyed").hidden = false; // the server may have been opened to others since this loaded
      byId("key").focus();
    }
  }
  setBusy(false);
}

/** @param {string} name */
const typed = (name) => String(new FormData(form).get(name) ?? "");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const wanted = { name: typed("name"), game: typed("game") };
  start("create-problem", () => api.createTable(wanted, typed("key")));
});

file.onchange = () => {
  const [chosen] = file.files ?? [];
  file.value = "";
  if (chosen) start("create-problem", () => api.importTable(chosen, typed("key")));
};

for (const button of buttons) {
  const game = button.dataset.practice;
  if (game) button.onclick = () => start("practice-problem", () => api.practice(game));
}

/** A link that starts a practice roll. Back then comes home, and starts no other. */
function followLink() {
  const game = fromLink("practice");
  if (!game) return;
  history.replaceState(null, "", location.pathname);
  start("practice-problem", () => api.practice(game));
}

addEventListener("hashchange", followLink);
followLink();
