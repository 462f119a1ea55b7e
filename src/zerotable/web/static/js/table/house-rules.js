// The table's rulings. The server describes them and checks them.

import { act, attempt } from "../core/actions.js";
import { button } from "../core/controls.js";
import { openEdit, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { plainFields } from "../core/edits.js";
import { buttons, count, eyebrow, hint, small } from "../core/elements.js";
import { binding, group, radios, upload } from "../core/fields.js";
import {
  changedRulings,
  describeChanges,
  drawChanges,
  drawRulingsForm,
  shownValue,
} from "../core/rulings.js";
import { isGM, state } from "../core/store.js";
import { api, browser, lessonPage, rulebookPage, tableLabPage } from "../core/transport.js";

export function describeHouseRules() {
  const changed = changedRulings(state.game.rulings, {}, state.table.setup.rulings);
  return changed.length ? `${count(changed.length, "ruling")} changed` : "The usual rules";
}

export function drawHouseRules() {
  const rows = state.game.rulings.map((ruling) => {
    const [value, usual] = [shownValue(ruling, state.table.setup.rulings), shownValue(ruling, {})];
    const note = usual !== value && small(` (usually ${usual})`);
    return h("div.spread", h("dt", ruling.label), h("dd", value, note));
  });
  const change = isGM() && button("Change house rules", openHouseRules);
  const study =
    browser !== "visitor" && h("a.button", { href: tableLabPage }, "Try other rules in the lab");
  const read = h("a.button", { href: rulebookPage() }, "Rulebook and downloads");
  const learn = h("a.button", { href: lessonPage() }, "Lesson");
  return [buttons(change, read, learn, study), h("dl.rulings", rows)];
}

reopeners.rules = () => isGM() && openHouseRules();

/** The form has the rulings as they now stand, except for those that are changed in it. */
export function openHouseRules() {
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
      return [
        hint("Rolls that are made or open keep the rules that they began with."),
        drawPresets(draft),
        drawRulingsForm(rulings, draft, ({ key }, value) => Object.assign(draft, { [key]: value })),
        buttons(
          upload("Read a rules file", (file) => attempt(() => readFile(file))),
          button("Back to the defaults", () => Object.assign(draft, defaults), "quiet"),
        ),
      ];
    },
    summary(draft) {
      const changes = describeChanges(rulings, state.table.setup.rulings, draft);
      const listed = changes.length ? drawChanges(changes) : hint("Nothing yet.");
      const lines = [eyebrow("What will change"), read && hint(read), listed];
      return h("div.will-change", { role: "status", tabindex: 0 }, lines);
    },
    send: ({ fields, was }) =>
      act("change_table", { ruling_changes: fields, was: { rulings: was } }),
  });
}

/** Each sets only the rulings on which they differ. @param {Loose} draft */
function drawPresets(draft) {
  const { rulings } = state.game;
  const presets = "presets" in state.game ? state.game.presets : [];
  const inForce = presets.find(
    (it) => !changedRulings(rulings, draft, { ...draft, ...it.rulings })[0],
  );
  const take = (/** @type {string} */ name) =>
    Object.assign(draft, presets.find((it) => it.name === name)?.rulings);
  /** @type {Choice[]} */
  const choices = presets.map(({ name, sentence }) => [name, [name, " ", small(sentence)]]);
  const picked = radios(...binding(inForce?.name ?? "", take, "preset"), choices);
  return presets.length > 0 && group("Money", "presets stack tight", picked);
}
