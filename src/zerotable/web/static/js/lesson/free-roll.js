// Signal Zero with no goal: any pool, on the board.

import { blankPlacing, drawBoard } from "../board/board.js";
import { change } from "../board/moves.js";
import { coins } from "../board/pieces.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { menu } from "../core/fields.js";
import { redraw } from "../core/store.js";
import { dock, view, viewHead } from "../core/view.js";
import { rollOf } from "./placing.js";
import { lesson, progress } from "./progress.js";
import { describeTyped, drawKeypad, rollButton, rollTheRest } from "./throw.js";

/** @param {number} least @param {number} most @returns {Choice[]} */
export const numbersFrom = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, above) => [least + above, least + above]);

export function drawFreeRoll() {
  const { aspects, standard_aspects } = lesson.lookups;
  progress.free = { aspects: aspects.length, purse: 0, dice: [], ...progress.free };
  const { free } = progress;
  if (free.dice.length < free.size) return drawSetUp(free);
  free.placing ??= blankPlacing();
  const setUp = () => Object.assign(free, { dice: [], placing: null });
  return drawBoard({
    ...rollOf(free.dice, free.skillset, aspects.slice(0, free.aspects), standard_aspects),
    key: `free ${free.dice}`,
    placing: free.placing,
    purse: free.purse,
    head: viewHead(h("h2", "Share the dice out as you like")),
    onchange: redraw,
    actions: (board) => [
      button("Clear", () => change(board, [])),
      button("Set up", setUp),
      button("Roll again", () => rollTheRest(setUp().dice, free.size), "primary"),
    ],
  });
}

/** @param {Loose} free */
function drawSetUp(free) {
  const { aspects, by_skillset, most_dice, purses } = lesson.lookups;
  /** @type {Choice[]} */
  const sums = purses.map((purse) => [purse, coins(purse)]);
  const menus = [
    menu("Dice", free, "size", numbersFrom(free.dice.length + 1, most_dice)),
    menu("Skillset", free, "skillset", numbersFrom(0, by_skillset.length - 1)),
    menu("Aspects", free, "aspects", numbersFrom(1, aspects.length)),
    menu("Purse", free, "purse", sums),
  ];
  return view(
    "section",
    { key: "set up", "aria-label": "A free roll" },
    {
      head: viewHead(h("h2", "Roll any pool")),
      body: [h("div.menus", menus), drawKeypad(free.dice, free.size)],
      dock: dock(describeTyped(free.dice, free.size), null, rollButton(free.dice, free.size)),
    },
  );
}
