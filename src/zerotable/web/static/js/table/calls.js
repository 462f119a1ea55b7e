// A roll that is yet to be made, and what this seat can do about it.

import { act } from "../core/actions.js";
import { button, field, NUMERIC } from "../core/controls.js";
import { openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { coins, count, tag } from "../core/pieces.js";
import {
  handsAreFull,
  isGM,
  isSignal,
  mayActFor,
  seatName,
  sheetOf,
  state,
} from "../core/store.js";
import { edgeChoice } from "../doublezero/edge.js";
import { aspectsEditor, copyAspects, namedAspects } from "../signal/aspects.js";
import { turnTo } from "./focus.js";

/** @param {Call} call */
export const needsMyYes = (call) =>
  isGM() ? call.waiting_for.length > 0 : call.waiting_for.includes(state.table.you);

/** @param {Call} call */
export const isMineToRoll = (call) => call.seat === state.table.you && !call.waiting_for.length;

/** @param {Call} call */
export const waitsOnMe = (call) => isMineToRoll(call) || needsMyYes(call);

/** @param {Call} call What was called or asked for, in a line. */
export function terms(call) {
  const parts = [
    sheetOf(call.character)?.data.name,
    call.skill ?? call.attribute,
    call.use.map((trait) => trait.replace(/^\w+:/, "")).join(", "),
    call.base && `Base Chance ${call.base}`,
    call.edge && `Edge Factor ${call.edge}`,
    call.pool && count(call.pool, "die", "dice"),
    call.skillset && `Skillset ${call.skillset}`,
    ...call.against.map(({ name, rank }) => `against ${name} ${rank}`),
    call.aspects.length && `for ${call.aspects.map(({ name }) => name).join(", ")}`,
    call.expenses && `${coins(call.expenses)} expenses`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Call} call */
export function drawCall(call) {
  const mine = call.seat === state.table.you;
  const waiting = call.waiting_for.length > 0;
  const asksMe = needsMyYes(call);
  const cancel = (/** @type {string} */ verb) =>
    button(verb, () => act("cancel_call", { call: call.id }), { class: "quiet small" });
  const take = () => turnTo({ call: call.id, roll: isGM() ? null : undefined });
  return h(
    "article.card.call",
    { key: call.id, "data-call": call.id, class: waitsOnMe(call) && "urgent" },
    h("p.eyebrow", {}, status(call), " ", call.visibility !== "public" && tag(call.visibility)),
    call.label && h("p.label", {}, call.label),
    h("p.hint", {}, terms(call)),
    isMineToRoll(call) && handsAreFull() && h("p", {}, "Confirm your open roll first."),
    h(
      "div.buttons",
      {},
      asksMe &&
        button(isGM() ? "Approve" : "Agree", () => act("approve", { call: call.id }), {
          class: "primary",
        }),
      asksMe && isGM() && button("Change…", () => openApproval(call)),
      !waiting &&
        mayActFor(call.seat) &&
        !handsAreFull() &&
        button(mine ? "Roll it" : "Roll for them", take, {
          class: mine ? "primary" : "quiet small",
        }),
      asksMe ? cancel("Refuse") : (isGM() || (mine && call.asked)) && cancel("Cancel"),
    ),
  );
}

/** @param {Call} call */
export function status(call) {
  const who = call.seat_name;
  if (needsMyYes(call)) return isGM() ? `${who} asks to roll` : `${who} asks to use your trait`;
  const approvers = call.waiting_for.map(seatName).join(" and ");
  const mine = call.seat === state.table.you;
  if (approvers) return `${mine ? "Your roll" : who} waits for ${approvers}`;
  if (!mine) return `Waiting for ${who} to roll`;
  if (call.asked) return "Your roll is approved";
  return isGM() ? "Your roll is waiting" : "The GM calls for a roll";
}

/** @param {Call} call */
function openApproval(call) {
  const draft = { edge: call.edge, aspects: copyAspects(call.aspects), expenses: call.expenses };
  const changed = () =>
    isSignal()
      ? { aspects: namedAspects(draft.aspects), expenses: draft.expenses || 0 }
      : { edge: draft.edge };
  openForm(
    `Approve the roll of ${call.seat_name}`,
    "Approve",
    () =>
      isSignal()
        ? [aspectsEditor(draft), field("Expenses in ¤", draft, "expenses", NUMERIC)]
        : edgeChoice(draft, "approved-edge"),
    () => act("approve", { call: call.id, ...changed() }),
  );
}
