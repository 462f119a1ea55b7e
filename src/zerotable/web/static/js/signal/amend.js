// What the GM can do to an open roll.

import { act } from "../core/actions.js";
import { button, field, menu, NUMERIC } from "../core/controls.js";
import { askFirst, openForm } from "../core/dialog.js";
import { roller } from "../core/pieces.js";
import { sheetOf } from "../core/store.js";
import { typedDice } from "../table/focus.js";
import { againstEditor, namedAgainst } from "./against.js";
import { aspectsEditor, copyAspects, namedAspects } from "./aspects.js";

/** @param {SignalRoll} roll */
export function gmTools(roll) {
  const small = { class: "quiet small" };
  const consequence =
    "The dice are set aside, what was paid for them is refunded, and the log shows it.";
  const openVoid = () =>
    askFirst(`Void the roll of ${roller(roll)}?`, consequence, "Void it", "void", {
      roll: roll.id,
    });
  return [
    button("Amend", () => openAmend(roll), small),
    button("Add a trait", () => openAddTrait(roll), small),
    button("Void", openVoid, small),
  ];
}

/** @param {SignalRoll} roll */
function openAmend(roll) {
  const draft = { aspects: copyAspects(roll.aspects), expenses: roll.expenses };
  openForm(
    `Amend the roll of ${roller(roll)}`,
    "Amend",
    () => [aspectsEditor(draft), field("Expenses in ¤", draft, "expenses", NUMERIC)],
    () =>
      act("amend", {
        roll: roll.id,
        aspects: namedAspects(draft.aspects),
        expenses: draft.expenses || 0,
      }),
  );
}

/** The roller's traits that are not in the roll yet. @param {SignalRoll} roll @returns {[string, string][]} */
function forgotten(roll) {
  const data = sheetOf(roll.character)?.data;
  const used = roll.sources.map(({ kind, name }) => `${kind}:${name}`);
  const lists = {
    reputation: data?.reputations,
    equipment: data?.equipment,
    skillset: roll.skillset_name ? {} : data?.skillsets,
  };
  return Object.entries(lists)
    .flatMap(([kind, ranks]) =>
      Object.entries(ranks ?? {}).map(
        ([name, rank]) =>
          /** @type {[string, string]} */ ([`${kind}:${name}`, `${name} ${rank} (${kind})`]),
      ),
    )
    .filter(([id]) => !used.includes(id));
}

/** @param {SignalRoll} roll */
function openAddTrait(roll) {
  const own = forgotten(roll);
  /** @type {Against[]} */
  const against = [];
  const draft = { trait: own[0]?.[0] ?? null, dice: "" };
  const added = () =>
    draft.trait ? { trait: draft.trait } : { against: namedAgainst(against)[0] };
  openForm(
    "Add a forgotten trait",
    "Add it",
    () => [
      own.length > 0 && menu("Trait", draft, "trait", [...own, [null, "An opponent's trait"]]),
      !draft.trait &&
        againstEditor("Opponent's trait", against, ({ id }) => id !== roll.character, 1),
      typedDice(draft, "9 4"),
    ],
    () => act("add_trait", { roll: roll.id, ...added(), dice: draft.dice.trim() || null }),
  );
}
