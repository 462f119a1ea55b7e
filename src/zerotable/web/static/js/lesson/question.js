// The layout of a step that is not on the board.

import { redrawing } from "../core/controls.js";
import { h } from "../core/dom.js";
import { dock, view } from "../core/view.js";

export const SOLVED = "This is a solution. Look it over, and then Check.";

/** @param {Attempt} attempt @param {Omit<StepParts, "note"> & {note: Child}} parts @param {Child} controls */
export function drawQuestion(attempt, { key, coach, note, help, main }, controls) {
  const onchange = redrawing(() => Object.assign(attempt, { why: "" }));
  const body = [coach, h("fieldset.stack.tight", { disabled: attempt.done, onchange }, controls)];
  const props = { key, "aria-label": "The step", class: outcomeOf(attempt) };
  return view("section", props, { body, dock: dock(h("p.note", note), help, main) });
}

/** For the styles. @param {Attempt} attempt */
export const outcomeOf = ({ done, why }) => (done ? "met" : why && why !== SOLVED && "unmet");
