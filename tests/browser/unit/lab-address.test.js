import assert from "node:assert/strict";
import { test } from "node:test";
import {
  partsOf,
  readAddress,
  searchTerms,
  whatIfIn,
  writeAddress,
} from "../../../src/zerotable/web/static/js/lab/address.js";

const plain = readAddress("game=signal");

test("an address gives back the whole question", () => {
  for (const changes of [
    {},
    { pinned: {} },
    { values: { pool: "8", standard_aspects: 'A&B=C, "50% + ¤, #1"' }, pinned: { pay_cap: "6" } },
    { values: { standard_aspects: "" }, question: "tiers" },
    { values: { standard_aspects: "Luck, etc." } },
    { edition: { title: "Night & day, 2=2", by: "ليلى", notes: "One.\n(Two!)," } },
    { question: "pay", vary: [{ key: "pay_cap", values: "3," }] },
    {
      question: "tuner",
      vary: [{ key: "tier_step", values: "1-3,5" }],
      aims: [
        { pool: "8", chance: "9,5%" },
        { pool: "9", aspects: "2" },
      ],
    },
  ]) {
    const params = { ...plain, ...changes };
    assert.deepEqual(readAddress(partsOf(`?${writeAddress(params)}`).join("&")), params);
  }
});

test("trackers and the end of a sentence are no part of an address", () => {
  for (const end of [
    "",
    ".",
    ").",
    "&fbclid=abc",
    ".&utm_source=a&utm_medium=b",
    "&gclid=1.",
    "&.",
  ]) {
    assert.deepEqual(partsOf(`?pool=8&pinned=true${end}`), ["pool=8", "pinned=true"]);
  }
});

test("nonsense in an address reaches the server, which names it", () => {
  assert.equal(whatIfIn("?pool=1&pool=2&luck=&question=tiers&aim=x"), "pool=1&pool=2&luck=");
  assert.deepEqual(searchTerms(readAddress("aim=pool=8,luck=3&vary=luck")), {
    vary: ["luck="],
    aims: ["pool=8,luck=3"],
  });
});
