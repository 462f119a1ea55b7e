// A GM gives the lab's rules to the table that it was opened from.

import { attempt } from "../core/actions.js";
import { button } from "../core/controls.js";
import { openDialog, openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { hint } from "../core/pieces.js";
import { GM } from "../core/store.js";
import { host, labHost, tablePage } from "../core/transport.js";
import { whatIf } from "./address.js";
import { drawDifferences } from "./pinning.js";
import { lab, rulesIn, theGame, valueFor } from "./state.js";

export function drawApply() {
  const { table, enquiry } = lab;
  if (table?.you !== GM || table.setup.game !== enquiry.game) return null;
  return button("Apply to the table…", () => attempt(openApply), "primary small");
}

async function openApply() {
  // Read again, since the table's rules may have changed while the lab was open.
  const { name, rulings } = (await host.read()).table.setup;
  const query = whatIf({ ...lab.enquiry, values: rulesIn(), pinned: rulesIn(rulings) });
  const { differences } = await labHost.read(query);
  const tell = (/** @type {string} */ words) =>
    openDialog(name, () => [h("p", words), h("a.button", { href: tablePage() }, "To the table")]);
  if (!differences.length) return tell("The table already has these rules.");
  const shown = theGame().rulings.filter(({ key }) => differences.some((it) => it.key === key));
  const ruling_changes = Object.fromEntries(shown.map((it) => [it.key, valueFor(it)]));
  openForm({
    title: `Change the rules of ${name}`,
    verb: "Apply",
    fields: () => [
      drawDifferences(differences),
      hint("Rolls that are made or open keep the rules that they began with."),
    ],
    send: () =>
      attempt(async () => {
        const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
        await host.send({ type: "change_table", ruling_changes, was: { rulings } }, key);
        tell("The table has these rules now.");
      }),
  });
}
