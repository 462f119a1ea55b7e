import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Query } from "../../../src/zerotable/web/static/js/core/query.js";
import { Refusal } from "../../../src/zerotable/web/static/js/core/refusal.js";

function asking() {
  const sent = [];
  const ask = (asked) => new Promise((answer, refuse) => sent.push({ asked, answer, refuse }));
  return { sent, query: new Query(ask) };
}

test("of the inputs given during a request, only the last is asked", async () => {
  const { sent, query } = asking();
  for (const typed of ["1", "12", "123"]) query.request(typed);
  sent[0].answer("one");
  await settled();
  assert.deepEqual([query.answer, query.request("123").stale], ["one", true]);
  assert.deepEqual(
    sent.map(({ asked }) => asked),
    ["1", "123"],
  );
});

test("a refused query is asked again only when what it depends on changes", async () => {
  const { sent, query } = asking();
  query.request("pool", "old sheet");
  sent[0].refuse(new Refusal("No such trait.", "not_found"));
  await settled();
  assert.deepEqual(
    [query.request("pool", "old sheet").problem, sent.length],
    ["No such trait.", 1],
  );
  query.request("pool", "new sheet");
  assert.equal(sent.length, 2);
});
