// Steps that are answered from a list: one number, or some traits.

import { dice } from "../board/pieces.js";
import { sum } from "../board/tally.js";
import { h } from "../core/dom.js";
import { ranked } from "../core/elements.js";
import { checkboxes, group, radios } from "../core/fields.js";
import { drawQuestion } from "./question.js";

/** @typedef {LessonStep & {choices: number[]}} Choosing */
/** @typedef {LessonStep & {traits: {kind: string, name: string, rank: number}[], dice_of: Record<string, number>}} Picking */

/** @type {StepKind} */
export const choosing = {
  blank: () => ({ choice: null }),
  judge: (/** @type {Choosing} */ { choices, whys, why_of }, { choice }) =>
    choice === null ? "Tap one of the numbers first." : whys[why_of[choices.indexOf(choice)]],
  solve: ({ solution }, answer) => Object.assign(answer, { choice: solution }),
  draw(/** @type {Choosing} */ step, attempt, parts) {
    /** @type {Choice[]} */
    const choices = step.choices.toSorted((a, b) => a - b).map((one) => [one, one]);
    const picked = radios(attempt.answer, "choice", choices);
    return drawQuestion(attempt, parts, group("The Target", "segments", picked));
  },
};

/** @type {StepKind} */
export const picking = {
  blank: () => ({ names: [] }),
  judge(/** @type {Picking} */ { traits, whys, why_of }, { names }) {
    const bits = traits.map(({ name }, bit) => (names.includes(name) ? 2 ** bit : 0));
    return whys[why_of[bits.reduce((all, bit) => all + bit)]];
  },
  solve: ({ solution }, answer) => Object.assign(answer, { names: [...solution] }),
  draw(/** @type {Picking} */ { traits, dice_of }, attempt, parts) {
    const rows = [...new Set(traits.map(({ kind }) => kind))].map((kind) => {
      /** @type {Choice[]} */
      const choices = traits
        .filter((trait) => trait.kind === kind)
        .map(({ name, rank }) => [name, ranked(name, rank)]);
      return group(kind, "chips", checkboxes(attempt.answer.names, choices));
    });
    const size = sum(attempt.answer.names.map((/** @type {string} */ name) => dice_of[name] ?? 0));
    const line = parts.note || h("span.figure", dice(size));
    return drawQuestion(attempt, { ...parts, note: line }, h("div.trait-kinds", rows));
  },
};
