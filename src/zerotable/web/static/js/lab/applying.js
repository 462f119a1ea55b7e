// A GM gives the lab's rules to the table that it was opened from.

import { attempt } from "../core/actions.js";
import { button } from "../core/controls.js";
import { openDialog, openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { hint } from "../core/elements.js";
import { changedRulings, describeChanges, drawChanges } from "../core/rulings.js";
import { GM } from "../core/store.js";
import { api, tablePage } from "../core/transport.js";
import { lab, theGame, valueFor } from "./state.js";

export function drawApply() {
  const { table, params } = lab;
  if (table?.you !== GM || table.setup.game !== params.game) return null;
  return button("Apply to the table…", () => attempt(openApply), "primary small");
}

async function openApply() {
  // Read again, since the table's rules may have changed while the lab was open.
  const { name, rulings } = (await api.read()).table.setup;
  const changed = changedRulings(theGame().rulings, rulings, lab.params.values);
  const tell = (/** @type {string} */ words) =>
    openDialog(name, () => [h("p", words), h("a.button", { href: tablePage() }, "To the table")]);
  if (!changed.length) return tell("The table already has these rules.");
  const ruling_changes = Object.fromEntries(changed.map((it) => [it.key, valueFor(it)]));
  openForm({
    title: `Change the rules of ${name}`,
    verb: "Apply",
    fields: () => [
      drawChanges(describeChanges(changed, rulings, ruling_changes)),
      hint("Rolls that are made or open keep the rules that they began with."),
    ],
    send: () =>
      attempt(async () => {
        const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
        await api.send({ type: "change_table", ruling_changes, was: { rulings } }, key);
        tell("The table has these rules now.");
      }),
  });
}
