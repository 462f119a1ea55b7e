// Sending commands so that each happens once, and showing why one was refused.

import { ask, isPassing, reason } from "./http.js";
import { absorb, api, redraw, state } from "./store.js";

const RETRY_MS = [300, 1000, 2500];

/**
 * The key of the last command, if it got no answer: tapping again must not roll again.
 * Once something else is done, the same roll is a new one.
 */
const unanswered = new Map();

/** Its result has been seen after all. */
export const forgetUnanswered = () => unanswered.clear();

/**
 * Do one thing at a time, and put a refusal on the page.
 * @template T @param {() => Promise<T>} work @returns {Promise<T | undefined>}
 */
export async function attempt(work) {
  if (state.busy) return undefined;
  Object.assign(state, { busy: true, problem: "" });
  redraw();
  try {
    return await work();
  } catch (error) {
    state.problem = reason(error);
    return undefined;
  } finally {
    state.busy = false;
    redraw();
  }
}

/**
 * @param {string} type @param {Loose} fields
 * @returns {Promise<TableEvent[] | undefined>} Nothing, if it was refused.
 */
export function act(type, fields) {
  return attempt(async () => {
    const events = await deliver({ type, ...fields });
    const behind = state.seq < (events.at(-1)?.seq ?? Number.POSITIVE_INFINITY);
    // The command stands whether or not this works, and the stream will catch up.
    const now = behind ? await ask("GET", api).catch(() => null) : null;
    // Together, or a finished roll would be drawn as open in between.
    absorb({ seq: now?.seq, table: now?.table, events });
    return events;
  });
}

/** @param {Loose} command @returns {Promise<TableEvent[]>} */
async function deliver(command) {
  const same = JSON.stringify(command);
  // randomUUID would need a secure context, which a phone on plain HTTP lacks.
  const key = unanswered.get(same) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered.clear();
  unanswered.set(same, key);
  for (let tries = 0; ; tries++) {
    try {
      const answer = await ask("POST", `${api}/commands`, command, { "Idempotency-Key": key });
      unanswered.delete(same);
      return answer.events;
    } catch (error) {
      if (!isPassing(error)) unanswered.delete(same);
      if (!isPassing(error) || tries === RETRY_MS.length) throw error;
      await new Promise((wake) => setTimeout(wake, RETRY_MS[tries]));
    }
  }
}
