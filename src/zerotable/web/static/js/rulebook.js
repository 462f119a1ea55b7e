// The rulebook's downloads. They carry the edition as it is typed, whether or not it is on the cover.

import { button } from "./core/controls.js";
import { byId, h, render } from "./core/dom.js";
import { hint, refused } from "./core/elements.js";
import { reason } from "./core/refusal.js";
import { hooks, redraw } from "./core/store.js";
import { api, oneDevice } from "./core/transport.js";

const PAPER = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

let [making, problem] = ["", ""];

/** @param {string} ending */
async function save(ending) {
  const form = document.querySelector("form");
  const query = new URLSearchParams(/** @type {Loose} */ (new FormData(form ?? undefined)));
  query.set("paper", PAPER);
  making = ending;
  problem = await api.saveRulebook(ending, String(query)).then((all) => all.join(" "), reason);
  making = "";
  redraw();
}

/** @param {string} text @param {string} ending */
const download = (text, ending) =>
  button(text, () => save(ending), { class: "small", "aria-busy": making === ending });

hooks.draw = () =>
  render(byId("downloads"), [
    h(
      "div.buttons",
      { role: "group", "aria-label": "Downloads" },
      download("Download with the lesson", "html"),
      oneDevice ? button("Print", () => print(), "small") : download("PDF", "pdf"),
      download("Markdown", "md"),
      download("House rules file", "toml"),
    ),
    hint("The download with the lesson is one HTML file to send to readers. It works offline."),
    refused(problem),
  ]);
hooks.draw();
