// The opponent's traits: picked from a sheet, or typed.

import { dice } from "../board/pieces.js";
import { addRow, removeRow } from "../core/controls.js";
import { h } from "../core/dom.js";
import { buttons, ranked, small } from "../core/elements.js";
import { binding, cell, group, NUMERIC, select, toggle } from "../core/fields.js";
import { GM, isGM, sheetOf, state } from "../core/store.js";
import { dataOf, traitsOf } from "./traits.js";

/** @param {{name: string, rank: number | string}} trait */
export const fromOpponent = ({ name, rank }) =>
  `+${dice(Number(rank))} from the opponent's ${name.replace(/^Concealed trait$/, "concealed trait")}`;

/** @param {Against[]} rows The rows that are filled in, as a command takes them. */
export const namedAgainst = (rows) =>
  rows
    .filter((row) => (row.name + row.rank).trim())
    .map(({ id, name, rank, character, concealed }) => {
      return { name: id ?? name, rank: id || !rank.trim() ? null : rank, character, concealed };
    });

/**
 * A call's or a prepared roll's traits as rows. One that is no longer on its sheet is typed.
 * @param {{name: string, rank: number, concealed: boolean, character?: number | null}[]} traits @returns {Against[]}
 */
export const againstRows = (traits) =>
  traits.map(({ name, rank, concealed, character = null }) => {
    const held = traitsOf(dataOf(character), "reputation", "baggage");
    const now = held.find((trait) => [trait.id, trait.name].includes(name));
    const from = now ? { id: now.id, name: now.name, character } : { name, character: null };
    return { ...from, rank: String(now?.rank ?? rank), concealed };
  });

/** @param {SignalSheet} sheet @returns {[Against, string][]} */
const onSheet = ({ id: character, seat, data }) =>
  traitsOf(data, "reputation", "baggage").map(({ id, name, rank }) => [
    // A non-player character is a secret, so its traits start concealed.
    { id, name, rank: String(rank), character, concealed: seat === GM },
    `${data.name}: ${name} ${rank}`,
  ]);

/** @param {Child} legend @param {Against[]} rows @param {(sheet: Sheet) => boolean} opposes */
export function againstEditor(legend, rows, opposes, most = Number.POSITIVE_INFINITY) {
  const fresh = /** @type {SignalSheet[]} */ (state.table.characters)
    .filter(opposes)
    .flatMap(onSheet)
    .filter(([one]) => !rows.some((row) => row.character === one.character && row.id === one.id));
  const picked = binding(
    /** @type {Against | null} */ (null),
    (trait) => trait && rows.push(trait),
  );
  const pick = select(
    ...picked,
    [[null, "Pick from a sheet…"], ...fresh],
    "Pick an opponent's trait",
  );
  const type = () => rows.push({ name: "", rank: "", character: null, concealed: false });
  const adders =
    rows.length < most && buttons(addRow("+ Type one", type), fresh.length > 0 && pick);
  const hint = isGM()
    ? "a Reputation or Baggage that adds dice"
    : "its player or the GM has to agree";
  return group(legend, "stack tight", [rows.map((row) => drawRow(rows, row)), adders], hint);
}

/** @param {Against[]} rows @param {Against} row */
function drawRow(rows, row) {
  const owner = small(` of ${sheetOf(row.character)?.data.name ?? "a removed character"}`);
  const typed = [
    cell("The opponent's trait", "Trait", row, "name"),
    cell("Its Rank", "Rank", row, "rank", NUMERIC),
  ];
  // The server takes the Rank from the sheet as it now stands.
  const now = traitsOf(dataOf(row.character), "reputation", "baggage").find(
    ({ id }) => id === row.id,
  );
  const trait = row.character ? h("span.name", ranked(row.name, now?.rank ?? "?"), owner) : typed;
  const conceal = isGM() && toggle("Conceal its name", row, "concealed");
  return h("div.against", h("div.row", trait, removeRow(rows, row, row.name)), conceal);
}
