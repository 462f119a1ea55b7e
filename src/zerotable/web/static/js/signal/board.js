// Placing an open roll's dice on its Aspects.

import { button, menu, redrawing } from "../core/controls.js";
import { h } from "../core/dom.js";
import { count, die, meter, roller, tag, tierBadge } from "../core/pieces.js";
import { isGM, sheetOf } from "../core/store.js";
import { turnTo } from "../table/focus.js";
import { helpButton } from "../table/glossary.js";
import { gmTools } from "./amend.js";
import { draggable } from "./drag.js";
import { change, onKey } from "./moves.js";
import { placingOf } from "./placing.js";
import { lookupsFor, tally } from "./tally.js";
import { drawTray } from "./tray.js";

/**
 * @typedef {{roll: SignalRoll, lookups: Lookups, placing: import("./placing.js").Placing,
 *   sums: ReturnType<typeof tally>, purse: number}} Board
 */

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
      h(
        "div.tools",
        {},
        isGM() && button("Later", () => turnTo({ roll: null }), { class: "quiet small" }),
        helpButton(lookups?.scale),
      ),
      lookups && h("p.hint.aim", {}, lookups.aim),
    ),
    board ? [drawAspects(board), drawMark(board)] : h("p.empty", {}, "Sorting the dice…"),
    isGM() && h("div.buttons", {}, gmTools(roll)),
    board && drawTray(board),
  );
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
  const { placing, lookups, sums } = board;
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
      class: [
        active && "active",
        standard && "standard",
        !total && "bare",
        (tier ?? 0) > 0 && "won",
      ]
        .filter(Boolean)
        .join(" "),
    },
    h(
      "label",
      {},
      h("input", { type: "radio", name: "aspect", checked: active, onchange: choose }),
      h("span.name", {}, h("strong", {}, name), " ", decides && h("small", {}, decides)),
      h("b.total", {}, h("span.unseen", {}, " total "), total, " "),
      // A board that nobody has touched has not gone wrong yet.
      sums.kept ? tierBadge(tier, result) : tierBadge(null, "empty"),
    ),
    h(
      "div.slots",
      {},
      placed,
      !standard && !total && decides && h("small.decides", { "aria-hidden": true }, decides),
      (!standard || total > 0) && h("small.next", {}, next),
    ),
    !standard && meter(Math.min(1, total / Math.max(1, lookups.winning_total))),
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
  const wanted = [placing.mark, lookups.mark].find((name) => name && reputations.includes(name));
  placing.mark = wanted ?? reputations[0];
  if (reputations.length === 1) return null;
  return menu(
    "Marks on Reputation go to",
    placing,
    "mark",
    reputations.map((name) => [name, name]),
  );
}
