import { group, radios, select } from "../core/fields.js";
import { state } from "../core/store.js";

/** @param {{edge: number | null}} draft */
export function edgeChoice(draft, name = "edge") {
  const { edges } = /** @type {DoubleZeroFacts} */ (state.game);
  /** @type {Choice[]} */
  const choices = edges.map((edge) => [edge, edge]);
  const buttons = radios(draft, "edge", choices, name);
  return group("Edge Factor", "segments edges", buttons, "1 hardest, 10 easiest");
}

/** One control in place of ten, for the GM's call. @param {{edge: number}} draft */
export function edgeMenu(draft) {
  const { edges } = /** @type {DoubleZeroFacts} */ (state.game);
  const ends = { [edges[0]]: "hardest", [Number(edges.at(-1))]: "easiest" };
  /** @type {Choice[]} */
  const choices = edges.map((edge) => [
    edge,
    ends[edge] ? `Edge ${edge}, ${ends[edge]}` : `Edge Factor ${edge}`,
  ]);
  return select(draft, "edge", choices, "Edge Factor");
}
