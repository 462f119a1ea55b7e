// A sheet's traits, and which of them go into a pool.

import { GM, sheetOf, state } from "../core/store.js";

/** Each kind of trait, and the key under which a sheet lists it. */
const KEYS = /** @type {const} */ ({
  attribute: "attributes",
  behavior: "behaviors",
  reputation: "reputations",
  equipment: "equipment",
  baggage: "baggage",
  skillset: "skillsets",
});

/** @param {string} word */
const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const SECTIONS = Object.entries(KEYS).map(([kind, key]) => {
  return { key, one: capital(kind), plural: capital(key) };
});

export const NO_SKILLSET = "none";

export const setup = () => /** @type {SignalSetup} */ (state.table.setup);

/** @param {number | null} character */
export const dataOf = (character) =>
  /** @type {SignalSheet | undefined} */ (sheetOf(character))?.data;

/** @param {number | null} character */
export const reputationsOf = (character) => Object.keys(dataOf(character)?.reputations ?? {});

/** `id` is how a command names a trait. @param {SignalSheet["data"] | undefined} data @param {(keyof typeof KEYS)[]} kinds */
export const traitsOf = (data, ...kinds) =>
  kinds.flatMap((kind) => {
    const ranks = Object.entries(data?.[KEYS[kind]] ?? {});
    return ranks.map(([name, rank]) => ({ id: `${kind}:${name}`, kind, name, rank }));
  });

/** A trait that has a price is ticked for one roll at a time. @param {string[]} extras */
export function unpaid(extras) {
  const kinds = extras.map((id) => id.split(":")[0]);
  const isFirst = (/** @type {number} */ place) => kinds.indexOf(kinds[place]) === place;
  return extras.filter((_, place) => isFirst(place) || !setup().rulings.extra_trait_cost);
}

/** What a roll was made of. Before the first, the Skillset is yet to be chosen. @param {SignalRoll} [roll] @returns {Picks} */
export function pickedIn(roll) {
  const rolled = (/** @type {string[]} */ ...kinds) =>
    roll?.sources.filter(({ kind }) => kinds.includes(kind)) ?? [];
  const ids = (/** @type {string[]} */ ...kinds) =>
    rolled(...kinds).map(({ kind, name }) => `${kind}:${name}`);
  const [[attribute = ""], [behavior = ""]] = [ids("attribute"), ids("behavior")];
  const skillset = roll?.skillset_name ? `skillset:${roll.skillset_name}` : NO_SKILLSET;
  return {
    attribute,
    behavior,
    skillset: roll ? skillset : "",
    extras: unpaid(ids("reputation", "equipment")),
    pool: String(rolled("plain")[0]?.dice ?? ""),
    rank: String(roll?.skillset || ""),
  };
}

/** The most dice and groups that cost nothing: what a player would use if it all applied. @param {SignalSheet} [sheet] @returns {Picks} */
export function strongest(sheet) {
  const best = (/** @type {keyof typeof KEYS} */ kind) =>
    traitsOf(sheet?.data, kind).sort((a, b) => b.rank - a.rank)[0]?.id ?? "";
  const extras = [best("reputation"), best("equipment")].filter(Boolean);
  const [attribute, behavior, skillset] = [best("attribute"), best("behavior"), best("skillset")];
  return { ...pickedIn(), attribute, behavior, skillset, extras };
}

/** The pick of one kind, if it is still on the sheet, or else the only one there is. @param {Picks} picks @param {SignalSheet} sheet @param {"attribute" | "behavior" | "skillset"} kind */
export function pickOf(picks, { data }, kind) {
  const all = traitsOf(data, kind);
  const only = all.length === 1 && picks[kind] !== NO_SKILLSET ? all[0] : undefined;
  return all.find(({ id }) => id === picks[kind]) ?? only;
}

/** A non-player character rolls without a kind of trait that it has none of. @param {SignalSheet} sheet @param {"attribute" | "behavior"} kind */
export const needs = ({ seat, data }, kind) => seat !== GM || traitsOf(data, kind).length > 0;

/** The traits that show as ticked, in the order in which they are paid for. @param {Picks} picks @param {SignalSheet} sheet */
export function ticked(picks, sheet) {
  const present = traitsOf(sheet.data, "reputation", "equipment");
  const extras = picks.extras.map((id) => present.find((trait) => trait.id === id));
  const kinds = /** @type {const} */ (["attribute", "behavior", "skillset"]);
  const [attribute, behavior, skillset] = kinds.map((kind) => pickOf(picks, sheet, kind));
  const lacking =
    (!attribute && needs(sheet, "attribute")) || (!behavior && needs(sheet, "behavior"));
  return lacking ? [] : [attribute, behavior, ...extras, skillset].filter((trait) => !!trait);
}

/** As a command takes it. Null until it is enough to roll. @param {Picks} picks @param {SignalSheet} [sheet] */
export function chosen(picks, sheet) {
  if (!sheet) return picks.pool.trim() ? { pool: picks.pool, skillset: picks.rank || 0 } : null;
  const use = ticked(picks, sheet).map(({ id }) => id);
  return use.length ? { character: sheet.id, use } : null;
}
