// What a play comes to, from the server's look-ups. No rule is here: only adding up.

import { count, sum } from "../core/pieces.js";
import { Question } from "../core/question.js";
import { hooks, page, state } from "../core/store.js";

/** @typedef {[aspect: string, face: number][]} Placed Dice in the order in which they were placed. */

/** @type {Map<number, Question<Lookups>>} */
const questions = new Map();

hooks.event.push(({ roll }) => roll && roll.status !== "open" && questions.delete(roll.id));

/** Null until they have arrived for the roll as it now stands. @param {SignalRoll} roll */
export function lookupsFor(roll) {
  const question = questions.get(roll.id) ?? new Question();
  questions.set(roll.id, question);
  const { answer } = question.put(
    "GET",
    `${page}/rolls/${roll.id}/lookups`,
    undefined,
    roll.revision,
  );
  return answer?.revision === roll.revision ? answer : null;
}

/** Whether the roll has since been amended, voided or confirmed. @param {SignalRoll} roll */
export const hasMovedOn = ({ id, revision }) =>
  !state.table.open_rolls.some((open) => open.id === id && open.revision === revision);

/** @param {SignalRoll} roll @param {number} kept */
export function groupsKept({ free_groups: free }, kept) {
  if (kept > free) return `${free} free + ${kept - free} bought`;
  return free ? `${kept} of ${count(free, "free group")}` : "No group is free";
}

/** @param {Play} [play] @returns {Placed} */
export const fromPlay = (play = {}) =>
  Object.entries(play).flatMap(([aspect, dice]) =>
    dice.map((face) => /** @type {[string, number]} */ ([aspect, face])),
  );

/** @param {Placed} placed @param {string} aspect */
const pile = (placed, aspect) =>
  placed
    .filter(([on]) => on === aspect)
    .map(([, face]) => face)
    .sort((a, b) => b - a);

/** The same for the same dice, whatever their order. @param {Placed} placed @returns {Play} */
export function toPlay(placed) {
  const aspects = [...new Set(placed.map(([aspect]) => aspect))].sort();
  return Object.fromEntries(aspects.map((aspect) => [aspect, pile(placed, aspect)]));
}

/** @param {SignalRoll} roll @param {Lookups} lookups @param {Placed} placed */
export function tally(roll, lookups, placed) {
  const standard = roll.standard_aspects.map((name) => ({ name, decides: lookups.meanings[name] }));
  const aspects = [...roll.aspects, ...standard].map(({ name, decides }, place) => {
    const dice = pile(placed, name);
    const readings = lookups.totals[lookups.read_as[name]];
    // A draft can arrive a moment before the added dice that it uses.
    const reading = readings[Math.min(sum(dice), readings.length - 1)];
    return {
      name,
      decides,
      dice,
      total: sum(dice),
      standard: place >= roll.aspects.length,
      ...reading,
    };
  });
  const used = aspects.flatMap(({ dice }) => dice);
  const kept = new Set(used).size;
  const groups = [...new Set(roll.dice)].reverse().map((face) => {
    const [rolled, out] = [roll.dice, used].map(
      (dice) => dice.filter((die) => die === face).length,
    );
    return { face, rolled, left: rolled - out, kept: out > 0 };
  });
  const cost = lookups.group_costs[kept];
  const pay = sum(aspects.map((aspect) => aspect.pay));
  return {
    aspects,
    harmed: aspects.filter(({ tier }) => tier === -1).map(({ name }) => name),
    groups,
    kept,
    cost,
    nextCost: lookups.group_costs[kept + 1] ?? cost,
    pay,
    net: pay - cost - roll.expenses,
  };
}
