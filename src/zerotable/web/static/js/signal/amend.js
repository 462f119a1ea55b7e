// What the GM can do to an open roll.

import { act } from "../core/actions.js";
import { minor } from "../core/controls.js";
import { openEdit, openForm, reopeners, withConfirmation } from "../core/dialog.js";
import { menu } from "../core/fields.js";
import { isGM, state } from "../core/store.js";
import { roller } from "../table/card.js";
import { typedDice } from "../table/rolling.js";
import { againstEditor, namedAgainst } from "./against.js";
import { aspectRows, aspectsEditor, expensesField, namedAspects, stakesOf } from "./aspects.js";
import { situationField, situationOf, situationRow } from "./situation.js";
import { dataOf, traitsOf } from "./traits.js";

/** @param {SignalCall} call @returns {Approval<import("./aspects.js").Stakes & {situation: Situation}>} */
export const approval = ({ id, aspects, expenses }) => ({
  draft: { aspects: aspectRows(aspects), expenses, situation: situationRow() },
  fields: (draft) => [aspectsEditor(draft), situationField(draft.situation), expensesField(draft)],
  send: (draft) =>
    act("approve", { call: id, ...stakesOf(draft), situation: situationOf(draft.situation) }),
});

/** A row remembers the Aspect that it `was`, so that a new row never passes for a renamed one. */
const STAKES = {
  draftOf: (/** @type {Loose} */ { aspects, expenses }) => ({
    aspects: aspectRows(aspects).map((row) => ({ ...row, was: aspects[row.id].name })),
    expenses,
  }),
  fieldsOf: stakesOf,
};

/** @param {(Aspect & {was?: string})[]} rows */
const renamesIn = (rows) =>
  Object.fromEntries(
    rows.flatMap((row) => {
      const [now] = namedAspects([row]);
      return row.was && now && now.name !== row.was ? [[row.was, now.name]] : [];
    }),
  );

/** @param {number} id */
function openAmend(id) {
  const current = () => state.table.open_rolls.find((open) => open.id === id);
  const roll = current();
  if (!(roll && isGM())) return;
  openEdit({
    title: `Amend the roll of ${roller(roll)}`,
    verb: "Amend",
    key: `amend ${id}`,
    kind: STAKES,
    record: () => current() ?? roll,
    fields: (draft) => [aspectsEditor(draft), expensesField(draft)],
    send: ({ fields, was }, { aspects }) =>
      act("amend", { roll: id, ...fields, renames: renamesIn(aspects), was }),
  });
}

reopeners.amend = openAmend;

/** @param {SignalRoll} roll */
export function gmTools(roll) {
  const consequence =
    "The dice are set aside, what was paid for them is refunded, and the log shows it.";
  const asked = { title: `Void the roll of ${roller(roll)}?`, consequence, verb: "Void it" };
  const cancel = withConfirmation(asked, () => act("void", { roll: roll.id }));
  return [
    minor("Amend", () => openAmend(roll.id)),
    minor("Add a trait", () => openAddTrait(roll)),
    minor("Void", cancel),
  ];
}

/** The roller's traits that are not in the roll yet. @param {SignalRoll} roll @returns {[string, string][]} */
function forgotten({ character, sources, skillset_name }) {
  return traitsOf(dataOf(character), "reputation", "equipment", "skillset")
    .filter(({ kind }) => !(kind === "skillset" && skillset_name))
    .filter(({ kind, name }) => !sources.some((used) => used.kind === kind && used.name === name))
    .map(({ id, kind, name, rank }) => [id, `${name} ${rank} (${kind})`]);
}

/** @param {SignalRoll} roll */
function openAddTrait(roll) {
  const own = forgotten(roll);
  const opposes = (/** @type {Sheet} */ { id }) => id !== roll.character;
  openForm({
    title: "Add a forgotten trait",
    verb: "Add it",
    key: `trait ${roll.id}`,
    draft: { trait: own[0]?.[0] ?? null, against: /** @type {Against[]} */ ([]), dice: "" },
    fields: (draft) => [
      own.length > 0 && menu("Trait", draft, "trait", [...own, [null, "An opponent's trait"]]),
      !draft.trait && againstEditor("Opponent's trait", draft.against, opposes, 1),
      typedDice(draft, "9 4").drawn,
    ],
    send: ({ trait, against, dice }) => {
      const added = trait ? { trait } : { against: namedAgainst(against)[0] };
      return act("add_trait", { roll: roll.id, ...added, dice: dice.trim() || null });
    },
  });
}
