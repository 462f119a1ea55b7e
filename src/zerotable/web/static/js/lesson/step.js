// One step: what it teaches, its goal, and the buttons that every kind of step has.

import { button } from "../core/controls.js";
import { announce, byId, h } from "../core/dom.js";
import { eyebrow } from "../core/elements.js";
import { choosing, picking } from "./choosing.js";
import { reading, setting } from "./percentile.js";
import { placing, throwing } from "./placing.js";
import { lesson, progress } from "./progress.js";
import { SOLVED } from "./question.js";

/** @type {Record<LessonStep["kind"], StepKind>} */
const KINDS = {
  place: placing,
  throw: throwing,
  pick: picking,
  choose: choosing,
  set: setting,
  read: reading,
};

export function drawStep() {
  const step = lesson.steps[progress.at];
  const kind = KINDS[step.kind];
  const fresh = { tries: 0, milliseconds: 0, done: false, why: "" };
  progress.attempts[progress.at] ??= { ...fresh, help: "", answer: kind.blank() };
  const attempt = progress.attempts[progress.at];
  const check = () => {
    attempt.tries++;
    attempt.why = kind.judge(step, attempt.answer);
    attempt.done = !attempt.why;
    announce(attempt.why || `Goal met. ${step.done}`);
  };
  const last = progress.at === lesson.steps.length - 1;
  return kind.draw(step, attempt, {
    key: `step ${progress.at}`,
    coach: drawCoach(step, attempt),
    note: attempt.done ? "✓ Goal met" : attempt.why,
    help: drawHelp(step, attempt, kind),
    main: attempt.done
      ? button(last ? "Finish" : "Next", () => goTo(progress.at + 1), "primary")
      : button("Check", check, "primary"),
  });
}

/** @param {number} at */
export function goTo(at) {
  progress.at = at;
  // Once it is drawn, so that the keyboard and a screen reader start from its top.
  setTimeout(() => byId("coach")?.focus());
}

/** All of its texts share one place, so none moves the board. @param {LessonStep} step @param {Attempt} attempt */
function drawCoach(step, { done, help }) {
  const shown = done ? "done" : help ? "hint" : "teaches";
  const texts = { teaches: step.teaches, hint: `Hint: ${step.hint}`, done: step.done };
  const said = Object.entries(texts).map(([name, text]) =>
    h("p", { class: [`says-${name}`, name === shown && "shown"] }, text),
  );
  const back = progress.at > 0 && button("‹ Back", () => goTo(progress.at - 1), "link bare");
  const place = `${progress.at + 1} of ${lesson.steps.length}`;
  return h(
    "div.coach",
    { id: "coach", tabindex: -1, class: done && "done" },
    h("h2", step.title),
    h("div.row", back, eyebrow(place)),
    h("div.says", said),
    h("p.goal", h("b", done ? "✓ " : "Goal: "), step.goal),
  );
}

/** @param {LessonStep} step @param {Attempt} attempt @param {StepKind} kind */
function drawHelp(step, attempt, kind) {
  const hint = () => {
    attempt.help = "hint";
    announce(step.hint);
  };
  const solve = () => {
    kind.solve(step, attempt.answer);
    Object.assign(attempt, { help: "solution", why: SOLVED });
    announce(attempt.why);
  };
  const props = { disabled: attempt.done };
  return attempt.help ? button("Solution", solve, props) : button("Hint", hint, props);
}
