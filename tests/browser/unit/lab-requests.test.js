import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../../src/zerotable/web/static/js/core/refusal.js";
import { Requests } from "../../../src/zerotable/web/static/js/lab/requests.js";

const settled = () => new Promise(setImmediate);

function setUp(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const sent = [];
  const request = (place, terms) => ({
    place,
    terms,
    send: (signal) =>
      new Promise((resolve, reject) => {
        signal.onabort = reject;
        sent.push({ terms, signal, resolve, reject });
      }),
  });
  const reply = (progress) => settled(sent.at(-1).resolve({ progress }));
  const wait = (milliseconds) => settled(context.mock.timers.tick(milliseconds));
  return { requests: new Requests(() => {}), sent, request, reply, wait };
}

test("every first answer comes before any is refined", async (context) => {
  const { requests, sent, request, reply } = setUp(context);
  requests.want([request("a", "a1"), request("b", "b1")]);
  for (const progress of [0.1, 0.5, 1, 1]) await reply(progress);
  assert.equal(sent.map(({ terms }) => terms).join(), "a1,b1,a1,b1");
});

test("a quick answer to an older question is kept as stale, and a slow one is cancelled", async (context) => {
  const { requests, sent, request, reply, wait } = setUp(context);
  for (const terms of ["1", "2", "3"]) requests.want([request("a", terms)]);
  await reply(1);
  assert.deepEqual(requests.about(request("a", "3")), {
    reply: { progress: 1 },
    problem: "",
    stale: true,
  });
  requests.want([request("a", "4")]);
  await wait(200);
  await wait(200);
  const fates = sent.map(({ terms, signal }) => [terms, signal.aborted]);
  assert.deepEqual(fates, [
    ["1", false],
    ["3", true],
    ["4", false],
  ]);
  await reply(1);
  assert.equal(requests.about(request("a", "4")).stale, false);
});

test("a busy server is asked again, and a refused question is not", async (context) => {
  const { requests, sent, request, wait } = setUp(context);
  requests.want([request("a", "1")]);
  for (const code of ["too_fast", "out_of_range"]) {
    await settled(sent.at(-1).reject(new Refusal(code, code)));
    assert.equal(requests.about(request("a", "1")).problem, code);
    await wait(2000);
  }
  assert.equal(sent.length, 2);
});
