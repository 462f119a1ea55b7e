// The table's rulings. The server describes them and checks them.

import { act, attempt } from "../core/actions.js";
import { button } from "../core/controls.js";
import { openEdit, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { plainly } from "../core/edits.js";
import { field, menu, number, toggle, upload } from "../core/fields.js";
import { quoted } from "../core/names.js";
import { buttons, count, eyebrow, hint, section, small } from "../core/pieces.js";
import { isGM, state } from "../core/store.js";
import { browser, host, tableLabPage } from "../core/transport.js";

/** @param {unknown} value */
function shown(value) {
  if (Array.isArray(value)) return value.join(", ") || "none";
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "none");
}

export function drawHouseRules() {
  /** @type {Loose} */
  const values = state.table.setup.rulings;
  const rows = state.game.rulings.map((ruling) => {
    const [value, usual] = [shown(values[ruling.key]), shown(ruling.default)];
    const note = usual !== value && small(` (usually ${usual})`);
    return h("div.spread", h("dt", ruling.label), h("dd", value, note));
  });
  const change = isGM() && button("Change house rules", openHouseRules);
  const study =
    browser !== "visitor" && h("a.button", { href: tableLabPage }, "Try other rules in the lab");
  return section("House rules", h("dl.rulings", rows), buttons(change, study));
}

reopeners.rules = () => isGM() && openHouseRules();

/** The form has the rulings as they now stand, except for those that are changed in it. */
function openHouseRules() {
  const { rulings } = state.game;
  const defaults = Object.fromEntries(rulings.map((ruling) => [ruling.key, ruling.default]));
  let read = "";
  openEdit({
    title: "House rules",
    verb: "Save",
    key: "rules",
    kind: plainly(...Object.keys(defaults)),
    record: () => state.table.setup.rulings,
    fields: (draft) => {
      const readFile = async (/** @type {File} */ file) => {
        const named = await host.readRules(file);
        Object.assign(draft, named);
        read = `${file.name} sets ${count(Object.keys(named).length, "ruling")}, and leaves the rest.`;
      };
      return [
        hint("Rolls that are made or open keep the rules that they began with."),
        rulings.map((ruling) => h("div", control(draft, ruling), hint(ruling.meaning))),
        buttons(
          upload("Read a rules file", (file) => attempt(() => readFile(file))),
          button("Back to the defaults", () => Object.assign(draft, defaults), "quiet"),
        ),
        h("div.stack.tight", { role: "status" }, read && hint(read), drawChanges(draft)),
      ];
    },
    send: ({ fields, was }) =>
      act("change_table", { ruling_changes: fields, was: { rulings: was } }),
  });
}

/** @param {Loose} draft */
function drawChanges(draft) {
  /** @type {Loose} */
  const values = state.table.setup.rulings;
  const rows = state.game.rulings.flatMap(({ key, label }) => {
    const [now, next] = [shown(values[key]), shown(draft[key] === "" ? null : draft[key])];
    return now === next ? [] : h("div.spread", h("dt", label), h("dd", `${now} → ${next}`));
  });
  return rows.length > 0 && [eyebrow("What will change"), h("dl.rulings", rows)];
}

/** @param {Loose} draft @param {Ruling} ruling */
function control(draft, { key, label, kind, choices, default: usual }) {
  /** @type {Choice[]} */
  const names = choices.map((name) => [name, name]);
  if (kind === "number") return number(label, draft, key, usual === null ? "none" : "");
  if (kind === "switch") return toggle(label, draft, key);
  if (kind === "choice") return menu(label, draft, key, names);
  const value = Array.isArray(draft[key]) ? draft[key].map(quoted).join(", ") : draft[key];
  return field(`${label}, with commas between`, draft, key, { value });
}
