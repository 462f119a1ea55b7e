// The rulebook's downloads. They carry the edition as it is typed, whether or not it is on the cover.

import { byId } from "./core/dom.js";
import { reason } from "./core/refusal.js";
import { api, oneDevice, usualPaper } from "./core/transport.js";

const form = document.forms[0];

if (oneDevice) byId("pdf").textContent = "Print";

form.onsubmit = async (/** @type {SubmitEvent} */ event) => {
  const pressed = event.submitter;
  if (!pressed?.id) return;
  event.preventDefault();
  if (oneDevice && pressed.id === "pdf") return print();
  const query = new URLSearchParams(/** @type {Loose} */ (new FormData(form)));
  query.set("paper", usualPaper);
  pressed.setAttribute("aria-busy", "true");
  const saving = api.saveRulebook(pressed.id, String(query));
  byId("problem").textContent = await saving.then((warnings) => warnings.join(" "), reason);
  pressed.removeAttribute("aria-busy");
};
