import assert from "node:assert/strict";
import { test } from "node:test";
import { Hits } from "../../../src/zerotable/web/static/js/table/found.js";

const page = (ids, next) => ({ rolls: ids.map((id) => ({ id })), about: {}, notes: [], next });
const held = ({ all, next }) => [all.map(({ id }) => id), next];

test("a newer first page keeps what was read below it, and drops what no longer matches", () => {
  const hits = new Hits();
  hits.add(page([9, 8, 7], 7));
  hits.add(page([6, 5, 4], 4), 7);
  hits.add(page([10, 9, 7], 7));
  assert.deepEqual(held(hits), [[10, 9, 7, 6, 5, 4], 4]);
  hits.add(page([2], null), 4);
  assert.deepEqual(held(hits), [[10, 9, 7, 6, 5, 4, 2], null]);
});

test("a first page that does not reach what was held starts the list again", () => {
  const hits = new Hits();
  hits.add(page([2, 1], null));
  hits.add(page([9, 8, 7], 7));
  assert.deepEqual(held(hits), [[9, 8, 7], 7]);
});

test("a note that was found follows a later event about it", () => {
  const hits = new Hits();
  hits.add({ ...page([], null), notes: [{ seq: 3, log_note: { id: 3, text: "Rain" } }] });
  hits.follow({ seq: 9, log_note: { id: 3, text: "Snow" } });
  assert.equal(hits.all[0].note.log_note.text, "Snow");
});
