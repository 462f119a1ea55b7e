// Placing an open roll's dice on its Aspects.

import { act } from "../core/actions.js";
import { button, menu, redrawing } from "../core/controls.js";
import { openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { coins, count, die, roller, tag, tierBadge } from "../core/pieces.js";
import { announce, isGM, redraw, sheetOf, state } from "../core/store.js";
import { land, turnTo } from "../table/focus.js";
import { gmTools } from "./amend.js";
import { draggable } from "./drag.js";
import { placingOf } from "./placing.js";
import { openSuggestions } from "./suggest.js";
import { lookupsFor, tally, toPlay } from "./tally.js";

/**
 * @typedef {{roll: SignalRoll, lookups: Lookups, placing: import("./placing.js").Placing,
 *   sums: ReturnType<typeof tally>, purse: number}} Board
 */

const MOST_FANNED = 5;

/** @param {SignalRoll} roll */
export function drawBoard(roll) {
  const [lookups, placing] = [lookupsFor(roll), placingOf(roll)];
  const purse = sheetOf(roll.character)?.data.currency ?? Number.POSITIVE_INFINITY;
  const board = lookups && {
    roll,
    lookups,
    placing,
    purse,
    sums: tally(roll, lookups, placing.placed),
  };
  const flags = [
    roll.visibility !== "public" && tag(roll.visibility),
    roll.typed && tag("typed dice"),
  ];
  return h(
    "section.card.board",
    {
      key: `board ${roll.id}`,
      id: "board",
      tabindex: -1,
      "aria-labelledby": "board-title",
      onkeydown: board && redrawing((event) => onKey(board, /** @type {KeyboardEvent} */ (event))),
    },
    h(
      "div.call-head",
      {},
      h("p.eyebrow", {}, `${roller(roll)} · ${count(roll.dice.length, "die", "dice")} `, flags),
      h("h2", { id: "board-title" }, roll.label || "Place your dice"),
      isGM() && button("Later", () => turnTo({ roll: null }), { class: "quiet small" }),
    ),
    board ? [drawAspects(board), drawMark(board)] : h("p.empty", {}, "Sorting the dice…"),
    isGM() && h("div.buttons", {}, gmTools(roll)),
    board && drawTray(board),
  );
}

/** @param {Board} board @param {KeyboardEvent} event */
function onKey(board, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement)
    return;
  if (/^\d$/.test(event.key)) put(board, Number(event.key) || 10, board.placing.aspect);
  else if (event.key === "Backspace") undo(board);
  else return;
  event.preventDefault();
}

/** @param {Board} board @param {number} face @param {string} aspect */
function put(board, face, aspect) {
  const { sums, purse, placing } = board;
  const group = sums.groups.find((other) => other.face === face);
  if (!group?.left) return announce(`No ${face} is left.`);
  if (!group.kept && !canBuy(board)) {
    state.problem = `One more group would bring the cost to ${coins(sums.nextCost)}, and the purse holds ${coins(purse)}. Take a group's dice back first.`;
    return redraw();
  }
  change(board, [...placing.placed, [aspect, face]], aspect);
}

/** @param {Board} board */
const canBuy = ({ sums, purse }) => sums.nextCost <= Math.max(0, purse);

/** @param {Board} board @param {import("./tally.js").Placed} placed @param {string} aspect */
function change({ roll, lookups, placing }, placed, aspect) {
  state.problem = "";
  placing.aspect = aspect;
  placing.set(placed);
  const now = tally(roll, lookups, placed).aspects.find(({ name }) => name === aspect);
  if (now) announce(`${aspect} ${now.total}, ${now.result}. ${now.next}.`);
}

/** @param {Board} board */
function undo({ placing }) {
  announce(placing.history.length ? "Undone." : "Nothing to undo.");
  placing.undo();
}

/** @param {Board} board */
function drawAspects(board) {
  const rows = (/** @type {boolean} */ standard) =>
    board.sums.aspects
      .filter((aspect) => aspect.standard === standard)
      .map((aspect) => drawAspect(board, aspect));
  return h(
    "fieldset",
    {},
    h("legend.unseen", {}, "The Aspect to put dice on"),
    h("div.aspects", {}, rows(false)),
    rows(true).length > 0 && [
      h("p.eyebrow.extras", {}, "Extras · safe to leave empty"),
      h("div.aspects", {}, rows(true)),
    ],
  );
}

