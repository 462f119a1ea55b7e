// DoubleZero's Quality Results in a row, each with the rolls that give it.

import { h } from "../core/dom.js";
import { small } from "../core/elements.js";

/** @param {{quality: string, name: string, rolls: string, chance?: string}[]} bands @param {string} [reached] The one that a roll landed on. */
export function drawBands(bands, reached) {
  const cells = bands.map(({ quality, name, rolls, chance }) => {
    const props = { class: quality, "aria-current": quality === reached ? "true" : null };
    return h("li", props, h("b", name), " ", small(rolls), " ", chance && small(chance));
  });
  const vars = { "--reached": String(bands.findIndex(({ quality }) => quality === reached)) };
  return h(
    "ul.bands",
    { vars, class: reached && "rolled", "aria-label": "Quality Results" },
    cells,
  );
}
