// Opening an invite or a seat's link. Its secret is in the fragment, which is never sent.

import { byId } from "./core/dom.js";
import { ask, reason, root } from "./core/http.js";

const { table, seated } = byId("door").dataset;
const secrets = new URLSearchParams(location.hash.slice(1));
const [invite, token] = [secrets.get("invite"), secrets.get("seat")];

const enter = () => location.replace(`${root}t/${table}`);

/** @param {unknown} error */
function fail(error) {
  byId("problem").textContent = reason(error);
}

/** @param {string} token */
const sit = (token) => ask("POST", `t/${table}/sit`, { token }).then(enter);

/** @param {string} id @param {(data: FormData) => Promise<unknown>} send */
function offer(id, send) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  let busy = false;
  form.hidden = false;
  form.querySelector("input")?.focus();
  form.onsubmit = (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    send(new FormData(form)).catch((error) => {
      busy = false;
      fail(error);
    });
  };
}

async function open() {
  if (seated && !token) return enter();
  if (!(invite || token))
    return fail("This link is cut short. Ask the GM to send all of it again.");
  const names = await ask("POST", `t/${table}/knock`, token ? { token } : { invite });
  byId("table-name").textContent = names.table;
  if (!token) {
    return offer("join", async (data) => {
      const body = { invite, name: data.get("name") };
      await sit((await ask("POST", `api/tables/${table}/seats`, body)).token);
    });
  }
  if (!seated || seated === names.seat) return sit(token);
  byId("seat-name").textContent = names.seat;
  offer("switch", () => sit(token));
}

addEventListener("hashchange", () => location.reload());
open().catch(fail);
