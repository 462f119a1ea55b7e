// Making and editing a character.

import { act } from "../core/actions.js";
import { addRow, button, removeRow } from "../core/controls.js";
import { openForm, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, hint } from "../core/elements.js";
import {
  binding,
  cell,
  field,
  group,
  menu,
  NAME,
  NUMERIC,
  radios,
  select,
} from "../core/fields.js";
import { Query } from "../core/query.js";
import { GM, mayActFor, seatChoices, sheetOf, showError, state } from "../core/store.js";
import { api } from "../core/transport.js";
import { game } from "./game.js";
import { appendRow, difference, parentsOf, rated, rowsOf, validate } from "./sheet-rows.js";

/** @typedef {import("./sheet-rows.js").Rows} Rows */
/** @typedef {{name: string, rows: Rows, start: Loose, from?: string, given?: string, owner?: number}} Draft */

const starters = new Query(() => api.starters());
let openings = 0;

/** Call where the editor can be opened, so that its hints do not arrive late and move its fields. */
export const loadStarters = () => starters.request(null, [openings, state.table.setup]);

reopeners.character = (seat, id) => mayActFor(seat) && openEditor(sheetOf(id), seat);

/** @param {Sheet} [sheet] @param {number} [seat] Whose it is. */
export function openEditor(sheet, seat = sheet?.seat ?? state.table.you) {
  const { sections } = game;
  // A non-player character has only what it needs, even once it is handed to a player.
  const isPartial = (/** @type {number} */ owner) =>
    owner === GM || Boolean(/** @type {Loose} */ (sheet?.data)?.partial);
  const currentDraft = () => {
    const data = sheet && (sheetOf(sheet.id) ?? sheet).data;
    const opened = {
      name: data?.name ?? "",
      rows: data ? rowsOf(sections, data) : blankRows(seat),
    };
    return { ...opened, before: data && opened, start: /** @type {Loose} */ ({}), owner: seat };
  };
  openings++;
  openForm({
    title: sheet ? `Edit ${sheet.data.name}` : "New character",
    verb: "Save",
    key: `character ${seat} ${sheet?.id ?? 0}`,
    draft: currentDraft,
    fields: (draft) => {
      const { answer } = loadStarters();
      const { owner = seat } = draft;
      const partial = isPartial(owner);
      const unused = sections.filter(({ key }) => partial && !draft.rows[key].length);
      return [
        field("Name", draft, "name", { required: true, ...NAME, "data-first": !sheet }),
        !sheet && seat === GM && state.table.seats.length > 1 && drawOwner(draft),
        !sheet && drawStarters(draft, answer, owner),
        !sheet && (!partial || "currency" in draft.start) && game.drawStart?.(draft.start),
        owner === GM && hint("Fill in only what you will roll, or use against the players."),
        sections.map((kind) => !unused.includes(kind) && drawSection(kind, draft.rows, answer)),
        unused.length > 0 && buttons(unused.map((kind) => firstRowButton(kind, draft.rows))),
      ];
    },
    send: async ({ name, rows, before, start, owner = seat }) => {
      const kept = (/** @type {Rows} */ all) => (isPartial(owner) ? rated(sections, all) : all);
      const fault = validate(sections, kept(rows));
      if (fault) return showError(fault);
      const edit = difference(sections, kept(rows), before && kept(before.rows));
      if (name !== before?.name) edit.changes.name = name;
      if (sheet && before) {
        const was = { ...difference(sections, kept(before.rows)).changes, name: before.name };
        return act("edit_character", { character: sheet.id, ...edit, was });
      }
      const given = Object.fromEntries(Object.entries(start).filter(([, typed]) => typed));
      return act("create_character", { seat: owner, sheet: { ...edit.changes, ...given } });
    },
  });
}

/** @param {number} owner */
const blankRows = (owner) => ({
  ...rowsOf(game.sections, {}),
  ...rowsOf(owner === GM ? game.sections.slice(0, 1) : game.sections),
});

/** What is typed stays, and a player's sheet gains the rows that it needs. @param {Draft} draft */
function drawOwner(draft) {
  const pick = (/** @type {number} */ owner) => {
    draft.owner = owner;
    for (const [key, blank] of Object.entries(blankRows(owner))) {
      if (!draft.rows[key].length) draft.rows[key] = blank;
    }
  };
  return menu(
    "For",
    ...binding(draft.owner ?? GM, pick),
    seatChoices("Me, hidden from the players"),
  );
}

/** @param {Draft} draft @param {Schemas["Starters"] | null} known @param {number} seat */
function drawStarters(draft, known, seat) {
  const sheets = known ? [...(seat === GM ? [] : known.offered), known.example] : [];
  const key = (/** @type {number} */ place) => `${place} ${sheets[place].name}`;
  /** @type {Choice[]} */
  const choices = sheets.map((data, place) => [
    key(place),
    `${data.name} (${data === known?.example ? "example" : "from the GM"})`,
  ]);
  const take = (/** @type {string} */ from) => {
    /** @type {Loose | undefined} */
    const data = sheets.find((_, place) => key(place) === from);
    if (!draft.name.trim() || draft.name === draft.given) draft.name = data?.name ?? "";
    Object.assign(draft, {
      from,
      given: data?.name,
      rows: data ? rowsOf(game.sections, data) : blankRows(seat),
      start: data ? { currency: data.currency, notes: data.notes } : {},
    });
  };
  const chips = radios(...binding(draft.from ?? "", take, "from"), [["", "Blank"], ...choices]);
  return group("Start from", "chips", chips, "replaces what is below");
}

/** @param {Section} section @param {Rows} rows */
function firstRowButton(section, rows) {
  const add = () => {
    appendRow(rows, section);
    const cell = /** @type {"input"} */ (`[list="names-${section.key}"]`);
    requestAnimationFrame(() => document.querySelector(cell)?.focus());
  };
  return button(`+ ${section.one}`, add, "quiet");
}

/** @param {Section} section @param {Rows} rows @param {Schemas["Starters"] | null} known */
function drawSection(section, rows, known) {
  const { key, one, plural, fixed, basedOn } = section;
  /** @type {Choice[]} */
  const parents = parentsOf(rows, section).map(({ id, name }) => [id, name]);
  const id = `names-${key}`;
  const drawn = rows[key].map((row, place) => {
    const which = `${one} ${place + 1}`;
    return h(
      "div.row",
      { key: row.id, class: basedOn && "with-parent" },
      cell(`${which}: name`, "Name", row, "name", { ...NAME, list: id }),
      basedOn && select(row, "parent", parents, `${which}: ${basedOn.section.one}`),
      cell(`${which}: ${game.rankWord}`, game.rankWord, row, "rank", NUMERIC),
      !fixed && removeRow(rows[key], row, row.name),
    );
  });
  const fresh = known?.names[key]?.filter((name) => !rows[key].some((row) => row.name === name));
  const options = fresh?.map((value) => h("option", { key: value, value }));
  const add = !fixed && addRow(`+ ${one}`, () => appendRow(rows, section));
  const parts = [hint(known?.meanings[key]), drawn, add, h("datalist", { id }, options)];
  return group(plural, "stack tight", parts);
}
