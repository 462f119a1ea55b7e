// The table's rulings. The server describes them and checks them.

import { act, attempt } from "../core/actions.js";
import { button } from "../core/controls.js";
import { openEdit, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { plainFields } from "../core/edits.js";
import { buttons, count, eyebrow, hint, section, small } from "../core/elements.js";
import { upload } from "../core/fields.js";
import { describeChanges, drawChanges, drawRulingsForm, shownValue } from "../core/rulings.js";
import { isGM, state } from "../core/store.js";
import { api, browser, tableLabPage } from "../core/transport.js";

export function drawHouseRules() {
  const rows = state.game.rulings.map((ruling) => {
    const [value, usual] = [shownValue(ruling, state.table.setup.rulings), shownValue(ruling, {})];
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
    kind: plainFields(...Object.keys(defaults)),
    record: () => state.table.setup.rulings,
    fields: (draft) => {
      const readFile = async (/** @type {File} */ file) => {
        const named = await api.readRules(file);
        Object.assign(draft, named);
        read = `${file.name} sets ${count(Object.keys(named).length, "ruling")}, and leaves the rest.`;
      };
      const changes = describeChanges(rulings, state.table.setup.rulings, draft);
      const summary = changes.length > 0 && [eyebrow("What will change"), drawChanges(changes)];
      return [
        hint("Rolls that are made or open keep the rules that they began with."),
        drawRulingsForm(rulings, draft, ({ key }, value) => Object.assign(draft, { [key]: value })),
        buttons(
          upload("Read a rules file", (file) => attempt(() => readFile(file))),
          button("Back to the defaults", () => Object.assign(draft, defaults), "quiet"),
        ),
        h("div.stack.tight", { role: "status" }, read && hint(read), summary),
      ];
    },
    send: ({ fields, was }) =>
      act("change_table", { ruling_changes: fields, was: { rulings: was } }),
  });
}
