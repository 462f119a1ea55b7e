// On one device, the page of a table at which nobody sits. Taking a seat loads it again.

import { byId } from "./core/dom.js";
import { reason } from "./core/refusal.js";
import { api } from "./core/transport.js";

for (const button of byId("seats").querySelectorAll("button")) {
  button.disabled = false; // until now, a tap would have been lost
  button.onclick = () =>
    api.pass(Number(button.dataset.seat)).catch((error) => {
      byId("problem").textContent = reason(error);
    });
}
