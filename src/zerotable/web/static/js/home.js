// The home page: starting or importing a table.

import { byId } from "./core/dom.js";
import { hasCode, reason } from "./core/refusal.js";
import { api, fromLink, lessonPage, tablePage } from "./core/transport.js";

const form = /** @type {HTMLFormElement} */ (byId("create"));
const file = /** @type {HTMLInputElement} */ (byId("import"));
const problem = byId("create-problem");
let busy = false;

/** @param {boolean} now */
function setBusy(now) {
  busy = now;
  form.querySelector("button")?.setAttribute("aria-busy", String(now));
}

/** @param {() => Promise<{id: string, token?: string}>} make */
async function start(make) {
  if (busy) return;
  setBusy(true);
  problem.textContent = "";
  try {
    const { id, token } = await make();
    if (token) await api.rememberSeat(token, id);
    location.assign(tablePage(id));
  } catch (error) {
    problem.textContent = reason(error);
    problem.scrollIntoView({ block: "nearest" });
    if (hasCode(error, "not_allowed")) {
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
  start(() => api.createTable(wanted, typed("key")));
});

file.onchange = () => {
  const [chosen] = file.files ?? [];
  file.value = "";
  if (chosen) start(() => api.importTable(chosen, typed("key")));
};

/** An address that ends in `#practice=signal` opens that lesson. */
function followLink() {
  const game = fromLink("practice");
  if (game) location.replace(lessonPage(`game=${game}`));
}

addEventListener("hashchange", followLink);
followLink();
