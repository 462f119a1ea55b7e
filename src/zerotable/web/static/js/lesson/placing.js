// Signal Zero's steps on the board: with dice that are given, or that the reader throws.

import { blankPlacing, drawBoard } from "../board/board.js";
import { canBuy, change } from "../board/moves.js";
import { fromPlay, tally } from "../board/tally.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/store.js";
import { dock, view } from "../core/view.js";
import { lesson } from "./progress.js";
import { outcomeOf } from "./question.js";
import { describeTyped, drawKeypad, rollButton } from "./throw.js";

/** The board's `roll` and `lookups`. @param {number[]} dice @param {number} skillset @param {string[]} aspects @param {string[]} rewards */
export function rollOf(dice, skillset, aspects, rewards) {
  const { free_groups, ...byGroups } = lesson.lookups.by_skillset[skillset];
  const roll = {
    dice: dice.toSorted((a, b) => a - b),
    aspects: aspects.map((name) => ({ name, decides: "" })),
    standard_aspects: rewards,
    free_groups,
  };
  return { roll, lookups: { ...lesson.lookups.board, ...byGroups } };
}

/** Only a whole roll offers rewards that its goal does not name. @param {PlacingStep} step @param {Loose} answer */
function boardOf({ kind, dice, skillset, aspects, wants, needs, purse = 0 }, answer) {
  const rewards = lesson.lookups.standard_aspects.filter((it) => kind === "throw" || it in wants);
  const { roll, lookups } = rollOf(answer.dice ?? dice, skillset, aspects, rewards);
  for (const aspect of kind === "place" ? roll.aspects : []) {
    if (needs[aspect.name]) aspect.decides = `The goal takes a total of ${needs[aspect.name]}.`;
  }
  // A purse is shown only once there is something to buy or to earn.
  const matters = lookups.group_costs[new Set(roll.dice).size] > 0 || rewards.length > 0;
  return { roll, lookups, placing: answer.placing, purse: matters ? purse : Infinity };
}

/** @param {PlacingStep} step @param {Loose} answer */
function judge(step, answer) {
  const { roll, lookups, placing, purse } = boardOf(step, answer);
  const sums = tally(roll, lookups, placing.placed);
  const unmet = sums.aspects.find(
    ({ name, want, tier }) => name in step.wants && (want < step.wants[name] || tier === -1),
  );
  if (!unmet) return "";
  if (!sums.kept) return "No die is placed yet. Tap one to put it on the outlined Aspect.";
  const { name, total, result } = unmet;
  const now = total ? `${name} has ${total}: ${result}.` : `${name} is empty.`;
  const need = step.needs[name];
  const spare = sums.groups.some(({ left, kept }) => left && (kept || canBuy({ sums, purse })));
  const way = spare ? "" : " Take dice back, and try another way.";
  return need > total ? `${now} It needs ${need}.${way}` : `${now} Add to it, or leave it empty.`;
}

/** @param {PlacingStep} step @param {Attempt} attempt @param {StepParts} parts @param {(board: Board) => Child} again */
function drawPlacing(step, attempt, { key, coach, note, help, main }, again) {
  if (attempt.done) attempt.answer.placing.history = [];
  const board = drawBoard({
    ...boardOf(step, attempt.answer),
    key,
    locked: attempt.done,
    head: coach,
    note,
    onchange(moved) {
      if (moved) attempt.why = "";
      redraw();
    },
    actions: (drawn) => [again(drawn), help, main],
  });
  return h("div.pane", { key, class: outcomeOf(attempt) }, board);
}

/** @type {StepKind} */
export const placing = {
  blank: () => ({ placing: blankPlacing() }),
  judge,
  solve({ solution }, { placing }) {
    placing.history.push(placing.placed);
    Object.assign(placing, { placed: fromPlay(solution), refused: false });
  },
  draw: (step, attempt, parts) =>
    drawPlacing(step, attempt, parts, (board) =>
      button("Clear", () => change(board, [], step.aspects[0]), { disabled: attempt.done }),
    ),
};

/** @type {StepKind} */
export const throwing = {
  blank: () => ({ dice: [], placing: blankPlacing() }),
  judge,
  // No adviser is in the page, so the solution comes with a throw of its own.
  solve(step, answer) {
    Object.assign(answer, { dice: [...step.dice], placing: blankPlacing() });
    answer.placing.placed = fromPlay(step.solution);
  },
  draw(step, attempt, parts) {
    const [{ dice }, size] = [attempt.answer, step.dice.length];
    if (dice.length < size) {
      const body = [parts.coach, drawKeypad(dice, size)];
      const foot = dock(describeTyped(dice, size), null, rollButton(dice, size));
      return view("section", { key: "throw", "aria-label": "The throw" }, { body, dock: foot });
    }
    const again = () => Object.assign(attempt, { answer: throwing.blank(), why: "" });
    return drawPlacing(step, attempt, { ...parts, key: `${parts.key} ${dice}` }, () =>
      button("Roll again", again, { disabled: attempt.done }),
    );
  },
};
