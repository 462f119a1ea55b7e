import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addEvents,
  eventsInOrder,
  state,
} from "../../../src/zerotable/web/static/js/core/store.js";
import { entries } from "../../../src/zerotable/web/static/js/table/entries.js";

/** The log, newest first: a card as its id, a line as its type, and a fold as its `seq`s. */
function logOf(...log) {
  state.events = new Map();
  addEvents(log.map(([seq, type, parts]) => ({ seq, type, ...parts })));
  return entries(eventsInOrder(), state.subjects).map(
    ({ seq, line, folded }) => folded?.map((event) => event.seq) ?? line?.type ?? seq,
  );
}

const joined = (seq) => [seq, "seat_joined", { seat: { id: seq } }];
const edited = (seq, type = "character_edited") => [seq, type, { character: { id: 1 } }];
const rolled = (seq, type = "rolled", id = seq) => [seq, type, { roll: { id } }];
const called = (seq, type = "roll_called", id = seq) => [seq, type, { call: { id } }];
const answered = (seq, id) => called(seq, "call_answered", id);

test("a run of seats, settings, sheets and prepared rolls is one fold, with the newest first", () => {
  const settings = [2, "table_changed", { setup: {} }];
  const prepared = [4, "roll_prepared", { prepared: { id: 4 } }];
  assert.deepEqual(logOf(joined(1), settings, edited(3), prepared), [[4, 3, 2, 1]]);
});

test("a fold keeps its key as it grows, so one that is open stays open", () => {
  const keys = (...seqs) =>
    entries(
      seqs.map((seq) => ({ seq, type: "seat_joined" })),
      new Map(),
    ).map(({ seq }) => seq);
  assert.deepEqual([keys(1), keys(1, 2, 3)], [[1], [1]]);
});

test("play ends a fold, and an event that is not listed does not", () => {
  const log = [joined(1), rolled(2), joined(3), rolled(4, "story_told", 2), joined(5)];
  assert.deepEqual(logOf(...log), [[5, 3], 2, [1]]);
});

test("money, marks, a call and the end of a game session are play, and are not folded", () => {
  const ended = [4, "session_ended", { session: { number: 1 } }];
  const log = [edited(1, "purse_changed"), edited(2, "marks_turned"), called(3), ended];
  assert.deepEqual(logOf(...log), [
    "session_ended",
    "roll_called",
    "marks_turned",
    "purse_changed",
  ]);
});

test("a call gives way to the roll that answers it, and the other calls stay", () => {
  const request = called(2, "roll_requested");
  assert.deepEqual(logOf(called(1), request, answered(3, 1), rolled(4)), [4, "roll_requested"]);
  assert.deepEqual(logOf(called(1), request, answered(3, 2), rolled(4)), [4, "roll_called"]);
});

test("a call stays when its answer is a roll that this seat may not see", () => {
  assert.deepEqual(logOf(called(1), answered(2, 1)), ["roll_called"]);
  assert.deepEqual(logOf(called(1), answered(2, 1), rolled(4)), [4, "roll_called"]);
});

test("a cancelled call stays, with a line for its cancelling", () => {
  const log = [called(1), called(2, "call_cancelled", 1)];
  assert.deepEqual(logOf(...log), ["call_cancelled", "roll_called"]);
});
