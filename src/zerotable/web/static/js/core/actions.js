// Sending commands so that each happens once, and showing why one was refused.

import { isTemporary, pause, Refusal, reason } from "./refusal.js";
import { applyUpdate, formOf, redraw, redrawForUser, showError, state } from "./store.js";
import { api } from "./transport.js";

const RETRY_MS = [300, 1000, 2500];
const STREAM_MS = 500;
const SLOW_MS = 1000;
const TRY_AGAIN = "You are connected again. Send that again: it will count only once.";

/**
 * The last command, until it has an answer: tapping again must not roll again, even after a reload.
 * Once something else is done, the same roll is a new one.
 */
const unanswered = formOf("unanswered", () => ({
  command: "",
  key: "",
  after: 0,
  form: "",
  typed: "",
}));

/** The form that is being sent, and what is in it. */
let sending = { form: "", typed: "" };
/** The callback of the last form that was sent. @type {{form: string, next: (done: TableEvent[]) => unknown} | undefined} */
let sent;
/** The last edit that was refused for what someone else had changed. @type {{edit: string, refusal: Refusal} | undefined} */
let conflict;
/** The `seq` at which the table was last asked about the unanswered command. */
let askedAt = 0;

export const STILL_TRYING = "No answer yet. Still trying…";

export const isSending = () => sending.form !== "";
/** Whether the page shows what someone else changed, which sending the edit again replaces. */
export const isOverwriting = () => conflict?.refusal.message === state.problem;

/**
 * Run one action at a time, and show its error on the page.
 * @template T @param {() => Promise<T>} work @returns {Promise<T | undefined>}
 */
export async function attempt(work) {
  if (state.busy) return undefined;
  state.busy = true;
  showError("");
  const timer = setTimeout(() => {
    state.slow = true;
    redraw();
  }, SLOW_MS);
  try {
    return await work();
  } catch (error) {
    const outage = unanswered.command ? TRY_AGAIN : "";
    showError(reason(error), isTemporary(error) ? () => outage : undefined);
    return undefined;
  } finally {
    clearTimeout(timer);
    Object.assign(state, { busy: false, slow: false });
    redrawForUser();
  }
}

/**
 * @template {CommandType} T @template {Fields<T>} F
 * @param {T} type @param {Exactly<F, Fields<T>>} fields
 * @returns {Promise<TableEvent[] | undefined>} Nothing, if it was refused.
 */
export function act(type, fields) {
  const edit = JSON.stringify([type, /** @type {Loose} */ (fields).was]);
  const seen = isOverwriting() && conflict?.edit === edit && { was: conflict.refusal.now };
  return attempt(async () => {
    const events = await sendWithRetries(Object.assign({ type }, fields, seen)).catch((refusal) => {
      if (refusal instanceof Refusal && refusal.now !== undefined) {
        refusal.message += " Yours is still here, and sending it again replaces that.";
        conflict = { edit, refusal };
      }
      throw refusal;
    });
    const now = await tableAfter(events.at(-1)?.seq);
    unanswered.command = "";
    // Together, or a finished roll would be drawn as open in between.
    applyUpdate({ seq: now?.seq, table: now?.table, events });
    return events;
  });
}

/** The stream brings only what changed, so the whole table is read only if that is late. @param {number} [seq] */
async function tableAfter(seq) {
  const [due, behind] = [Date.now() + STREAM_MS, () => !seq || state.seq < seq];
  while (seq && behind() && state.connection === "live" && Date.now() < due) await pause(10);
  // The command has succeeded whether or not this works, and the stream will catch up.
  return behind() ? api.read().catch(() => null) : null;
}

/** randomUUID would need a secure context, which a phone on plain HTTP lacks. */
export function randomKey() {
  const parts = [...crypto.getRandomValues(new Uint32Array(6))];
  return parts.map((part) => part.toString(16).padStart(8, "0")).join("");
}

/** @param {Loose} given */
async function sendWithRetries(given) {
  const command = JSON.stringify(given);
  if (command !== unanswered.command) {
    const after = Math.max(state.seq, ...state.events.keys());
    Object.assign(unanswered, { command, key: randomKey(), after, ...sending });
  }
  for (let tries = 0; ; tries++) {
    try {
      return (await api.send(given, unanswered.key)).events;
    } catch (error) {
      if (!isTemporary(error)) unanswered.command = "";
      if (!isTemporary(error) || tries === RETRY_MS.length) throw error;
      await pause(RETRY_MS[tries]);
    }
  }
}

/**
 * A form is cleared only once its command has been carried out.
 * @param {string} form Its key. @param {() => Promise<unknown>} send
 * @param {(done: TableEvent[]) => unknown} next
 */
export async function sendForm(form, send, next) {
  if (state.busy) return;
  const about = { form, typed: JSON.stringify(state.forms[form]) };
  [sending, sent] = [about, { form, next }];
  const done = await send();
  sending = { form: "", typed: "" };
  if (done) finishForm(about, /** @type {TableEvent[]} */ (done));
}

/** A form that was edited after it was sent is kept. @param {typeof sending} about @param {TableEvent[]} done */
function finishForm({ form, typed }, done) {
  if (JSON.stringify(state.forms[form]) === typed) delete state.forms[form];
  if (sent?.form === form) sent.next(done);
  redrawForUser();
}

/** If a response was lost, ask by the command's idempotency key whether it was carried out. */
export async function checkUnanswered() {
  const { key, after } = unanswered;
  const waits = () => !state.busy && unanswered.command && unanswered.key === key;
  if (!waits() || state.seq <= Math.max(after, askedAt)) return;
  askedAt = state.seq;
  try {
    const { events } = await api.answer(key);
    if (!waits()) return;
    unanswered.command = "";
    showError("");
    finishForm(unanswered, events);
  } catch (error) {
    if (isTemporary(error)) askedAt = 0;
  }
}
