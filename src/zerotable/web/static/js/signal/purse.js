// A character's purse, its ledger, and its marks.

import { act, attempt } from "../core/actions.js";
import { button, field, group, menu, NUMERIC, radios } from "../core/controls.js";
import { openDialog, openForm, problem } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { ask } from "../core/http.js";
import { coins, count, sum, time } from "../core/pieces.js";
import { api, isGM } from "../core/store.js";
import { sections } from "../table/editor.js";

/** @param {Sheet} sheet @returns {{reputation: string | null, name: string, marks: number}[]} */
function marksOf({ data }) {
  const onReputations = Object.entries(data.marks?.reputations ?? {});
  return [
    { reputation: null, name: "Advancement", marks: data.marks?.advancement ?? 0 },
    ...onReputations.map(([name, marks]) => ({ reputation: name, name, marks })),
  ].filter(({ marks }) => marks);
}

/** @param {Sheet} sheet */
export function drawPurse(sheet) {
  const purse = sheet.data.currency ?? 0;
  const small = { class: "quiet small" };
  const marks = marksOf(sheet).map((held) =>
    h(
      "li",
      { key: held.reputation ?? "" },
      h(
        "span.name",
        {},
        `${count(held.marks, "mark")} on ${held.name}`,
        !isGM() && h("small", {}, " for the GM to turn into Ranks"),
      ),
      isGM() && button("Turn into Ranks", () => openTurn(sheet, held), small),
    ),
  );
  return h(
    "ul.rows.purse",
    {},
    h(
      "li",
      {},
      h("span.name", {}, h("b.figure", {}, coins(purse)), purse < 0 ? " in debt" : " in the purse"),
      h(
        "span.buttons",
        {},
        button("Ledger", () => openLedger(sheet), small),
        isGM() && button("Grant or charge", () => openGrant(sheet), small),
      ),
    ),
    marks,
  );
}

/** @param {Sheet} sheet */
function openGrant(sheet) {
  const draft = { sign: "", amount: "", note: "" };
  const signs = () =>
    radios("sign", draft, "sign", [
      ["", "Grant"],
      ["-", "Charge"],
    ]);
  // Someone who picks Charge and also types the minus means one charge.
  const amount = () => (draft.sign ? `-${draft.amount.trim().replace(/^[-−]/, "")}` : draft.amount);
  openForm(
    `The purse of ${sheet.data.name}`,
    "Put it in the ledger",
    () => [
      group(h("span.unseen", {}, "Which way"), "segments", signs()),
      field("Amount in ¤", draft, "amount", { ...NUMERIC, required: true, "data-first": true }),
      field("What for", draft, "note", { placeholder: "optional" }),
    ],
    () => act("change_purse", { character: sheet.id, amount: amount(), note: draft.note }),
  );
}

/** @param {Sheet} sheet @param {ReturnType<typeof marksOf>[number]} held */
function openTurn(sheet, { reputation, name, marks }) {
  const traits = sections().flatMap(({ key, one }) =>
    Object.entries(sheet.data[key] ?? {}).map(
      ([trait, rank]) =>
        /** @type {[string, string]} */ ([`${key}:${trait}`, `${trait} ${rank} (${one})`]),
    ),
  );
  const trait = reputation ? `reputations:${reputation}` : traits[0]?.[0];
  const draft = { character: sheet.id, reputation, marks, ranks: 1, trait };
  openForm(
    `Marks on ${name}`,
    "Turn them into Ranks",
    () => [
      h("p.hint", {}, "The rules leave the rate to you."),
      menu("Trait to raise", draft, "trait", traits),
      h(
        "div.inline",
        {},
        field("Marks to spend", draft, "marks", NUMERIC),
        field("Ranks to gain", draft, "ranks", NUMERIC),
      ),
    ],
    () => act("turn_marks", draft),
  );
}

/** @param {Sheet} sheet */
async function openLedger(sheet) {
  /** @type {TableEvent[]} */
  const lines = [];
  let more = true;
  const load = () =>
    attempt(async () => {
      const before = lines.length ? `?before=${lines.at(-1)?.seq}` : "";
      const { events } = await ask("GET", `${api}/characters/${sheet.id}/ledger${before}`);
      lines.push(...events);
      more = events.length > 0 && lines.at(-1)?.seq !== sheet.id;
    });
  await load();
  const heads = ["What", "Change", "Purse"].map((head) => h("th", { scope: "col" }, head));
  openDialog(`The ledger of ${sheet.data.name}`, () =>
    h(
      "div.stack",
      {},
      h(
        "table.figures",
        {},
        h("thead", {}, h("tr", {}, heads)),
        h("tbody", {}, lines.map(ledgerLine)),
      ),
      problem(),
      more && button("Show earlier", load),
    ),
  );
}

/** @param {TableEvent} event */
function ledgerLine({ entry, roll, note, at, type }) {
  const amounts = Object.entries(entry?.amounts ?? {});
  const parts = amounts.map(([why, amount]) =>
    amounts.length > 1 ? `${why} ${coins(amount, true)}` : why,
  );
  const what =
    type === "character_given" ? `handed to ${note}` : roll ? roll.label || "a roll" : note;
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      [what, ...parts].filter(Boolean).join(" · ") || "opening",
      h("small.when", {}, time(at)),
    ),
    h("td", {}, coins(sum(amounts.map(([, amount]) => amount)), true)),
    h("td", {}, coins(entry?.balance ?? 0)),
  );
}
