// The Table tab.

import { act, attempt } from "../core/actions.js";
import { button } from "../core/controls.js";
import { openForm, openRename } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, hint, section } from "../core/elements.js";
import { binding, FIRST, field, segments, toggle } from "../core/fields.js";
import { isGM, redraw, state } from "../core/store.js";
import { api, dicePage, oneDevice, reportPage, root } from "../core/transport.js";
import { game } from "./game.js";
import { drawHouseRules } from "./house-rules.js";
import { drawStorageNotice } from "./one-device.js";
import { drawPrepared } from "./preparing.js";
import { drawScreens } from "./screens.js";
import { drawSeats } from "./seats.js";

const THEMES = { "": "Automatic", light: "Light", dark: "Dark" };
const FORMATS = [
  ["JSON", "json"],
  ["Markdown", "markdown"],
  ["CSV", "csv"],
  ["CSV with semicolons", "csv", "semicolon"],
];

export function drawSettings() {
  const look = document.documentElement.dataset;
  const theme = binding(look.theme ?? "", (chosen) => {
    look.theme = chosen;
    localStorage.setItem("theme", chosen);
  });
  const themes = h("section.card", segments("Look on this device", ...theme, THEMES));
  return [
    drawSeats(),
    drawStorageNotice(),
    drawPrepared(),
    isGM() && !oneDevice && drawScreens(),
    isGM() && drawSwitches(),
    drawHouseRules(),
    drawRecords(),
    themes,
  ];
}

/** A switch shows its new position while the server is being told. @type {Record<string, boolean>} */
const switched = {};

/** @param {string} label @param {"approval" | "typed_dice"} key @param {string} meaning */
function setting(label, key, meaning) {
  const position = binding(switched[key] ?? state.table.setup[key], async (on) => {
    switched[key] = on;
    await act("change_table", key === "approval" ? { approval: on } : { typed_dice: on });
    delete switched[key];
    redraw();
  });
  return toggle(label, ...position, meaning);
}

function drawSwitches() {
  const setup = () => state.table.setup;
  const rename = () =>
    openRename("Rename the table", "Table name", "table", setup, (to) => act("change_table", to));
  return section(
    "Settings",
    setting("Players' rolls wait for approval", "approval", `you approve ${game.approved} first`),
    setting("Players may type in real dice", "typed_dice", "such rolls are marked everywhere"),
    buttons(
      button("Rename the table", rename),
      button("Delete the table", openDelete, "quiet danger"),
    ),
  );
}

function drawRecords() {
  const formats = FORMATS.map(([name, format, separator]) =>
    button(name, () => attempt(() => api.saveTable(format, separator))),
  );
  const scope = isGM()
    ? "Exports hold hidden rolls and characters too. The JSON imports whole, from the home page of any server."
    : "Exports hold what you can see.";
  const semicolons = "Semicolons suit a spreadsheet that writes a half as 0,5.";
  const statistics = h("a", { href: dicePage }, "Are the dice fair? See the statistics");
  const report = h("a", { href: reportPage }, "How does it really play? See the report");
  const links = [h("p", statistics), isGM() && !oneDevice && h("p", report)];
  return section("Records", links, buttons(formats), hint(scope), hint(semicolons));
}

function openDelete() {
  const consequence =
    "Every roll, character and seat goes, for everyone. Export the JSON first if you may want it back.";
  openForm({
    title: "Delete this table?",
    verb: "Delete it for good",
    draft: { sure: "" },
    fields: (draft) => [h("p", consequence), field('Type "delete"', draft, "sure", FIRST)],
    send: ({ sure }) =>
      attempt(async () => {
        if (sure.trim().toLowerCase() !== "delete") throw new Error('Type "delete" to go on.');
        await api.deleteTable();
        location.assign(root);
      }),
  });
}
