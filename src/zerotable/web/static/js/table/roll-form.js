// A roll's form belongs to what it answers, and the ticks in it to the character.

import { sendForm } from "../core/actions.js";
import { announce } from "../core/dom.js";
import { eventsInOrder, formOf, state } from "../core/store.js";
import { focus, openInPlay } from "./focus.js";

/**
 * A form whose `kept` fields start as the last one left them. All else starts blank.
 * @template {Loose} T @param {string} key @param {() => T} blank @param {string[]} kept @returns {T}
 */
export function nextForm(key, blank, kept) {
  const last = formOf(`last ${key}`, () => /** @type {Loose} */ ({}));
  const draft = formOf(key, () => ({ ...blank(), ...last }));
  for (const name of kept) last[name] = draft[name];
  return draft;
}

/** @returns {Rolling} */
export const blankRoll = () => ({ label: "", visibility: "public", dice: "" });

/** A call's status, if its events are still loaded. @param {number | undefined} id */
export const statusOf = (id) =>
  eventsInOrder().findLast(({ call }) => call?.id === id)?.call?.status;

/** A form that was sent for approval is saved, and comes back if it is refused. */
function restoreRefusedForm() {
  const { call, key, draft } = state.forms.request ?? {};
  if (!call || statusOf(call) === "pending") return;
  if (statusOf(call) === "cancelled") state.forms[key] = draft;
  delete state.forms.request;
}

/**
 * The form for a call, or else for the roll that is being opposed, or else the seat's own.
 * @template {Rolling} Draft @param {Call | undefined} call @param {() => Draft} blank
 */
export function rollForm(call, blank, kept = ["visibility"]) {
  restoreRefusedForm();
  const { request, opposing } = state.forms;
  const key = call ? `roll ${call.id}` : opposing ? "opposing" : "roll";
  const typed = call && request?.call === call.id ? { dice: request.draft.dice } : {};
  const draft =
    key === "roll" ? nextForm(key, blank, kept) : formOf(key, () => ({ ...blank(), ...typed }));
  /** @param {() => Promise<unknown>} send */
  const sending = (send) => () => {
    focus.since = state.seq;
    return sendForm(key, send, (events) => afterRolling(events.at(-1), key, draft));
  };
  return { draft, sending, visibility: (call ?? draft).visibility };
}

/** Show the result of a form that was sent. @param {TableEvent | undefined} event @param {string} key @param {Rolling} draft */
function afterRolling(event, key, draft) {
  const [made, asked] = [event?.roll, event?.type === "roll_requested"];
  if (asked) {
    state.forms.request = { call: event?.call?.id, key, draft };
    announce("Asked. Your roll waits for approval.");
  }
  openInPlay(asked ? "home" : made?.status === "open" ? "board" : "result", made?.id);
}

/**
 * What is ticked for a character, or for a seat without one. It starts as the last roll had it,
 * and in a public form as the last public roll had it.
 * @template {object} Picked @param {{seat: number, sheet?: Sheet}} roller
 * @param {Visibility} visibility @param {(roll: Loose[string]) => Picked} pickedIn
 * @returns {Picked & {secret: boolean}}
 */
export function picksOf({ seat, sheet }, visibility, pickedIn) {
  const key = sheet ? `picks ${sheet.id}` : `${seat} picks`;
  const picks = formOf(key, () => ({ ...pickedIn(undefined), secret: false, after: 0 }));
  const rolls = [...state.rolls.values()]
    .map(({ roll }) => roll)
    .filter((roll) => roll.seat === seat && roll.character === (sheet?.id ?? null))
    .sort((a, b) => b.id - a.id);
  const open = visibility === "public";
  const after = Math.max(picks.after, rolls[0]?.id ?? 0);
  if (after > picks.after || (open && picks.secret)) {
    const last = rolls.find((roll) => !open || roll.visibility === "public");
    Object.assign(picks, pickedIn(last), { after, secret: !open && last?.visibility !== "public" });
  }
  return picks;
}
