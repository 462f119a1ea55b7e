// The Aspects on the board, each with its pile of dice.

import { h } from "../core/dom.js";
import { allOf, die, meter, unseen, written } from "../core/elements.js";
import { draggable } from "./drag.js";
import { change, pick } from "./moves.js";
import { boardBadge } from "./pieces.js";
import { without } from "./tally.js";

const MOST_IN_ONE_COLUMN = 3;

/** The layout that the board opened with. `places` has each Aspect's name where it is drawn. */
let layout = { key: "", columns: 1, rows: 1, places: /** @type {string[]} */ ([]) };

/** Lay the Aspects out afresh at the next drawing. */
export function refit() {
  layout.key = "";
}

/** An amendment moves no Aspect: a new name takes over a place that it frees, or else goes last. @param {string} key @param {string[]} names */
function layoutFor(key, names) {
  if (layout.key !== key) {
    const columns = names.length > MOST_IN_ONE_COLUMN ? 2 : 1;
    layout = { key, columns, rows: Math.ceil(names.length / columns), places: [] };
  }
  const added = names.filter((name) => !layout.places.includes(name));
  const kept = layout.places.map((name) => (names.includes(name) ? name : (added.shift() ?? "")));
  layout.places = [...kept, ...added];
  return layout;
}

/** @param {Board} board */
export function drawAspects(board) {
  const named = board.sums.aspects.filter(({ standard }) => !standard);
  const rewards = board.sums.aspects.filter(({ standard }) => standard);
  const { columns, rows, places } = layoutFor(
    board.key,
    named.map(({ name }) => name),
  );
  const piles = places.map((name, place) => {
    const pile = named.find((one) => one.name === name);
    return pile ? drawPile(board, pile, place) : h("div", { key: place });
  });
  const below = places.slice(columns * rows).filter(Boolean);
  const onclick = () => {
    refit();
    board.onchange(false);
  };
  // A narrow Aspect has no room to say this itself.
  const narrow = [...(columns > 1 ? named : []), ...rewards].find(
    ({ name, total }) => total && name === board.placing.aspect,
  );
  const caption = below.length
    ? h("button.link.bare", { type: "button", onclick }, `↓ Make room for ${allOf(below)}`)
    : narrow
      ? h("b", `${narrow.name} ${narrow.total}: ${narrow.next}`)
      : rewards.length > 0 && "Rewards, safe to leave empty";
  const vars = { "--columns": String(columns), "--rows": String(rows) };
  const drawn = rewards.map((pile) => drawPile(board, pile, named.length, pile.name));
  return h(
    "div.piles-to-fill",
    { role: "radiogroup", "aria-label": "The Aspect to put dice on" },
    h("div.aspects", { vars, class: columns > 1 && "crowded" }, piles),
    h("p.divider.clip", caption),
    h("div.rewards", { still: true }, drawn),
  );
}

/** @param {Board} board @param {Pile} pile @param {number} place @param {number | string} [key] */
function drawPile(board, pile, place, key = place) {
  const { name, decides, total, tier, next, standard } = pile;
  const checked = board.placing.aspect === name;
  const onchange = () => pick(board, name);
  const label = [
    h("input", { type: "radio", name: "aspect", value: name, checked, onchange }),
    written("strong.clip", name),
    h("b.total", unseen(" total "), total, " "),
    boardBadge(pile),
    !total && written("small.decides", decides),
  ];
  const held = pile.dice.map((face) => drawHeld(board, name, face));
  const styles = [checked && "active", standard && "standard", !total && "unused"];
  const vars = { "--place": String(place) };
  return h(
    "div.aspect",
    { key, vars, "data-aspect": name, class: [...styles, Number(tier) > 0 && "won"] },
    h("label", label),
    h("div.slots", held, (total > 0 || !decides) && h("small.next", next)),
    !standard && meter(Math.min(1, total / Math.max(1, board.lookups.winning_total))),
  );
}

/** @param {Board} board @param {string} name @param {number} face */
function drawHeld(board, name, face) {
  const drop = (/** @type {string | null} */ aspect) => {
    const rest = without(board.placing.placed, name, face);
    if (aspect === null) change(board, rest, name);
    else if (aspect !== name) change(board, [...rest, { aspect, face }], aspect);
  };
  const props = { type: "button", "aria-label": `Take ${face} back from ${name}` };
  return h(
    "button.held.bare",
    { ...props, onclick: () => drop(null), ...draggable(drop) },
    die(face),
  );
}
