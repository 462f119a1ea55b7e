// Picking a Base Chance: a Skill, an Attribute alone, or a typed number.

import { hint, ranked } from "../core/elements.js";
import { binding, field, group, number, radios, SUM } from "../core/fields.js";
import { fold } from "../core/names.js";
import { asOpened } from "../table/focus.js";

/** @typedef {{pick: string, base: string}} Picked */
/** @typedef {{id: string, name: string, rating: number, terms: {skill?: string, attribute?: string}}} Rollable */

const MANY_SKILLS = 16;

/** @param {Sheet | undefined} sheet @param {("skill" | "attribute")[]} kinds @returns {Rollable[]} */
function rollable(sheet, kinds = ["skill", "attribute"]) {
  const data = /** @type {DoubleZeroSheet | undefined} */ (sheet)?.data;
  return kinds.flatMap((kind) =>
    Object.entries(data?.[`${kind}s`] ?? {}).map(([name, value]) => {
      return {
        id: `${kind}:${name}`,
        name,
        rating: value.rating ?? value,
        terms: { [kind]: name },
      };
    }),
  );
}

/** @param {DoubleZeroRoll} [roll] @returns {Picked} */
export function pickedIn(roll) {
  if (!roll?.working) return { pick: "", base: String(roll?.base ?? "") };
  const { skill, attribute } = roll.working;
  return { pick: skill ? `skill:${skill}` : `attribute:${attribute}`, base: "" };
}

/** @param {string} called @param {Sheet} [sheet] @returns {Picked} */
export function pickedByCall(called, sheet) {
  const named = rollable(sheet).find(({ name }) => fold(name) === fold(called));
  return { pick: named?.id ?? "", base: "" };
}

/** As a command takes it. Null until it is enough to roll. @param {Picked} picks @param {Sheet} [sheet] */
export const chosen = ({ pick, base }, sheet) =>
  rollable(sheet).find(({ id }) => id === pick)?.terms ?? (base.trim() ? { base } : null);

/**
 * A tapped Skill and a typed Base Chance clear each other.
 * @param {Picked} picks @param {{search: string}} draft @param {Sheet} [sheet]
 */
export function drawBase(picks, draft, sheet) {
  const take = (/** @type {string} */ pick) => Object.assign(picks, { pick, base: "" });
  const base = binding(picks.base, (base) => Object.assign(picks, { base, pick: "" }));
  const chips = (/** @type {Rollable[]} */ list) =>
    radios(
      ...binding(picks.pick, take, "pick"),
      list.map(({ id, name, rating }) => [id, ranked(name, rating)]),
    );
  const all = rollable(sheet);
  const known = asOpened(
    `traits ${sheet?.id}`,
    all.map(({ id }) => id),
  );
  const isKnown = (/** @type {Rollable} */ { id }) => known.includes(id);
  const skills = rollable(sheet, ["skill"]).filter(isKnown);
  const attributes = rollable(sheet, ["attribute"]).filter(isKnown);
  const added = all.filter((one) => !isKnown(one));
  const many = skills.length > MANY_SKILLS;
  const wanted = many ? fold(draft.search) : "";
  const found = skills.filter(({ name }) => fold(name).includes(wanted));
  const best = wanted && (found.find(({ name }) => fold(name) === wanted) ?? found[0]);
  // What would be rolled stays in sight.
  const shown = skills.filter((skill) => found.includes(skill) || skill.id === picks.pick);
  const search = { type: "search", onenter: () => best && take(best.id) };
  return [
    many && field("Find a Skill", draft, "search", search),
    many && !found.length && hint("No Skill has that in its name."),
    shown.length > 0 && group("Skill", "chips", chips(shown)),
    sheet && group("Attribute alone", "chips", chips(attributes), "when you lack the Skill"),
    number(sheet ? "Or type a Base Chance" : "Base Chance", ...base, "2–30", SUM),
    added.length > 0 && group("New on the sheet", "chips", chips(added)),
  ];
}
