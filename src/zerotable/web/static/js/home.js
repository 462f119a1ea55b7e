import { byId } from "./core/dom.js";
import { ask, reason, root } from "./core/http.js";

const form = /** @type {HTMLFormElement} */ (byId("create"));
const file = /** @type {HTMLInputElement} */ (byId("import"));
let busy = false;

/** @param {string} problem @param {() => Promise<{id: string, token?: string}>} make */
async function start(problem, make) {
  if (busy) return;
  busy = true;
  byId(problem).textContent = "";
  try {
    const { id, token } = await make();
    if (token) await ask("POST", `t/${id}/sit`, { token });
    location.assign(`${root}t/${id}`);
  } catch (error) {
    byId(problem).textContent = reason(error);
  }
  busy = false;
}

/** A header holds only ASCII, as the host's key does. */
const key = () => ({
  "Create-Key": String(new FormData(form).get("key") ?? "").replace(/[^ -~]/g, "?"),
});

form.onsubmit = (event) => {
  event.preventDefault();
  const { name, game } = Object.fromEntries(new FormData(form));
  start("create-problem", () => ask("POST", "api/tables", { name, game }, key()));
};

file.onchange = () => {
  const [chosen] = file.files ?? [];
  file.value = "";
  if (chosen) start("create-problem", () => ask("POST", "api/imports", chosen, key()));
};

for (const button of document.querySelectorAll("button")) {
  const game = button.dataset.practice;
  if (game)
    button.onclick = () => start("practice-problem", () => ask("POST", "practice", { game }));
}
