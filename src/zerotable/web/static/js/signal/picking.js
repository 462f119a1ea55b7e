// Picking what a pool is made of: a character's traits, or a plain number of dice.

import { coins } from "../board/pieces.js";
import { minor } from "../core/controls.js";
import { h } from "../core/dom.js";
import { listed, ranked, warning } from "../core/elements.js";
import { binding, checkboxes, group, number, radios, SUM } from "../core/fields.js";
import { openEditor } from "../table/editor.js";
import { asOpened } from "../table/focus.js";
import { NO_SKILLSET, needs, pickOf, setup, traitsOf } from "./traits.js";

/** @typedef {"attribute" | "behavior" | "skillset" | "reputation" | "equipment"} Kind */

/** @type {Kind[]} */
const KINDS = ["attribute", "behavior", "skillset", "reputation", "equipment"];

/** @param {Picks} picks @param {SignalSheet} [sheet] */
export function drawPicks(picks, sheet) {
  if (!sheet) {
    const pool = number("Dice in the pool", picks, "pool", "", SUM);
    return h("div.stack.tight", { key: "plain" }, pool, number("Skillset Rank", picks, "rank", 0));
  }
  const ids = traitsOf(sheet.data, ...KINDS).map(({ id }) => id);
  const known = asOpened(`traits ${sheet.id}`, ids);
  /** @param {Kind} kind @returns {Choice[]} */
  const choices = (kind, added = false) =>
    traitsOf(sheet.data, kind)
      .filter(({ id }) => known.includes(id) !== added)
      .map(({ id, name, rank }) => [id, ranked(name, rank)]);
  /** @param {Kind} kind @param {Choice[]} list */
  const chips = (kind, list) => {
    if (kind === "reputation" || kind === "equipment") return checkboxes(picks.extras, list);
    const take = (/** @type {string} */ id) => Object.assign(picks, { [kind]: id });
    return radios(...binding(pickOf(picks, sheet, kind)?.id ?? NO_SKILLSET, take, kind), list);
  };
  const had = (/** @type {Kind} */ kind) => known.filter((id) => id.startsWith(`${kind}:`)).length;
  const add = minor(`Add one to ${sheet.data.name}`, () => openEditor(sheet));
  /** @param {string} legend @param {"attribute" | "behavior"} kind */
  const one = (legend, kind) =>
    needs(sheet, kind) && group(legend, "chips", had(kind) ? chips(kind, choices(kind)) : add);
  const price = setup().rulings.extra_trait_cost;
  /** @param {string} legend @param {Kind} kind */
  const any = (legend, kind) => {
    const hint = price && had(kind) > 1 ? `first free, then ${coins(price)} each` : "if it applies";
    return had(kind) > 0 && group(legend, "chips", chips(kind, choices(kind)), hint);
  };
  const skillsets = chips("skillset", [...choices("skillset"), [NO_SKILLSET, "None"]]);
  const groups = [
    one("Attribute", "attribute"),
    one("Behavior", "behavior"),
    any("Reputation", "reputation"),
    any("Equipment", "equipment"),
    had("skillset") > 0 &&
      group("Skillset", "chips", skillsets, "no dice, but more numbers to use"),
  ];
  const added = KINDS.flatMap((kind) => chips(kind, choices(kind, true)));
  const lost = picks.extras.filter((id) => !ids.includes(id)).map((id) => id.replace(/\w+:/, ""));
  return [
    h("div.trait-groups.wrap", { key: sheet.id }, groups),
    added.length > 0 && group("New on the sheet", "chips", added),
    lost.length > 0 && warning(`No longer on the sheet, so not in this roll: ${listed(lost)}.`),
  ];
}
