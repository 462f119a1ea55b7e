// Picking what a pool is made of: a character's traits, or a plain number of dice.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { listed, ranked, warning } from "../core/elements.js";
import { binding, checkboxes, group, number, radios, SUM } from "../core/fields.js";
import { openEditor } from "../table/editor.js";
import { coins } from "./pieces.js";
import { NO_SKILLSET, needs, pickOf, setup, traitsOf } from "./traits.js";

/** @param {Picks} picks @param {SignalSheet} [sheet] */
export function drawPicks(picks, sheet) {
  if (!sheet) {
    const pool = number("Dice in the pool", picks, "pool", "", SUM);
    return h("div.stack.tight", { key: "plain" }, pool, number("Skillset Rank", picks, "rank", 0));
  }
  /** @param {Parameters<typeof traitsOf>[1]} kind @returns {Choice[]} */
  const choices = (kind) =>
    traitsOf(sheet.data, kind).map(({ id, name, rank }) => [id, ranked(name, rank)]);
  /** @param {"attribute" | "behavior" | "skillset"} kind */
  const picked = (kind) => {
    const take = (/** @type {string} */ id) => Object.assign(picks, { [kind]: id });
    return binding(pickOf(picks, sheet, kind)?.id ?? NO_SKILLSET, take, kind);
  };
  const add = button(`Add one to ${sheet.data.name}`, () => openEditor(sheet), "link bare");
  /** @param {string} legend @param {"attribute" | "behavior"} kind */
  const one = (legend, kind, list = choices(kind)) =>
    needs(sheet, kind) &&
    group(legend, "chips", list.length ? radios(...picked(kind), list) : add, "pick one");
  const price = setup().rulings.extra_trait_cost;
  /** @param {string} legend @param {Choice[]} list */
  const any = (legend, list) => {
    const hint = price && list[1] ? `first free, then ${coins(price)} each` : "if it applies";
    return list.length > 0 && group(legend, "chips", checkboxes(picks.extras, list), hint);
  };
  const skillsets = radios(...picked("skillset"), [...choices("skillset"), [NO_SKILLSET, "None"]]);
  const held = traitsOf(sheet.data, "reputation", "equipment").map(({ id }) => id);
  const lost = picks.extras.filter((id) => !held.includes(id)).map((id) => id.replace(/\w+:/, ""));
  return h(
    "div.trait-groups.wrap",
    lost.length > 0 && warning(`No longer on the sheet, so not in this roll: ${listed(lost)}.`),
    one("Attribute", "attribute"),
    one("Behavior", "behavior"),
    skillsets[1] && group("Skillset", "chips", skillsets, "lets you use more of your dice"),
    any("Reputation", choices("reputation")),
    any("Equipment", choices("equipment")),
    h("p.hint", "Money in the purse: ", h("b", coins(sheet.data.currency ?? 0))),
  );
}
