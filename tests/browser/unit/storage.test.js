import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { loadForms, saveForms } from "../../../src/zerotable/web/static/js/core/storage.js";

const methods = {
  setItem(name, text) {
    if (text.length > 40) throw new Error("QuotaExceededError");
    this[name] = text;
  },
  removeItem(name) {
    delete this[name];
  },
};
const useStorage = (get) =>
  Object.defineProperty(globalThis, "localStorage", { get, configurable: true });

beforeEach(() => {
  const storage = Object.create(methods);
  useStorage(() => storage);
  saveForms({});
});

test("forms come back for their table and seat, and another seat there wipes them", () => {
  loadForms("here", 1);
  saveForms({ roll: { label: "Sniper" } });
  assert.deepEqual(loadForms("elsewhere", 2), {});
  assert.deepEqual(loadForms("here", 1), { roll: { label: "Sniper" } });
  assert.deepEqual([loadForms("here", 11), Object.keys(localStorage)], [{}, []]);
});

test("a form that storage has no room for does not come back as it once was", () => {
  loadForms("here", 1);
  saveForms({ roll: { label: "a" }, call: { label: "b" } });
  saveForms({ roll: { label: "a".repeat(50) }, call: { label: "c" } });
  assert.deepEqual(loadForms("here", 1), { call: { label: "c" } });
});

test("where storage is forbidden, a page starts with no forms", () => {
  useStorage(() => assert.fail("SecurityError"));
  saveForms({ roll: { label: "a" } });
  assert.deepEqual(loadForms("here", 1), {});
});
