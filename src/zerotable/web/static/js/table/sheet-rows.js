// A sheet as rows to edit, and back. An edit is only what changed, so it undoes nobody else's.

import { nextId } from "../core/controls.js";
import { fold } from "../core/names.js";

/**
 * `was` is a row's name on the sheet, and `parent` is the id of the row that it is based on.
 * @typedef {{id: number, was?: string, name: string, rank: string, parent?: number}} Row
 * @typedef {Record<string, Row[]>} Rows
 */

/** @param {Loose} data @param {Section} section @returns {Trait[]} */
export const traitsIn = (data, { key, basedOn }) =>
  Object.entries(data[key] ?? {}).map(([name, rank]) => ({ name, rank, ...basedOn?.read(rank) }));

/** @param {Rows} rows @param {Section} section */
export const parentsOf = (rows, { basedOn }) => (basedOn ? rows[basedOn.section.key] : []);

/** @param {Rows} rows @param {Section} section @param {Partial<Trait>} [trait] */
export function appendRow(rows, section, { name = "", rank, parent } = {}) {
  const [list, parents] = [rows[section.key], parentsOf(rows, section)];
  const under = parents.find((row) => (parent ? row.name === parent : row.rank)) ?? parents[0];
  list.push({ id: nextId(list), was: name, name, rank: `${rank ?? ""}`, parent: under?.id });
}

/** @param {Section[]} sections @param {Loose} [data] Without it, a new character's rows. */
export function rowsOf(sections, data) {
  /** @type {Rows} */
  const rows = {};
  for (const section of sections) {
    rows[section.key] = [];
    const [traits, fixed = []] = [data ? traitsIn(data, section) : [], section.fixed];
    const lacking = fixed.filter((usual) => !traits.some(({ name }) => fold(name) === fold(usual)));
    const unrated = lacking.slice(0, fixed.length - traits.length).map((name) => ({ name }));
    for (const trait of data || section.fixed ? [...traits, ...unrated] : [{}]) {
      appendRow(rows, section, trait);
    }
  }
  return rows;
}

/** @param {Row[]} list */
const filled = (list) => list.filter((row) => row.name.trim() || row.rank.trim());

/** Without the rows that every sheet starts with, where they have no number. @param {Section[]} sections @param {Rows} rows @returns {Rows} */
export const rated = (sections, rows) =>
  Object.fromEntries(
    sections.map(({ key, fixed }) => [key, rows[key].filter((row) => !fixed || row.rank.trim())]),
  );

/** What a command could not carry, such as two rows with one name. @param {Section[]} sections @param {Rows} rows */
export function validate(sections, rows) {
  for (const section of sections) {
    const list = filled(rows[section.key]);
    for (const row of list) {
      if (!row.name.trim()) return "A row has a number and no name.";
      if (list.find(({ name }) => name === row.name) !== row)
        return `"${row.name}" is there twice.`;
      if (section.basedOn && !parentsOf(rows, section).some(({ id }) => id === row.parent)) {
        return `"${row.name}" adds to its ${section.basedOn.section.one}, so give that a number too.`;
      }
    }
  }
  return "";
}

/**
 * @param {Section[]} sections @param {Rows} rows
 * @param {Rows} [before] The rows as the editor opened. Without them, `changes` is a whole sheet.
 */
export function difference(sections, rows, before) {
  /** @type {Record<"renames" | "changes" | "known", Loose>} */
  const { renames, changes, known } = { renames: {}, changes: {}, known: {} };
  for (const section of sections) {
    const [list, old] = [filled(rows[section.key]), before?.[section.key] ?? []];
    const written = (/** @type {Row} */ { rank, parent }) => {
      const under = parentsOf(rows, section).find(({ id }) => id === parent);
      return section.basedOn?.write(under?.name ?? "", rank) ?? rank;
    };
    const changed = list.flatMap((row) => {
      const earlier = old.find(({ was }) => was === row.was);
      if (earlier?.rank === row.rank && earlier.parent === row.parent) return [];
      return [[row.name, earlier ? changedPart(written(row), written(earlier)) : written(row)]];
    });
    const names = old.map(({ name }) => [name, list.find(({ was }) => was === name)?.name ?? null]);
    renames[section.key] = Object.fromEntries(names.filter(([was, name]) => was !== name));
    changes[section.key] = Object.fromEntries(changed);
    known[section.key] = old.map(({ name }) => name);
  }
  return { renames, changes, known };
}

/** A Rank, or those parts of a Skill that differ. @param {Loose[string]} now @param {Loose[string]} was */
const changedPart = (now, was) =>
  typeof now === "string"
    ? now
    : Object.fromEntries(Object.entries(now).filter(([key, value]) => value !== was[key]));
