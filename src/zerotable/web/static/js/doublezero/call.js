// The GM's call for a DoubleZero roll.

import { act } from "../core/actions.js";
import { h } from "../core/dom.js";
import { cell, NAME } from "../core/fields.js";
import { GM, state } from "../core/store.js";
import { blankCall, called } from "../table/calling.js";
import { odds } from "./call-odds.js";
import { edgeMenu } from "./edge.js";

/** @typedef {Calling & {edge: number, skill: string}} Draft */

/** @param {Draft} draft */
const fieldsOf = (draft) => {
  const { label, visibility, edge, skill } = draft;
  return { seats: called(draft), label, visibility, edge, skill: skill.trim() || null };
};

/** @param {Pick<DoubleZeroCall, "label" | "visibility" | "edge" | "skill">} terms @param {number[]} seats @returns {Draft} */
function draftOf({ label, visibility, edge, skill }, seats) {
  return { seats: [...seats], label, visibility, edge: edge ?? 5, skill: skill ?? "" };
}

/** @param {Draft} draft @param {string} place */
function usualFields(draft, place) {
  const sheets = /** @type {DoubleZeroSheet[]} */ (state.table.characters);
  const known = sheets.flatMap(({ data }) => Object.keys({ ...data.skills, ...data.attributes }));
  const options = [...new Set(known)].sort().map((value) => h("option", { value }));
  const list = `${place}-skills`;
  return h(
    "div.usual",
    cell("Skill or Attribute", "Skill or Attribute", draft, "skill", { list, ...NAME }),
    edgeMenu(draft),
    h("datalist", { id: list }, options),
  );
}

/** @type {CallKind<Draft>} */
export const calling = {
  blank: () => ({ ...blankCall(), edge: 5, skill: "" }),
  kept: ["visibility", "edge"],
  draftOf: (/** @type {DoubleZeroPrepared} */ one) => draftOf(one, one.seats),
  draftOfPast: (/** @type {DoubleZeroCall[]} */ calls) =>
    draftOf(
      calls[0],
      calls.map(({ seat }) => seat),
    ),
  draftOfRoll(/** @type {DoubleZeroRoll} */ { working, ...roll }) {
    const skill = working?.skill ?? working?.attribute ?? null;
    return draftOf({ ...roll, skill }, roll.seat === GM ? [] : [roll.seat]);
  },
  usualFields,
  odds,
  terms: ({ skill, edge }) => [skill, `Edge Factor ${edge}`],
  fieldsOf,
  call: (/** @type {Fields<"doublezero_call">} */ fields) => act("doublezero_call", fields),
  prepare: (/** @type {Fields<"doublezero_prepare">} */ fields) =>
    act("doublezero_prepare", fields),
};
