// Finished rolls on the Play tab: this seat's own, and what the others have just rolled.

import { button, minor } from "../core/controls.js";
import { h } from "../core/dom.js";
import { eyebrow, hint } from "../core/elements.js";
import { isFormInUse } from "../core/scroll-anchor.js";
import { eventsInOrder, formOf, hooks, isMine, state } from "../core/store.js";
import { drawCard } from "./card.js";
import { sideBySide } from "./contests.js";
import { latestResults } from "./entries.js";
import { focus } from "./focus.js";
import { game } from "./game.js";

const CALLING = ["roll_called", "roll_requested"];
const FINISHING = ["rolled", "roll_confirmed"];

hooks.event.push(({ type, roll }) => {
  if (!(roll?.status === "done" && isMine(roll))) return;
  // A result never replaces a form that is in use.
  if (FINISHING.includes(type) && !isFormInUse()) focus.result = roll.id;
});

/** The blind roll that this seat last sent, once the GM has revealed it. */
const revealed = () =>
  [...state.rolls.values()].find(({ roll }) => isMine(roll) && roll.id > Number(focus.since));

export function drawResult() {
  if (focus.result === "blind") focus.result = revealed()?.roll.id ?? "blind";
  const event = state.rolls.get(Number(focus.result));
  if (focus.result !== "blind" && event?.roll.status !== "done") return null;
  const blind = [
    h("h2", "Rolled, for the GM's eyes only"),
    hint("A blind roll shows in the log only if the GM reveals it."),
  ];
  const shown = event ? withRivals(event) : h("div.card.stack.centred", blind);
  return resultSection(shown, () => Object.assign(focus, { result: null }));
}

/** @param {Child} result @param {() => unknown} next */
export function resultSection(result, next) {
  const props = { key: `result ${focus.result}`, id: "result", "aria-label": "Your result" };
  const onward = h("div.onward", button("Next roll", next, "primary wide"));
  return h("section.stack", { ...props, tabindex: -1 }, result, onward);
}

/** @param {RollEvent} own */
function withRivals(own) {
  const contest = game.contestOf(own.roll);
  const rivals = [...state.rolls.values()].filter(
    ({ roll }) => roll !== own.roll && roll.status === "done" && game.contestOf(roll) === contest,
  );
  return sideBySide([own, ...rivals].map((side) => [contest, drawCard(side, "large")]));
}

/** Since this seat last began a roll. Answering a call keeps the whole group's results. @param {TableEvent[]} events */
function othersResults(events, you = state.table.you) {
  return latestResults(
    events,
    ({ type, by, roll }) =>
      FINISHING.includes(type) && roll.status === "done" && ![by, roll.seat].includes(you),
    ({ type, by, call }, unasked) =>
      CALLING.includes(type) ? [by, call?.seat].includes(you) : unasked && by === you,
  ).reverse();
}

/** On a phone the log is a tab away, so Play shows these too. */
export function drawRecent() {
  const cleared = formOf("results cleared", () => ({ seq: state.seq }));
  const since = eventsInOrder().filter(({ seq }) => seq > cleared.seq);
  const own = state.rolls.get(Number(focus.result));
  const cards = othersResults(since)
    .flatMap((id) => state.rolls.get(id) ?? [])
    .filter(({ roll }) => !own || game.contestOf(roll) !== game.contestOf(own.roll));
  if (!cards.length) return null;
  const clear = minor("Clear", () => Object.assign(cleared, { seq: state.seq }));
  const head = h("div.recent-head.spread", eyebrow("Just rolled"), clear);
  const props = { key: "recent", "aria-label": "Just rolled" };
  const drawn = sideBySide(cards.map((card) => [game.contestOf(card.roll), drawCard(card)]));
  return h("section.recent.stack.tight", props, head, drawn);
}
