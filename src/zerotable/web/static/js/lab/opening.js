// Opens the lab on its address, on its table's rules, or on the rules that it was started with.

import { h } from "../core/dom.js";
import { hint, refused } from "../core/elements.js";
import { isTemporary, Refusal, reason } from "../core/refusal.js";
import { labAddress, labApi } from "../core/transport.js";
import { readAddress, whatIfIn } from "./address.js";
import { lab, ownTable, rulesIn, theGame } from "./state.js";

/** More than any question has. Each part of a refused link costs a request. */
const MOST_PARTS = 60;

/** @param {string} address @returns {Promise<LabParams>} */
export async function paramsFor(address) {
  if (address) {
    const { question, vary, aims } = readAddress(address);
    const { query } = await labApi.read(whatIfIn(address));
    const params = { ...readAddress(query), question, vary, aims };
    const { tabs, name } = theGame(params.game);
    if (!question || tabs.some(({ id }) => id === question)) return params;
    throw new Error(`No question "${question.slice(0, 80)}" is asked about ${name}.`);
  }
  const table = ownTable();
  const start = readAddress(theGame(table?.game ?? "signal").start);
  if (!table) return start;
  const values = rulesIn(table.rulings, theGame(start.game));
  return { ...start, values, pinned: { ...values } };
}

/** The parts of a refused link that open together. @param {string[]} parts */
async function validParts(parts) {
  /** @type {Set<string>} */
  const valid = new Set();
  // One part can depend on a later one, as a high success total does on Tier 2's.
  for (let before = -1; before < valid.size; ) {
    before = valid.size;
    for (const part of parts.filter((it) => !valid.has(it))) {
      try {
        await paramsFor([...valid, part].join("&"));
        valid.add(part);
      } catch (error) {
        if (isTemporary(error) || (error instanceof Refusal && error.code === "too_fast"))
          return [];
      }
    }
  }
  return [...valid];
}

/** Why a link did not open, and what to try next. @param {unknown} error @param {string[]} parts */
export async function drawBadLink(error, parts) {
  const valid = lab.games.length && parts.length <= MOST_PARTS ? await validParts(parts) : [];
  const bad = parts.filter((part) => !valid.includes(part)).join(", ");
  const card = [
    h("h1", "The lab cannot open this link"),
    refused(reason(error)),
    valid.length > 0 && [
      h("a.button.primary", { href: labAddress(valid.join("&")) }, "Open the rest of the link"),
      bad && hint(`That leaves out ${bad.slice(0, 200)}`),
    ],
    h("a.button", { href: labAddress() }, "Open the lab afresh"),
  ];
  return h("main.page.narrow", h("section.card.stack.centred", card));
}
