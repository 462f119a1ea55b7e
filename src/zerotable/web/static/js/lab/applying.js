// A GM gives the lab's rules to one of their tables.

import { attempt } from "../core/actions.js";
import { button, form, submit } from "../core/controls.js";
import { dialogFoot, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { hint } from "../core/elements.js";
import { menu } from "../core/fields.js";
import { changedRulings, describeChanges, drawChanges } from "../core/rulings.js";
import { showError } from "../core/store.js";
import { labApi, labTable, tablePage } from "../core/transport.js";
import { lab, theGame, valueFor } from "./state.js";

const gmTables = () => lab.tables.filter(({ gm, game }) => gm && game === lab.params.game);

/** A table's rules can change while the lab is open, and so can who its GM is. */
async function readTables() {
  lab.tables = await labApi.tables();
}

export const drawApply = () =>
  gmTables().length > 0 && button("Apply…", () => attempt(openApply), "small");

async function openApply() {
  await readTables();
  if (!gmTables().length) return showError("This browser is no longer the GM of such a table.");
  const chosen = { id: labTable };
  openDialog(
    "Apply these rules",
    () => drawChoice(chosen),
    () => !gmTables().length,
  );
}

/** @param {{id?: string}} chosen */
function drawChoice(chosen) {
  const tables = gmTables();
  const table = tables.find(({ id }) => id === chosen.id) ?? tables[0];
  const changes = describeChanges(theGame().rulings, table.rulings, lab.params.values);
  /** @type {Choice[]} */
  const choices = tables.map(({ id, name }) => [id, name]);
  const which =
    tables.length > 1
      ? menu("To the table", chosen, "id", choices)
      : h("p", "To the table ", h("b", table.name));
  if (!changes.length) return [which, h("p", "It already has these rules."), linkTo(table)];
  const preview = form(
    () => attempt(() => apply(table)),
    drawChanges(changes),
    hint("Rolls that are made or open keep the rules that they began with."),
    dialogFoot(null, submit("Apply")),
  );
  return [which, preview];
}

const linkTo = (/** @type {LabTable} */ { id }) =>
  h("a.button", { href: tablePage(id) }, "Open the table");

/** @param {LabTable} table */
async function apply(table) {
  const { id, name, rulings } = table;
  const changed = changedRulings(theGame().rulings, rulings, lab.params.values);
  const ruling_changes = Object.fromEntries(changed.map((it) => [it.key, valueFor(it)]));
  try {
    await labApi.sendTo(id, { type: "change_table", ruling_changes, was: { rulings } });
  } catch (error) {
    // So that the list shows what a second try would change.
    await readTables();
    throw error;
  }
  openDialog(name, () => [h("p", "The table has these rules now."), linkTo(table)]);
}
