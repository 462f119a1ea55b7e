// A roll that is yet to be made, and what this seat can do about it.

import { act } from "../core/actions.js";
import { button, minor } from "../core/controls.js";
import { openForm, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, eyebrow, hint } from "../core/elements.js";
import { isGM, isMine, mayActFor, mustConfirmFirst, seatName, state } from "../core/store.js";
import { openInPlay } from "./focus.js";
import { game } from "./game.js";
import { privacyTag } from "./rolling.js";

/** @param {Call} call */
const needsMyApproval = (call) =>
  isGM() ? call.waiting_for.length > 0 : call.waiting_for.includes(state.table.you);

/** @param {Call} call */
export const isMineToRoll = (call) => isMine(call) && !call.waiting_for.length;

/** @param {Call} call */
export const waitsOnMe = (call) =>
  isMineToRoll(call) || needsMyApproval(call) || Boolean(game.questionFor?.(call));

/** @param {Call} call */
export function drawCall(call) {
  return h(
    "article.card.call.stack",
    { key: call.id, "data-call": call.id, class: waitsOnMe(call) && "urgent" },
    eyebrow(status(call), " ", privacyTag(call)),
    call.label && h("p.label", call.label),
    hint(state.table.call_terms[call.id]),
    isMineToRoll(call) && mustConfirmFirst() && h("p", "Confirm your open roll first."),
    buttons(actions(call)),
  );
}

/** @param {Call} call */
function actions(call) {
  const [mine, asksMe] = [isMine(call), needsMyApproval(call)];
  const approve = () => act("approve", { call: call.id });
  const take = () => openInPlay({ call: call.id, roll: isGM() ? null : undefined });
  const cancel = () => act("cancel_call", { call: call.id });
  const ready = !call.waiting_for.length && mayActFor(call.seat) && !mustConfirmFirst();
  return [
    game.questionFor?.(call)?.actions,
    asksMe && button(isGM() ? "Approve" : "Agree", approve, "primary"),
    asksMe && isGM() && button("Change…", () => openApproval(call.id)),
    ready && (mine ? button("Roll it", take, "primary") : minor("Roll for them", take)),
    (asksMe || isGM() || (mine && call.asked)) && minor(asksMe ? "Refuse" : "Cancel", cancel),
  ];
}

/** @param {number} id */
function openApproval(id) {
  const call = state.table.calls.find((one) => one.id === id && needsMyApproval(one));
  if (!call) return;
  const title = `Approve the roll of ${call.seat_name}`;
  openForm({ title, verb: "Approve", key: `approve ${id}`, ...game.approval(call) });
}
reopeners.approve = openApproval;

/** @param {Call} call */
export function status(call) {
  const [who, question] = [call.seat_name, game.questionFor?.(call)];
  if (question) return question.status;
  if (needsMyApproval(call))
    return isGM() ? `${who} asks to roll` : `${who} asks to use your trait`;
  const approvers = call.waiting_for.map(seatName).join(" and ");
  if (approvers) return `${isMine(call) ? "Your roll" : who} waits for ${approvers}`;
  if (!isMine(call)) return `Waiting for ${who} to roll`;
  if (call.asked) return "Your roll is approved";
  return isGM() ? "Your roll is waiting" : "The GM calls for a roll";
}
