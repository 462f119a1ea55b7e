import assert from "node:assert/strict";
import { test } from "node:test";
import { isolated } from "../../../src/zerotable/web/static/js/core/direction.js";

const [CUNNING, WEALTH, SARAH] = ["زیرکی", "ثروت", "שרה"];

/** With brackets for the isolates, which cannot be seen. */
const marked = (text) => isolated(text).replaceAll("\u2067", "[").replaceAll("\u2069", "]");

test("text that runs left to right is left as it is", () => {
  for (const text of ["", "Cunning 3 → 5", "Één nacht, Ловкость, 狡猾 🎲"]) {
    assert.equal(isolated(text), text);
  }
});

test("the figures beside a name stay outside it", () => {
  assert.equal(marked(`${CUNNING} 3 → 5`), `[${CUNNING}] 3 → 5`);
  assert.equal(marked(`2 ${SARAH} 3`), `2 [${SARAH}] 3`);
});

test("a name of several words is kept whole, with the figures inside it", () => {
  const name = `${CUNNING} 2 ${WEALTH}`;
  assert.equal(marked(`Ann used ${name}.`), `Ann used [${name}].`);
});

test("our own words and signs part two names, which then keep their order", () => {
  for (const between of [" and ", ", ", ": ", "; ", " · ", " → ", " 3 + ", " − ", " = ", " ("]) {
    assert.equal(marked(CUNNING + between + SARAH), `[${CUNNING}]${between}[${SARAH}]`);
  }
});

test("a name of one letter is isolated, and a last letter keeps its vowel mark", () => {
  assert.equal(marked("\u05d0 3"), "[\u05d0] 3");
  assert.equal(marked(`${WEALTH}\u064c 3`), `[${WEALTH}\u064c] 3`);
});
