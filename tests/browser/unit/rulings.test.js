import assert from "node:assert/strict";
import { test } from "node:test";
import { describeChanges, typedValue } from "../../../src/zerotable/web/static/js/core/rulings.js";

const CAP = { key: "cap", label: "Cap", kind: "number", default: null };
const PAYS = { key: "pays", label: "Pays", kind: "switch", default: true };
const NAMES = { key: "names", label: "Names", kind: "names", default: ["Luck"] };

test("a value is typed so that a name with a comma or a quote stays one name", () => {
  const names = ["Luck", 'a "b", c', "and so"];
  assert.equal(typedValue(NAMES, { names }), 'Luck, "a ""b"", c", "and so"');
});

test("typed text, JSON and a default that mean the same are no change", () => {
  const stored = { cap: 0, pays: true, names: ["Luck"] };
  assert.deepEqual(describeChanges([CAP, PAYS, NAMES], stored, { cap: "0", pays: "true" }), []);
});

test("a change is worded with the ruling's label", () => {
  assert.deepEqual(describeChanges([CAP, PAYS, NAMES], {}, { cap: 0, pays: false, names: "" }), [
    "Cap: was none, now 0.",
    "Pays: was yes, now no.",
    "Names: was Luck, now none.",
  ]);
});
