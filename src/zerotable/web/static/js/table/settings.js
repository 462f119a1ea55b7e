// The Table tab.

import { act, attempt } from "../core/actions.js";
import { button, check, field, group, radios } from "../core/controls.js";
import { openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { ask, root } from "../core/http.js";
import { api, isGM, isSignal, page, redraw, state } from "../core/store.js";
import { drawHouseRules } from "./house-rules.js";
import { drawSeats } from "./seats.js";

const look = {
  get theme() {
    return document.documentElement.dataset.theme ?? "";
  },
  set theme(theme) {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem("theme", theme);
  },
};

export function drawSettings() {
  const themes = radios("theme", look, "theme", [
    ["", "Automatic"],
    ["light", "Light"],
    ["dark", "Dark"],
  ]);
  return [
    drawSeats(),
    isGM() && drawSwitches(),
    drawHouseRules(),
    drawRecords(),
    h("section.card", {}, group("Look on this device", "segments", themes)),
  ];
}

/** A switch shows its new position while the server is being told. @type {Loose} */
const switched = {};

/** @param {string} label @param {"approval" | "typed_dice"} key @param {string} hint */
function setting(label, key, hint) {
  const set = async (/** @type {boolean} */ on) => {
    switched[key] = on;
    await act("change_table", { [key]: on });
    delete switched[key];
    redraw();
  };
  return check(label, switched[key] ?? state.table.setup[key], set, hint);
}

function drawSwitches() {
  const approved = isSignal() ? "the traits and Aspects" : "the Edge Factor";
  return h(
    "section.card.stack",
    {},
    h("h2", {}, "Settings"),
    setting("Players' rolls wait for approval", "approval", `you approve ${approved} first`),
    setting("Players may type in real dice", "typed_dice", "such rolls are marked everywhere"),
    h(
      "div.buttons",
      {},
      button("Rename the table", openRename),
      button("Delete the table", openDelete, { class: "quiet danger" }),
    ),
  );
}

function drawRecords() {
  const exported = (/** @type {string} */ format, /** @type {string} */ name) =>
    h("a.button", { href: `${root}${api}/export?format=${format}`, download: "" }, name);
  const scope = isGM()
    ? "Exports hold hidden rolls and characters too. The JSON imports whole, from the home page of any server."
    : "Exports hold what you can see.";
  return h(
    "section.card.stack",
    {},
    h("h2", {}, "Records"),
    h("p", {}, h("a", { href: `${root}${page}/dice` }, "Are the dice fair? See the statistics")),
    h(
      "div.buttons",
      {},
      exported("json", "JSON"),
      exported("markdown", "Markdown"),
      exported("csv", "CSV"),
    ),
    h("p.hint", {}, scope),
  );
}

function openRename() {
  const draft = { name: state.table.setup.name };
  openForm(
    "Rename the table",
    "Rename",
    () => field("Table name", draft, "name", { maxlength: 80, "data-first": true }),
    () => act("change_table", draft),
  );
}

function openDelete() {
  const draft = { sure: "" };
  const destroy = async () => {
    if (draft.sure.trim().toLowerCase() !== "delete") throw new Error('Type "delete" to go on.');
    await ask("DELETE", api);
    location.assign(root);
  };
  openForm(
    "Delete this table?",
    "Delete it for good",
    () => [
      h(
        "p",
        {},
        "Every roll, character and seat goes, for everyone. Export the JSON first if you may want it back.",
      ),
      field('Type "delete"', draft, "sure", { "data-first": true }),
    ],
    () => attempt(destroy),
  );
}
