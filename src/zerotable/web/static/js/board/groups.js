// The Number Groups. Each face has a place of its own, so dice that are added move none.

import { h } from "../core/dom.js";
import { draggable } from "./drag.js";
import { canBuy, put } from "./moves.js";
import { coins, scattered } from "./pieces.js";

const FACES = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const MOST_FANNED = 5;

/** @param {Board} board */
export function drawGroups(board) {
  const places = FACES.map((face) => {
    const group = board.sums.groups.find((one) => one.face === face);
    return group ? drawGroup(board, group) : h("span.no-group", { key: face });
  });
  return h("div.groups", { role: "group", "aria-label": "Number Groups" }, places);
}

/** @param {Board} board @param {Sums["groups"][number]} group */
function drawGroup(board, { face, rolled, left, kept }) {
  const { sums, placing } = board;
  const price = kept ? 0 : sums.nextCost - sums.cost;
  const fan = Array.from({ length: Math.max(1, Math.min(left, MOST_FANNED)) }, (_, place) =>
    h("span.die", { vars: scattered(face, place) }, face),
  );
  const status = kept ? "kept" : price ? `unlock for ${coins(price)}` : "free to keep";
  const caption = price ? `Unlock for ${coins(price)}` : left ? `${left} left` : "all used";
  const props = {
    key: face,
    type: "button",
    class: [kept && "kept", price && "priced", !left && "spent"],
    "data-face": face,
    "aria-label": `${rolled}×${face}, ${left} left, ${status}`,
    "aria-disabled": !left || (!kept && !canBuy(board)),
    "data-repeats": true,
    onclick: () => put(board, face, placing.aspect),
    ...(left > 0 && draggable((to) => to !== null && put(board, face, to))),
  };
  return h("button.group", props, h("span.fan", fan), h("span.caption", caption));
}
