// The Number Groups and the buttons, under the thumb.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { buttons, die, listed } from "../core/elements.js";
import { state } from "../core/store.js";
import { draggable } from "./drag.js";
import { canBuy, confirm, put, undo } from "./moves.js";
import { badge, coins, groupsKept } from "./pieces.js";
import { openSuggestions } from "./suggest.js";

const MOST_FANNED = 5;
const MOST_IN_A_ROW = 6;

/** On a phone: one row, or two even ones. @param {number} groups */
const across = (groups) =>
  groups > MOST_IN_A_ROW ? Math.ceil(groups / 2) : Math.max(groups, MOST_IN_A_ROW - 1);

/** @param {Board} board */
export function drawTray(board) {
  const { roll, placing, sums } = board;
  const prompt = h("span", "Tap dice onto ", h("b", placing.aspect));
  const groups = sums.groups.map((group) => drawGroup(board, group));
  const vars = { "--across": String(across(groups.length)) };
  return h(
    "div.dock.tray.stack",
    h("p.prompt.spread", prompt, h("span.kept", groupsKept(roll, sums.kept))),
    h("div.groups.wrap", { role: "group", "aria-label": "Number Groups", vars }, groups),
    h(
      "p.keys.hint",
      "Or drag them. Keys: arrows pick an Aspect, 1–9 and 0 place a die, Backspace undoes.",
    ),
    drawBottomLine(board),
    buttons(
      button("Undo", () => undo(board), {
        "aria-disabled": !placing.history.length,
        "data-repeats": true,
      }),
      button("Suggest", () => openSuggestions(board)),
      button("Confirm", () => confirm(board), { class: "primary", "aria-busy": state.busy }),
    ),
  );
}

/** @param {Board} board @param {Sums["groups"][number]} group */
function drawGroup(board, { face, rolled, left, kept }) {
  const { sums, placing } = board;
  const price = kept ? 0 : sums.nextCost - sums.cost;
  const fan = Array.from({ length: Math.max(1, Math.min(left, MOST_FANNED)) }, () => die(face));
  const status = kept ? "kept" : price ? `costs ${coins(price)}` : "free to keep";
  const unkept = listed([`×${left}`, price && coins(price)], " · ");
  const caption = h("span.caption", kept ? `✓ ${left ? `${left} left` : "used"}` : unkept);
  return button([h("span.fan", fan), caption], () => put(board, face, placing.aspect), {
    key: face,
    class: ["group", kept && "kept", price && "priced", !left && "spent"],
    "data-face": face,
    vars: { "--fanned": String(Math.min(rolled, MOST_FANNED)) },
    "aria-label": `${rolled}×${face}, ${left} left, ${status}`,
    "aria-disabled": !left || (!kept && !canBuy(board)),
    "data-repeats": true,
    ...(left > 0 && draggable((to) => to !== null && put(board, face, to))),
  });
}

/** @param {Board} board */
function drawBottomLine({ sums, purse }) {
  const parts = listed(sums.amounts.map(({ amount, words }) => `${coins(amount, true)} ${words}`));
  const change = listed([`Purse ${coins(purse)}`, sums.net && coins(purse + sums.net)], " → ");
  const money = [h("b", Number.isFinite(purse) && change), " ", h("small", parts)];
  return h("p.bottom-line.spread", verdict(sums), h("span", money));
}

/** @param {Sums} sums */
function verdict({ inPlay, harmed, kept }) {
  const empty = inPlay.filter(({ name, total }) => !total && harmed.includes(name)).length;
  if (!kept) return badge("blank", "none placed");
  if (harmed.length > empty) return badge("harm", `${harmed.length} extra bad`);
  if (empty) return badge("blank", `${empty} still empty`);
  const named = inPlay.filter(({ standard }) => !standard);
  const won = named.filter(({ tier }) => Number(tier) > 0).length;
  return badge(won ? "won" : "lost", `wins ${won} of ${named.length}`);
}
