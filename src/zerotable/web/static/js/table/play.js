// The Play tab: whatever this seat has to do next, then what the others are doing.

import { forgetUnanswered } from "../core/actions.js";
import { button, group, radios } from "../core/controls.js";
import { h } from "../core/dom.js";
import { contestOf, sideBySide } from "../core/pieces.js";
import { isComposing } from "../core/steady.js";
import { hooks, isGM, isSignal, rolls, state } from "../core/store.js";
import { drawCheckCall } from "../doublezero/call.js";
import { drawCheck } from "../doublezero/compose.js";
import { drawBoard } from "../signal/board.js";
import { drawPoolCall } from "../signal/call.js";
import { drawPool } from "../signal/compose.js";
import { drawWatched } from "../signal/watch.js";
import { drawCall, isMineToRoll, needsMyYes, waitsOnMe } from "./calls.js";
import { drawCard } from "./card.js";
import { drawCoach } from "./coach.js";
import { focus } from "./focus.js";
import { drawRecent } from "./recent.js";
import { drawInviteCard } from "./seats.js";

export function waitingOnMe() {
  const { calls, open_rolls, you } = state.table;
  const open = open_rolls.filter((roll) => roll.seat === you);
  return open.length + calls.filter(waitsOnMe).length;
}

// News turns the tab to a new call or result, but never takes a form from under a finger.
hooks.event.push(({ type, call, roll }) => {
  const opened = call && ["roll_called", "call_approved"].includes(type) && isMineToRoll(call);
  if (opened && !isGM() && focus.shown === undefined) {
    focus.call = isComposing() ? null : undefined;
    state.result = null;
  }
  const finished = ["rolled", "roll_confirmed"].includes(type) && roll?.status === "done";
  if (finished && roll.seat === state.table.you && !isComposing()) state.result = roll.id;
});

/** The open roll that this seat is placing dice on. The GM can put one aside, or take one up. */
function rollInHand() {
  const { open_rolls, you } = state.table;
  if (!isGM()) return open_rolls.find((roll) => roll.seat === you);
  if (focus.roll === undefined) return open_rolls.find((roll) => roll.seat === you);
  return open_rolls.find((roll) => roll.id === focus.roll);
}

function callInHand() {
  const { calls } = state.table;
  const wanted = focus.call === undefined ? focus.shown : focus.call;
  const chosen = calls.find((call) => call.id === wanted && !call.waiting_for.length);
  return chosen ?? (isGM() || focus.call === null ? undefined : calls.find(isMineToRoll));
}

export function drawPlay() {
  const { calls, open_rolls, seats, setup } = state.table;
  const roll = rollInHand();
  const result = !roll && drawResult();
  const call = roll || result ? undefined : callInHand();
  focus.shown = call?.id;
  const asking = calls.some((other) => other.seat === state.table.you && other.waiting_for.length);
  const others = calls.filter((other) => other !== call);
  const urgent = others.filter((other) => needsMyYes(other) || other.seat === state.table.you);
  const watched = open_rolls.filter((other) => other !== roll);
  const elsewhere = [
    sideBySide(watched, contestOf, drawWatched),
    !result && drawRecent(),
    others.filter((other) => !urgent.includes(other)).map(drawCall),
  ];
  // Nothing may appear above dice that are being placed: it would move them under a finger.
  if (roll)
    return [setup.practice && drawCoach("place"), drawBoard(roll), urgent.map(drawCall), elsewhere];
  return [
    setup.practice && drawCoach(result ? "read" : "gather"),
    isGM() && seats.length === 1 && drawInviteCard(),
    urgent.map(drawCall),
    !(call || result) && elsewhere,
    result || ((call || !asking) && drawComposer(call)),
    (call || result) && elsewhere,
  ];
}

/** @param {Call | undefined} call */
function drawComposer(call) {
  const choosing = isGM() && !call && state.table.seats.length > 1;
  const calling = choosing && focus.mode === "call";
  const modes = radios("mode", focus, "mode", [
    ["call", "Call for a roll"],
    ["roll", "Roll yourself"],
  ]);
  const [roll, callFor] = isSignal() ? [drawPool, drawPoolCall] : [drawCheck, drawCheckCall];
  return h(
    "section.card.composer",
    { key: "composer", "aria-label": "The next roll", "data-call": call?.id },
    choosing && group(h("span.unseen", {}, "What to do"), "segments", modes),
    h("div", { key: calling ? "call" : "roll" }, calling ? callFor() : roll(call)),
  );
}

function drawResult() {
  const event = typeof state.result === "number" && rolls().get(state.result);
  if (state.result !== "blind" && !(event && event.roll.status === "done")) return null;
  const moveOn = () => {
    forgetUnanswered();
    state.result = null;
  };
  const next = button("Next roll", moveOn, { class: "primary wide" });
  const blind = h(
    "div.card.centred",
    {},
    h("h2", {}, "Rolled, for the GM's eyes only"),
    h("p.hint", {}, "A blind roll shows in the log only if the GM reveals it."),
  );
  return h(
    "section.stack.result",
    { key: `result ${state.result}`, id: "result", tabindex: -1, "aria-label": "Your result" },
    event
      ? sideBySide(
          [event, ...rivals(event.roll)],
          () => 0,
          (side) => drawCard(side, "large"),
        )
      : blind,
    h("div.onward", {}, next),
  );
}

/** The finished rolls that one is opposed by. @param {RollEvent["roll"]} roll */
function rivals(roll) {
  return [...rolls().values()].filter(
    (other) =>
      other.roll !== roll &&
      other.roll.status === "done" &&
      contestOf(other.roll) === contestOf(roll),
  );
}
