import { group, radios } from "../core/controls.js";
import { opening } from "../core/store.js";

/** @param {Loose} draft @param {string} [name] */
export function edgeChoice(draft, name = "edge") {
  const choices = radios(
    name,
    draft,
    "edge",
    opening.edges.map((edge) => [edge, edge]),
  );
  return group("Edge Factor", "segments edges", choices, "1 hardest, 10 easiest");
}
