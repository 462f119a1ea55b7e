// The Play tab: one view at a time, and this seat's queue of what it has to roll.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { hint } from "../core/elements.js";
import { isCurrent, isGM, state } from "../core/store.js";
import { dock, view } from "../core/view.js";
import { drawCallForm } from "./call-form.js";
import { myTurn, take } from "./calls.js";
import { catchUp, focus, focusView, openInPlay, setView } from "./focus.js";
import { game } from "./game.js";
import { drawResting, drawResult } from "./resting.js";
import { statusOf } from "./roll-form.js";
import { unreadRecap } from "./sessions.js";

let hadTurn = false;
/** @type {Child} */
let lastDrawn;

const hasEnded = () => ["call", "board"].includes(focus.view) && !isCurrent(focus.id);

/** A page opens on this seat's open roll, or else where it was left, unless a recap has come since. */
export function resumePlay() {
  const [first] = myTurn();
  const finished = state.rolls.get(focus.id)?.roll.status === "done";
  if (hasEnded()) setView(finished ? "result" : "home", focus.id);
  const isOld = (focus.id || Number(focus.since)) < (unreadRecap()?.upto ?? 0);
  if (isOld && ["call", "result"].includes(focus.view)) setView("home");
  if (first?.status === "open" && !isGM()) setView("board", first.id);
}

/** Call before drawing. A call opens by itself only where its form takes no control's place. */
export function followQueue() {
  const [first] = myTurn();
  const isIdle = focus.view === "home" || focus.view === "result" || hasEnded();
  const isNew = first?.status === "pending" && first.id > (unreadRecap()?.upto ?? 0);
  if (isNew && !hadTurn && isIdle && !isGM()) {
    setView("call", first.id);
    if (!state.dialog && document.activeElement?.closest(".tabs, .log") === null) {
      queueMicrotask(focusView);
    }
  }
  hadTurn = Boolean(first);
  if (state.tab !== "play" || state.dialog || state.busy) catchUp();
}

export function drawPlay() {
  // The stream can end a call or a roll before the answer to the command that did it.
  if (!(hasEnded() && state.busy)) lastDrawn = drawView();
  return lastDrawn;
}

function drawView() {
  const { calls, open_rolls } = state.table;
  const [call, roll] = [calls.find(isFocused), open_rolls.find(isFocused)];
  if (hasEnded()) return drawEnded();
  if (focus.view === "call" || focus.view === "own") return game.drawRollForm(call);
  if (focus.view === "board" && roll) return game.drawOpenRoll?.(roll);
  // A blind roll's result has no id, and an old one may no longer be loaded.
  if (focus.view === "result" && (!focus.id || state.rolls.has(focus.id))) return drawResult();
  return isGM() ? drawCallForm() : drawResting();
}

/** @param {{id: number}} subject */
const isFocused = ({ id }) => id === focus.id;

/** @param {Roll} [roll] */
function whyEnded(roll) {
  if (roll?.status === "done") return ["That roll was confirmed on another screen"];
  if (roll) return [`That roll was ${roll.status}`, "What was paid for it has been given back."];
  if (statusOf(focus.id) === "cancelled") {
    return ["That call was cancelled", "Nothing was rolled, and nothing was spent."];
  }
  return ["That is no longer waiting", "It was answered on another screen."];
}

/** Its button is where no other was, so that Roll never turns into another call's. */
function drawEnded() {
  const roll = state.rolls.get(focus.id)?.roll;
  const [title, more] = whyEnded(roll);
  const goOn = () => {
    const [next] = myTurn();
    if (roll?.status === "done") openInPlay("result", roll.id);
    else if (next) take(next);
    else openInPlay("home");
  };
  return view(
    "section",
    { key: "ended", "aria-label": title },
    {
      body: h("div.stack.centred", h("h2", title), hint(more)),
      dock: dock(button("Go on", goOn, "small wide"), null, null),
      readOnly: true,
    },
  );
}
