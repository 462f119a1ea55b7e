// What the log lists, and which results are news.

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
 * Each other roller's latest result, newest first, since a seat last began something new.
 * Answering a call begins nothing, so it keeps the results of the whole group.
 * @param {TableEvent[]} events @param {number} you
 */
export function othersResults(events, you) {
  /** @type {Map<string, number>} */
  const latest = new Map();
  for (const [place, { type, by, call, roll }] of events.entries()) {
    const answers = events[place - 1]?.type === "call_answered";
    const calls = type === "roll_called" || type === "roll_requested";
    if (calls ? [by, call?.seat].includes(you) : type === "rolled" && by === you && !answers) {
      latest.clear();
    }
    if (type === "session_ended") latest.clear();
    const ends = (type === "rolled" || type === "roll_confirmed") && roll?.status === "done";
    if (!ends || [by, roll.seat].includes(you)) continue;
    const roller = `${roll.seat} ${roll.character}`;
    latest.delete(roller);
    latest.set(roller, roll.id);
  }
  return [...latest.values()].reverse();
}
