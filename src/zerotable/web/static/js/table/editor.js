// Making and editing a character. An edit sends only what changed, so it undoes nobody else's.

import { act } from "../core/actions.js";
import { addRow, field, group, input, NUMERIC, removeRow, select } from "../core/controls.js";
import { openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { isSignal, opening, redraw, state } from "../core/store.js";

/**
 * @typedef {{key: Section | "skills", one: string, plural: string, hint: string}} Kind
 * @typedef {{id: number, was?: string, name: string, rank: string, attribute?: Row}} Row
 * @typedef {Record<string, Row[]>} Rows
 */

/** @type {Kind[]} */
const SIGNAL = [
  { key: "attributes", one: "Attribute", plural: "Attributes", hint: "one goes in every roll" },
  { key: "behaviors", one: "Behavior", plural: "Behaviors", hint: "one goes in every roll" },
  {
    key: "reputations",
    one: "Reputation",
    plural: "Reputations",
    hint: "add dice where they apply",
  },
  { key: "equipment", one: "Equipment", plural: "Equipment", hint: "adds dice where it applies" },
  { key: "baggage", one: "Baggage", plural: "Baggage", hint: "gives dice to opponents" },
  { key: "skillsets", one: "Skillset", plural: "Skillsets", hint: "keep more groups" },
];
/** @type {Kind[]} */
const DOUBLEZERO = [
  { key: "attributes", one: "Attribute", plural: "Attributes", hint: "each rated 1 to 15" },
  { key: "skills", one: "Skill", plural: "Skills", hint: "each with its Attribute, rated 1 to 15" },
];

export const sections = () => (isSignal() ? SIGNAL : DOUBLEZERO);

let nextId = 0;

/** @param {Partial<Row>} [given] @returns {Row} */
const newRow = (given) => ({ id: nextId++, name: "", rank: "", ...given });

/** @param {Sheet} [sheet] */
function rowsOf(sheet) {
  /** @type {Rows} */
  const rows = {};
  for (const { key } of sections()) {
    rows[key] = Object.entries(sheet?.data[key] ?? {}).map(([name, value]) =>
      newRow({
        was: name,
        name,
        rank: String(value.rating ?? value),
        attribute: rows.attributes?.find((row) => row.name === value.attribute),
      }),
    );
    if (!sheet)
      rows[key].push(newRow({ attribute: key === "skills" ? rows.attributes[0] : undefined }));
    if (!sheet && !isSignal() && key === "attributes") {
      rows[key] = opening.default_attributes.map((name) => newRow({ name }));
    }
  }
  return rows;
}

/** @param {Row} row */
const isBlank = (row) => !row.name.trim() && !row.rank.trim();

/** @param {Row} row */
const ranking = (row) =>
  row.attribute ? { attribute: row.attribute.name, rating: row.rank } : row.rank;

/** An object would silently keep only one of two rows with the same name. @param {Rows} rows */
function repeated(rows) {
  const names = Object.values(rows).map((list) =>
    list.filter((row) => !isBlank(row)).map((row) => row.name),
  );
  return names.flatMap((list) => list.filter((name, place) => list.indexOf(name) < place))[0];
}

/** @param {Rows} rows @param {Map<Row, Row & {section: string}>} before The rows as the editor opened. */
function difference(rows, before) {
  /** @type {{renames: Loose, changes: Loose}} */
  const edit = { renames: {}, changes: {} };
  for (const [key, all] of Object.entries(rows)) {
    const list = all.filter((row) => !isBlank(row));
    const changed = list.filter((row) => {
      const old = before.get(row);
      return old?.rank !== row.rank || old.attribute !== row.attribute;
    });
    const gone = [...before].filter(([row, old]) => old.section === key && !list.includes(row));
    const renamed = list.filter((row) => row.was && row.was !== row.name);
    edit.renames[key] = Object.fromEntries(renamed.map((row) => [row.was, row.name]));
    edit.changes[key] = Object.fromEntries([
      ...gone.map(([row]) => [row.was, null]),
      ...changed.map((row) => [row.name, ranking(row)]),
    ]);
  }
  return edit;
}

/** @param {Sheet} [sheet] @param {number} [seat] Whose a new character is. */
export function openEditor(sheet, seat) {
  const draft = { name: sheet?.data.name ?? "", currency: "" };
  const rows = rowsOf(sheet);
  const before = new Map(
    Object.entries(rows).flatMap(([key, list]) =>
      list.map((row) => [row, { ...row, section: key }]),
    ),
  );
  const send = async () => {
    const twice = repeated(rows);
    if (twice !== undefined) {
      state.problem = twice ? `"${twice}" is there twice.` : "A row has a number and no name.";
      return redraw();
    }
    if (sheet) {
      const { renames, changes } = difference(rows, before);
      if (draft.name !== sheet.data.name) changes.name = draft.name;
      return act("edit_character", { character: sheet.id, renames, changes });
    }
    const lists = Object.entries(rows).map(([key, list]) => [
      key,
      Object.fromEntries(
        list.filter((row) => !isBlank(row)).map((row) => [row.name, ranking(row)]),
      ),
    ]);
    const purse = isSignal() ? { currency: draft.currency || 0 } : {};
    return act("create_character", {
      seat,
      sheet: { name: draft.name, ...purse, ...Object.fromEntries(lists) },
    });
  };
  openForm(
    sheet ? `Edit ${sheet.data.name}` : "New character",
    "Save",
    () => [
      field("Name", draft, "name", { required: true, maxlength: 80, "data-first": !sheet }),
      !sheet &&
        isSignal() &&
        h("div.inline", {}, field("Purse in ¤", draft, "currency", { ...NUMERIC, placeholder: 0 })),
      sections().map((kind) => drawSection(kind, rows)),
    ],
    send,
  );
}

/** @param {Kind} kind @param {Rows} rows */
function drawSection({ key, one, plural, hint }, rows) {
  const list = rows[key];
  const fixed = !isSignal() && key === "attributes";
  const number = isSignal() ? "Rank" : "Rating";
  const drawRow = (/** @type {Row} */ row, /** @type {number} */ place) => {
    const which = `${one} ${place + 1}`;
    const attributes = rows.attributes.map(
      (other) => /** @type {[Row, string]} */ ([other, other.name]),
    );
    return h(
      "div.row",
      { key: row.id, class: row.attribute && "skill" },
      input(row, "name", { "aria-label": `${which}: name`, placeholder: "Name", maxlength: 80 }),
      row.attribute &&
        select(row, "attribute", attributes, { "aria-label": `${which}: Attribute` }),
      input(row, "rank", { ...NUMERIC, "aria-label": `${which}: ${number}`, placeholder: number }),
      !fixed && removeRow(list, row, row.name),
    );
  };
  const add = () =>
    list.push(newRow({ attribute: key === "skills" ? rows.attributes[0] : undefined }));
  return group(plural, "stack tight", [list.map(drawRow), !fixed && addRow(`+ ${one}`, add)], hint);
}
