import { group, radios } from "../core/controls.js";

const EDGES = Array.from({ length: 10 }, (_, place) => place + 1);

/** @param {Loose} draft @param {string} [name] */
export function edgeChoice(draft, name = "edge") {
  const choices = radios(
    name,
    draft,
    "edge",
    EDGES.map((edge) => [edge, edge]),
  );
  return group("Edge Factor", "segments edges", choices, "1 hardest, 10 easiest");
}
