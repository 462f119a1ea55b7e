import assert from "node:assert/strict";
import { test } from "node:test";
import {
  placeTicks,
  plotOf,
  tickText,
  valueTicks,
} from "../../../src/zerotable/web/static/js/chart/scales.js";

test("a value axis has round ticks that take in zero and every value", () => {
  assert.deepEqual(valueTicks(0, 0.3, 3), [0, 0.1, 0.2, 0.3]);
  assert.deepEqual(valueTicks(7, 35.8, 5), [0, 10, 20, 30, 40]);
  assert.deepEqual(valueTicks(-12, 31, 5), [-20, -10, 0, 10, 20, 30, 40]);
  assert.deepEqual(valueTicks(-40, -3, 2), [-40, -20, 0]);
});

test("an axis of nothing but zeros, or with an interval that grazes zero, stays simple", () => {
  assert.deepEqual(valueTicks(0, 0, 2), [0, 0.5, 1]);
  assert.deepEqual(valueTicks(-0.5, 400, 2), [0, 200, 400]);
});

test("the x axis has only whole ticks, within its range", () => {
  assert.deepEqual(placeTicks(1, 30, 8), [5, 10, 15, 20, 25, 30]);
  assert.deepEqual(placeTicks(1, 3, 20), [1, 2, 3]);
  assert.deepEqual(placeTicks(4, 4, 8), [4]);
});

test("a tick is short, and has its unit", () => {
  const ticks = [tickText(0.07, "%"), tickText(0.2, "points"), tickText(-40_000, "¤")];
  assert.deepEqual(ticks, ["7%", "20", "−40K¤"]);
});

test("a chart with one point, or none, is still laid out", () => {
  const chart = (points) => ({ kind: "lines", unit: "", x_names: [], series: [{ points }] });
  const one = plotOf(chart({ 3: { value: 2, low: 2, high: 2 } }), [], 300, 200);
  assert.deepEqual([one.x(3), one.y(2)], [(one.left + one.right) / 2, one.top]);
  const none = plotOf(chart({}), [], 300, 200);
  assert.equal(none.y(0), none.bottom);
});

test("charts that are side by side put a value at the same place", () => {
  const chart = (x, high) => {
    const points = { 0: { low: 0, high: 0 }, [x]: { low: high, high } };
    return { kind: "lines", unit: "¤", x_names: [], series: [{ points }] };
  };
  const both = [chart(10, 3), chart(70, 400)];
  const [small, large] = both.map((it) => plotOf(it, both, 300, 200));
  assert.deepEqual([small.x(10), small.y(3)], [large.x(10), large.y(3)]);
});
