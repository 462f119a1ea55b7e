// What the log lists, and which results are recent.

import { subjectOf } from "../core/store.js";

// A roll's card, or the list of prepared rolls, already shows what these did.
const UNLISTED = ["roll_confirmed", "story_told", "call_answered", "prepared_moved"];

/**
 * The log, newest first. A roll or a note is listed where it was made, in its latest state. If the
 * event that made it is not loaded, or was hidden, it is listed under its latest line instead.
 * @param {TableEvent[]} events @param {State["subjects"]} subjects
 * @returns {{seq: number, line?: TableEvent, latest?: TableEvent}[]}
 */
export function entries(events, subjects) {
  const loaded = new Set(events.map(({ seq }) => seq));
  const oldestFirst = events.flatMap((event) => {
    const [{ seq }, id] = [event, Number(subjectOf(event)?.id)];
    const latest = subjects.get(id);
    if (id === seq) return { seq, latest };
    if (latest && !loaded.has(id)) return { seq, line: event, ...(latest === event && { latest }) };
    return UNLISTED.includes(event.type) ? [] : { seq, line: event };
  });
  return oldestFirst.reverse();
}

/**
 * The ids of each roller's latest finished roll, oldest first.
 * @param {TableEvent[]} events @param {(event: RollEvent) => boolean} counts
 * @param {(event: TableEvent, unasked: boolean, result: RollEvent) => boolean} clears Whether an event
 * clears an earlier result. It is `unasked` if it is a roll that answers no call.
 */
export function latestResults(events, counts, clears) {
  /** @type {RollEvent[]} */
  let results = [];
  for (const [place, event] of /** @type {RollEvent[]} */ (events).entries()) {
    const { type, roll } = event;
    const unasked = type === "rolled" && events[place - 1]?.type !== "call_answered";
    results = results.filter((one) => type !== "session_ended" && !clears(event, unasked, one));
    if (!roll || !counts(event)) continue;
    results = results.filter(
      (one) => one.roll.seat !== roll.seat || one.roll.character !== roll.character,
    );
    if (roll.status === "done") results.push(event);
  }
  return results.map(({ roll }) => roll.id);
}
