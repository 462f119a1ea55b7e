// The Number Groups and the buttons, under the thumb.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { coins, die } from "../core/pieces.js";
import { state } from "../core/store.js";
import { draggable } from "./drag.js";
import { canBuy, confirm, put, undo } from "./moves.js";
import { openSuggestions } from "./suggest.js";
import { groupsKept } from "./tally.js";

/** @typedef {import("./board.js").Board} Board */

const MOST_FANNED = 5;
const MOST_IN_A_ROW = 6;

/** On a phone: one row, or two even ones. @param {number} groups */
const across = (groups) =>
  groups > MOST_IN_A_ROW ? Math.ceil(groups / 2) : Math.max(groups, MOST_IN_A_ROW - 1);

/** @param {Board} board */
export function drawTray(board) {
  const { roll, placing, sums } = board;
  return h(
    "div.dock.tray",
    {},
    h(
      "p.prompt",
      {},
      h("span", {}, "Tap dice onto ", h("b", {}, placing.aspect)),
      h("span.kept", {}, groupsKept(roll, sums.kept)),
    ),
    h(
      "div.groups",
      {
        role: "group",
        "aria-label": "Number Groups",
        vars: { "--across": String(across(sums.groups.length)) },
      },
      sums.groups.map((group) => drawGroup(board, group)),
    ),
    h(
      "p.keys",
      {},
      "Or drag them. Keys: arrows pick an Aspect, 1–9 and 0 place a die, Backspace undoes.",
    ),
    drawBottomLine(board),
    h(
      "div.buttons",
      {},
      button("Undo", () => undo(board), { "aria-disabled": !placing.history.length }),
      button("Suggest", () => openSuggestions(board)),
      button("Confirm", () => confirm(board), { class: "primary", "aria-busy": state.busy }),
    ),
  );
}

/** @param {Board} board @param {Board["sums"]["groups"][number]} group */
function drawGroup(board, { face, rolled, left, kept }) {
  const { sums, placing } = board;
  const price = kept ? 0 : sums.nextCost - sums.cost;
  const blocked = !left || (!kept && !canBuy(board));
  const fan = Array.from({ length: Math.max(1, Math.min(left, MOST_FANNED)) }, () => die(face));
  const status = kept ? "kept" : price ? `costs ${coins(price)}` : "free to keep";
  const caption = kept
    ? left
      ? `✓ ${left} left`
      : "✓ used"
    : price
      ? `×${left} · ${coins(price)}`
      : `×${left}`;
  return button(
    [h("span.fan", {}, fan), h("span.caption", {}, caption)],
    () => put(board, face, placing.aspect),
    {
      key: face,
      class: ["group", kept && "kept", price && "priced", !left && "spent"]
        .filter(Boolean)
        .join(" "),
      "data-face": face,
      vars: { "--fanned": String(Math.min(rolled, MOST_FANNED)) },
      "aria-label": `${rolled}×${face}, ${left} left, ${status}`,
      "aria-disabled": blocked,
      onpointerdown: left > 0 ? draggable((to) => to !== null && put(board, face, to)) : null,
    },
  );
}

/** @param {Board} board */
function drawBottomLine({ roll, sums, purse }) {
  const parts = [
    sums.pay > 0 && `${coins(sums.pay, true)} pay`,
    sums.cost > 0 && `${coins(-sums.cost)} groups`,
    roll.expenses > 0 && `${coins(-roll.expenses)} expenses`,
  ].filter(Boolean);
  const after = Number.isFinite(purse)
    ? `Purse ${coins(purse)}${sums.net ? ` → ${coins(purse + sums.net)}` : ""}`
    : "";
  return h(
    "p.bottom-line",
    {},
    verdict(sums),
    h("span", {}, h("b", {}, after), " ", h("small", {}, parts.join(", "))),
  );
}

/** @param {Board["sums"]} sums */
function verdict({ aspects, harmed, kept }) {
  if (!kept) return h("span.badge.blank", {}, "none placed");
  if (harmed.length) return h("span.badge.harm", {}, `${harmed.length} extra bad`);
  const named = aspects.filter(({ standard }) => !standard);
  const won = named.filter(({ tier }) => (tier ?? 0) > 0).length;
  return h("span.badge", { class: won ? "won" : "lost" }, `wins ${won} of ${named.length}`);
}
