// The Aspects on the board, each with its pile of dice.

import { button, redrawing } from "../core/controls.js";
import { h } from "../core/dom.js";
import { die, meter, unseen } from "../core/elements.js";
import { draggable } from "./drag.js";
import { change } from "./moves.js";
import { boardBadge } from "./pieces.js";
import { without } from "./tally.js";

/** @param {Board} board */
export function drawPiles(board) {
  const piles = board.sums.aspects.map((pile) => drawPile(board, pile));
  const extras = piles.splice(board.roll.aspects.length);
  const divider = h("p.eyebrow.divider", "Extras · safe to leave empty");
  return h(
    "fieldset",
    h("legend.unseen", "The Aspect to put dice on"),
    h("div.aspects", piles),
    extras.length > 0 && [divider, h("div.aspects.extras", extras)],
  );
}

/** @param {Board} board @param {Pile} pile */
function drawPile(board, pile) {
  const { name, decides, total, tier, next, standard } = pile;
  const { placing, lookups } = board;
  const checked = placing.aspect === name;
  const onchange = redrawing(() => Object.assign(placing, { aspect: name }));
  const label = [
    h("input", { type: "radio", name: "aspect", checked, onchange }),
    h("strong", name, " "),
    decides && h("small.decides", decides),
    h("b.total", unseen(" total "), total, " "),
    boardBadge(pile),
  ];
  const held = pile.dice.map((face) => drawHeld(board, name, face));
  const styles = [checked && "active", standard && "standard", !total && "unused"];
  return h(
    "div.aspect",
    { key: name, "data-aspect": name, class: [...styles, Number(tier) > 0 && "won"] },
    h("label", label),
    h("div.slots.wrap", held, h("small.next", next)),
    !standard && meter(Math.min(1, total / Math.max(1, lookups.winning_total))),
  );
}

/** @param {Board} board @param {string} name @param {number} face */
function drawHeld(board, name, face) {
  const drop = (/** @type {string | null} */ aspect) => {
    const rest = without(board.placing.placed, name, face);
    if (aspect === null) change(board, rest, name);
    else if (aspect !== name) change(board, [...rest, { aspect, face }], aspect);
  };
  const label = `Take ${face} back from ${name}`;
  const props = { class: "held bare", "aria-label": label, ...draggable(drop) };
  return button(die(face), () => drop(null), props);
}