/** @param {Board} board @param {Board["sums"]["aspects"][number]} aspect */
function drawAspect(board, { name, decides, dice, total, tier, result, next, standard }) {
  const { placing } = board;
  const choose = redrawing(() => Object.assign(placing, { aspect: name }));
  const placed = dice.map((face) => {
    const rest = () => placing.without(name, face);
    const drop = (/** @type {string | null} */ to) =>
      to !== name && change(board, to === null ? rest() : [...rest(), [to, face]], to ?? name);
    return button(die(face), () => drop(null), {
      class: "held",
      "aria-label": `Take ${face} back from ${name}`,
      onpointerdown: draggable(drop),
    });
  });
  const active = placing.aspect === name;
  return h(
    "div.aspect",
    {
      key: name,
      "data-aspect": name,
      class: [active && "active", standard && "standard"].filter(Boolean).join(" "),
    },
    h(
      "label",
      {},
      h("input", { type: "radio", name: "aspect", checked: active, onchange: choose }),
      h("span.name", {}, h("strong", {}, name), " ", decides && h("small", {}, decides)),
      h("b.total", {}, h("span.unseen", {}, " total "), total, " "),
      tierBadge(tier, result),
    ),
    h("div.slots", {}, placed, (active || !standard || total > 0) && h("small.next", {}, next)),
  );
}

/** @param {Board} board */
function drawMark({ roll, lookups, placing, sums }) {
  const reputations = Object.keys(sheetOf(roll.character)?.data.reputations ?? {});
  const marked = sums.aspects.some(
    ({ name, standard, total }) => standard && name === "Reputation" && total,
  );
  if (!marked || !reputations.length) {
    placing.mark = null;
    return null;
  }
  if (!reputations.includes(placing.mark ?? "")) placing.mark = lookups.mark ?? reputations[0];
  return menu(
    "Marks on Reputation go to",
    placing,
    "mark",
    reputations.map((name) => [name, name]),
  );
}

/** @param {Board} board */
function drawTray(board) {
  const { roll, placing, sums } = board;
  const bought = sums.kept - roll.free_groups;
  const groups =
    bought > 0
      ? `${roll.free_groups} free + ${bought} bought`
      : `${sums.kept} of ${count(roll.free_groups, "free group")}`;
  return h(
    "div.dock.tray",
    {},
    h(
      "p.prompt",
      {},
      h("span", {}, "Tap dice onto ", h("b", {}, placing.aspect)),
      h("span.kept", {}, groups),
    ),
    h(
      "div.groups",
      { role: "group", "aria-label": "Number Groups" },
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
  const caption = kept ? `✓ ${left} left` : price ? `×${left} · ${coins(price)}` : `×${left}`;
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
  const { harmed } = sums;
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
    harmed.length
      ? h("span.badge.harm", {}, `${harmed.length} extra bad`)
      : h("span.badge.won", {}, "no harm"),
    h("span", {}, h("b", {}, after), " ", h("small", {}, parts.join(", "))),
  );
}

/** @param {Board} board */
function confirm({ roll, placing, sums }) {
  const send = async () => {
    const terms = { roll: roll.id, revision: roll.revision, mark: placing.mark };
    const done = await act("confirm", { ...terms, play: toPlay(placing.placed) });
    if (done) {
      turnTo({ roll: undefined });
      state.result = roll.id;
      land("result");
    }
    return done;
  };
  const { harmed } = sums;
  if (!harmed.length && placing.placed.length) return send();
  const warning = harmed.length ? `Extra bad: ${harmed.join(", ")}.` : "No dice are placed.";
  const hint = h(
    "p.hint",
    {},
    "Close this to place more dice. Suggest shows whether it can be avoided.",
  );
  return openForm("Confirm as it is?", "Confirm anyway", () => [h("p", {}, warning), hint], send);
}
