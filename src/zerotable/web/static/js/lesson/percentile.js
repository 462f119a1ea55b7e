// DoubleZero's two dice: the steps that set and read them, and free rolls.

import { drawBands } from "../board/bands.js";
import { button } from "../core/controls.js";
import { announce, h } from "../core/dom.js";
import { die, small } from "../core/elements.js";
import { group, menu, radios } from "../core/fields.js";
import { dock, view, viewHead } from "../core/view.js";
import { numbersFrom } from "./free-roll.js";
import { lesson, progress } from "./progress.js";
import { drawQuestion } from "./question.js";
import { randomFace } from "./throw.js";

const UNSET = "Tap a number for each of the two dice first.";

const unrolled = () => ({ tens: null, ones: null });
const rolled = () => ({ tens: randomFace() % 10, ones: randomFace() % 10 });
/** From 1 to 100, or 0 until both dice are set. @param {Loose} dice */
const numberOf = ({ tens, ones }) => (tens === null || ones === null ? 0 : tens * 10 + ones || 100);

/** @param {number} target */
const bandsOf = (target) =>
  lesson.lookups.qualities.map(([quality, name, meaning], place) => {
    const [highest, rolls] = lesson.lookups.bands[target][place];
    return { quality, name, meaning, highest, rolls };
  });

/** @param {number} target @param {Loose} dice */
const bandOf = (target, dice) =>
  numberOf(dice) ? bandsOf(target).find(({ highest }) => numberOf(dice) <= highest) : undefined;

/** @param {Loose} dice @param {Child} [beside] */
function drawDice(dice, beside) {
  const { tens, ones } = dice;
  /** @type {Choice[]} */
  const tensFaces = numbersFrom(0, 9).map(([face]) => [face, `${face}0`]);
  const pair = [die(tens === null ? "?" : `${tens}0`, "tens"), die(ones ?? "?")];
  const read = h("span.number", h("b", `${tens ?? "–"}${ones ?? "–"}`));
  return [
    h("div.verdict", h("span.pair", { "aria-hidden": true }, pair), read, beside),
    group("The tens die", "segments digits", radios(dice, "tens", tensFaces)),
    group("The ones die", "segments digits", radios(dice, "ones", numbersFrom(0, 9))),
  ];
}

/** @type {StepKind} */
export const setting = {
  blank: unrolled,
  judge: ({ whys, why_of }, dice) => (numberOf(dice) ? whys[why_of[numberOf(dice) - 1]] : UNSET),
  solve: ({ solution }, dice) =>
    Object.assign(dice, { tens: Math.floor(solution / 10), ones: solution % 10 }),
  draw: (_, attempt, parts) => drawQuestion(attempt, parts, drawDice(attempt.answer)),
};

/** @type {StepKind} */
export const reading = {
  blank: () => ({ ...unrolled(), quality: "" }),
  judge({ target }, answer) {
    const named = bandsOf(target).find(({ quality }) => quality === answer.quality);
    if (!numberOf(answer)) return `${UNSET} Or press Roll for me.`;
    if (!named) return "Now tap the Quality Result that has your roll.";
    if (named.quality === bandOf(target, answer)?.quality) return "";
    const read = `${answer.tens}${answer.ones}${numberOf(answer) === 100 ? ", a hundred" : ""}`;
    return `${named.name} is ${named.rolls}, and your dice read ${read}.`;
  },
  solve({ target }, answer) {
    if (!numberOf(answer)) Object.assign(answer, rolled());
    answer.quality = bandOf(target, answer)?.quality;
  },
  draw({ target }, attempt, parts) {
    const { answer } = attempt;
    const roll = () => Object.assign(attempt, { answer: { ...answer, ...rolled() }, why: "" });
    /** @type {Choice[]} */
    const bands = bandsOf(target).map(({ quality, name, rolls }) => [
      quality,
      [name, " ", small(rolls)],
    ]);
    const meaning = attempt.done && bandOf(target, answer)?.meaning;
    return drawQuestion(attempt, { ...parts, note: meaning ? `✓ ${meaning}` : parts.note }, [
      drawDice(answer, button("Roll for me", roll, "small")),
      group("Your Quality Result", "segments qualities", radios(answer, "quality", bands)),
    ]);
  },
};

export function drawFreePercentile() {
  progress.free = { ...unrolled(), ...progress.free };
  const [{ free }, { targets }] = [progress, lesson.lookups];
  const target = targets[free.base][free.edge];
  const band = bandOf(target, free);
  /** @param {object} row @returns {Choice[]} */
  const choices = (row) => Object.keys(row).map((key) => [Number(key), key]);
  const menus = [
    menu("Base Chance", free, "base", choices(targets)),
    menu("Edge Factor", free, "edge", choices(targets[free.base])),
  ];
  const roll = () => {
    Object.assign(free, rolled());
    announce(`${free.tens}${free.ones}: ${bandOf(target, free)?.name}.`);
  };
  const result = band && h("p", h("b", `${band.name}. `), band.meaning);
  return view(
    "section",
    { key: "free", "aria-label": "A free roll" },
    {
      head: viewHead(h("h2", `Roll against Target ${target}`)),
      body: [h("div.menus", menus), drawDice(free), drawBands(bandsOf(target), band?.quality)],
      dock: dock(result, null, button("Roll for me", roll, "primary")),
    },
  );
}
