// Every change to a character's purse, newest first.

import { coins } from "../board/pieces.js";
import { sum } from "../board/tally.js";
import { button } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { hint, refused, time } from "../core/elements.js";
import { Query } from "../core/query.js";
import { eventsInOrder } from "../core/store.js";
import { api } from "../core/transport.js";

const HEADS = ["What", "Change", "Purse"];

/** @param {Sheet} sheet */
export function openLedger({ id, data }) {
  const ledger = new Query((/** @type {number} */ pages) => read(id, pages));
  let pages = 1;
  openDialog(`The ledger of ${data.name}`, () => {
    const latest = eventsInOrder().findLast(({ entry }) => entry?.character === id);
    const { answer, problem } = ledger.request(pages, latest?.seq);
    if (!answer) return problem ? refused(problem) : hint("Fetching the ledger…");
    const heads = HEADS.map((head) => h("th", { scope: "col" }, head));
    return [
      h("table.figures", h("thead", h("tr", heads)), h("tbody", answer.lines.map(drawLine))),
      answer.more && button("Show earlier", () => pages++),
    ];
  });
}

/** @param {number} character @param {number} pages */
async function read(character, pages) {
  /** @type {TableEvent[]} */
  const lines = [];
  let more = true;
  for (let page = 0; more && page < pages; page++) {
    const { events } = await api.ledger(character, lines.at(-1)?.seq);
    lines.push(...events);
    more = events.length > 0 && lines.at(-1)?.seq !== character;
  }
  return { lines, more };
}

/** @param {TableEvent} event */
function drawLine({ seq, entry, ledger, at }) {
  const cause = h("th", { scope: "row" }, ledger, h("small.when", time(at)));
  const change = h("td", coins(sum(Object.values(entry?.amounts ?? {})), true));
  return h("tr", { key: seq }, cause, change, h("td", coins(entry?.balance ?? 0)));
}
