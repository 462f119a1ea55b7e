// Picking what a Signal Zero pool is made of: a character's traits, or a plain number of dice.

import { button, checkboxes, field, group, NUMERIC, radios } from "../core/controls.js";
import { h } from "../core/dom.js";
import { coins, ranked } from "../core/pieces.js";
import { state } from "../core/store.js";
import { openEditor } from "../table/editor.js";

const draft = {
  attribute: "",
  behavior: "",
  skillset: "",
  /** @type {Set<string>} */
  extras: new Set(),
  pool: "",
  rank: "",
};

/** Reputations and Equipment can cost ¤, so they are picked afresh for each roll. */
export const putExtrasAway = () => draft.extras.clear();

/** @param {string} kind @param {Ranks} [ranks] @returns {[string, Child][]} */
const options = (kind, ranks = {}) =>
  Object.entries(ranks).map(([name, rank]) => [`${kind}:${name}`, ranked(name, rank)]);

/** @param {Sheet} sheet */
function traitsOf({ data }) {
  return {
    attribute: options("attribute", data.attributes),
    behavior: options("behavior", data.behaviors),
    reputation: options("reputation", data.reputations),
    equipment: options("equipment", data.equipment),
    skillset: options("skillset", data.skillsets),
  };
}

/** What is ticked and still on the sheet. Null until it is enough to roll. @param {Sheet} [sheet] */
export function chosen(sheet) {
  if (!sheet) return draft.pool.trim() ? { pool: draft.pool, skillset: draft.rank || 0 } : null;
  const traits = traitsOf(sheet);
  const present = Object.values(traits).flatMap((list) => list.map(([id]) => id));
  for (const kind of /** @type {const} */ (["attribute", "behavior", "skillset"])) {
    if (!present.includes(draft[kind])) draft[kind] = "";
    if (kind !== "skillset" && traits[kind].length === 1) draft[kind] = traits[kind][0][0];
  }
  const use = [draft.attribute, draft.behavior, ...draft.extras, draft.skillset];
  const complete = draft.attribute && draft.behavior;
  return complete ? { character: sheet.id, use: use.filter((id) => present.includes(id)) } : null;
}

/** @param {Sheet} sheet */
export function drawTraits(sheet) {
  const traits = traitsOf(sheet);
  const price = state.table.setup.rulings.extra_trait_cost;
  const one = (/** @type {string} */ legend, /** @type {"attribute" | "behavior"} */ kind) => {
    const add = button(`Add one to ${sheet.data.name}`, () => openEditor(sheet), { class: "link" });
    return group(
      legend,
      "chips",
      traits[kind].length ? radios(kind, draft, kind, traits[kind]) : add,
      "pick one",
    );
  };
  const any = (/** @type {string} */ legend, /** @type {[string, Child][]} */ list) => {
    const hint =
      price && list.length > 1 ? `first free, then ${coins(price)} each` : "if it applies";
    return list.length > 0 && group(legend, "chips", checkboxes(draft.extras, list), hint);
  };
  const skillsets = radios("skillset", draft, "skillset", [...traits.skillset, ["", "None"]]);
  return h(
    "div.trait-groups",
    {},
    one("Attribute", "attribute"),
    one("Behavior", "behavior"),
    traits.skillset.length > 0 &&
      group("Skillset", "chips", skillsets, "lets you use more of your dice"),
    any("Reputation", traits.reputation),
    any("Equipment", traits.equipment),
    h("p.purse-note", {}, "Money in the purse: ", h("b", {}, coins(sheet.data.currency ?? 0))),
  );
}

export function drawPlain() {
  return h(
    "div.inline",
    {},
    field("Dice in the pool", draft, "pool", NUMERIC),
    field("Skillset Rank", draft, "rank", { ...NUMERIC, placeholder: 0 }),
  );
}
