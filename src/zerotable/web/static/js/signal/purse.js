// A character's purse and marks.

import { coins } from "../board/pieces.js";
import { sum } from "../board/tally.js";
import { act } from "../core/actions.js";
import { minor } from "../core/controls.js";
import { openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, count, hint, small, unseen } from "../core/elements.js";
import { FIRST, field, menu, NUMERIC, number, segments } from "../core/fields.js";
import { isGM } from "../core/store.js";
import { traitsIn } from "../table/sheet-rows.js";
import { openLedger } from "./ledger.js";
import { SECTIONS } from "./traits.js";

/** For the list of characters. @param {SignalSheet} sheet */
export function describePurse({ data: { currency, marks } }) {
  const waiting = sum([marks?.advancement ?? 0, ...Object.values(marks?.reputations ?? {})]);
  return [currency !== undefined && coins(currency), waiting > 0 && count(waiting, "mark")];
}

/** @param {SignalSheet} sheet */
export function drawPurse(sheet) {
  const { currency = 0, marks } = sheet.data;
  const held = [h("b.figure", coins(currency)), currency < 0 ? " in debt" : " in the purse"];
  const grant = isGM() && minor("Grant or charge", () => openGrant(sheet));
  return h(
    "ul.rows.well.purse",
    { still: true },
    h(
      "li",
      h("span.name.clip", held),
      buttons(
        minor("Ledger", () => openLedger(sheet)),
        grant,
      ),
    ),
    drawMarks(sheet, null, marks?.advancement),
    Object.entries(marks?.reputations ?? {}).map((on) => drawMarks(sheet, ...on)),
  );
}

/** @param {SignalSheet} sheet @param {string | null} reputation Null for Advancement. */
function drawMarks(sheet, reputation, marks = 0) {
  if (!marks) return null;
  const what = `${count(marks, "mark")} on ${reputation ?? "Advancement"}`;
  const name = h("span.name.two-lines", what, !isGM() && small(" for the GM to turn into Ranks"));
  const turn = isGM() && minor("Turn into Ranks", () => openTurn(sheet, reputation, marks));
  return h("li", { key: reputation }, name, turn);
}

/** @param {SignalSheet} sheet */
function openGrant(sheet) {
  openForm({
    title: `The purse of ${sheet.data.name}`,
    verb: "Put it in the ledger",
    draft: { sign: "", typed: "", note: "" },
    fields: (draft) => [
      segments(unseen("Which way"), draft, "sign", { "": "Grant", "-": "Charge" }),
      field("Amount in ¤", draft, "typed", { ...NUMERIC, required: true, ...FIRST }),
      field("What for", draft, "note", { placeholder: "optional" }),
    ],
    send: ({ sign, typed, note }) => {
      // Someone who picks Charge and also types the minus means one charge.
      const amount = sign ? `-${typed.trim().replace(/^[-−]/, "")}` : typed;
      return act("change_purse", { character: sheet.id, amount, note });
    },
  });
}

/** @param {SignalSheet} sheet @param {string | null} reputation @param {number} marks */
function openTurn({ id, data }, reputation, marks) {
  const traits = SECTIONS.flatMap((kind) =>
    traitsIn(data, kind).map((one) => ({ ...kind, ...one })),
  );
  /** @type {[string, string][]} */
  const choices = traits.map((t) => [`${t.key}:${t.name}`, `${t.name} ${t.rank} (${t.one})`]);
  const trait = reputation ? `reputations:${reputation}` : choices[0]?.[0];
  openForm({
    title: `Marks on ${reputation ?? "Advancement"}`,
    verb: "Turn them into Ranks",
    draft: { character: id, reputation, marks, ranks: 1, trait },
    fields: (draft) => [
      hint("The rules leave the rate to you."),
      menu("Trait to raise", draft, "trait", choices),
      h(
        "div.stack.tight",
        number("Marks to spend", draft, "marks"),
        number("Ranks to gain", draft, "ranks"),
      ),
    ],
    send: (draft) => act("turn_marks", draft),
  });
}
