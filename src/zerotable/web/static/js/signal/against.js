// The opponent's traits: picked from a sheet, or typed.

import { addRow, group, input, NUMERIC, removeRow, select, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ranked } from "../core/pieces.js";
import { GM, isGM, sheetOf, state } from "../core/store.js";

/** @param {Against[]} rows The rows that are filled in, as a command takes them. */
export const namedAgainst = (rows) =>
  rows
    .filter((row) => (row.name + row.rank).trim())
    .map((row) => ({ ...row, rank: row.character || !row.rank.trim() ? null : row.rank }));

/** @param {(sheet: Sheet) => boolean} opposes @returns {[Against, string][]} */
function onSheets(opposes) {
  return state.table.characters.filter(opposes).flatMap(({ id, seat, data }) =>
    [
      ["reputation", data.reputations],
      ["baggage", data.baggage],
    ].flatMap(([kind, traits]) =>
      Object.entries(traits ?? {}).map(([name, rank]) => {
        // A non-player character is a secret, so its traits start concealed.
        const row = {
          name: `${kind}:${name}`,
          rank: String(rank),
          character: id,
          concealed: seat === GM,
        };
        return /** @type {[Against, string]} */ ([row, `${data.name}: ${name} ${rank}`]);
      }),
    ),
  );
}

/**
 * @param {Child} legend @param {Against[]} rows
 * @param {(sheet: Sheet) => boolean} opposes @param {number} [most]
 */
export function againstEditor(legend, rows, opposes, most = Number.POSITIVE_INFINITY) {
  const fresh = onSheets(opposes).filter(
    ([trait]) => !rows.some((row) => row.character === trait.character && row.name === trait.name),
  );
  const picker = {
    get trait() {
      return null;
    },
    /** @param {Against | null} trait */
    set trait(trait) {
      if (trait) rows.push(trait);
    },
  };
  const adders = h(
    "div.buttons",
    {},
    fresh.length > 0 &&
      select(picker, "trait", [[null, "Pick from a sheet…"], ...fresh], {
        "aria-label": "Pick an opponent's trait",
      }),
    addRow("+ Type one", () =>
      rows.push({ name: "", rank: "", character: null, concealed: false }),
    ),
  );
  const hint = isGM()
    ? "a Reputation or Baggage that adds dice"
    : "its player or the GM has to agree";
  return group(
    legend,
    "stack tight",
    [rows.map((row) => drawRow(rows, row)), rows.length < most && adders],
    hint,
  );
}

/** @param {Against[]} rows @param {Against} row */
function drawRow(rows, row) {
  const name = row.character ? row.name.replace(/^\w+:/, "") : row.name;
  const owner = h("small", {}, ` of ${sheetOf(row.character)?.data.name ?? "a removed character"}`);
  return h(
    "div.against",
    {},
    h(
      "div.row",
      {},
      row.character
        ? h("span.name", {}, ranked(name, row.rank), owner)
        : [
            input(row, "name", {
              "aria-label": "The opponent's trait",
              placeholder: "Trait",
              maxlength: 80,
            }),
            input(row, "rank", { ...NUMERIC, "aria-label": "Its Rank", placeholder: "Rank" }),
          ],
      removeRow(rows, row, name),
    ),
    isGM() && toggle("Conceal its name", row, "concealed"),
  );
}
