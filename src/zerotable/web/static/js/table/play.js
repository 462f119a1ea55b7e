// The Play tab: whatever this seat has to do next, then what the others are doing.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { buttons, hint, unseen } from "../core/elements.js";
import { segments } from "../core/fields.js";
import { isFormInUse } from "../core/scroll-anchor.js";
import { isCurrent, isGM, isMine, state } from "../core/store.js";
import { drawCallForm } from "./calling.js";
import { drawCall, isMineToRoll, waitsOnMe } from "./calls.js";
import { sideBySide } from "./contests.js";
import { focus, openInPlay } from "./focus.js";
import { game } from "./game.js";
import { drawInviteCard } from "./invite.js";
import { drawPractice } from "./practice.js";
import { drawRecent, drawResult } from "./results.js";
import { statusOf } from "./roll-form.js";
import { drawLastRecap, unreadRecap } from "./sessions.js";

const MODES = { call: "Call for a roll", roll: "Roll yourself" };

export const waitingOnMe = () =>
  state.table.open_rolls.filter(isMine).length + state.table.calls.filter(waitsOnMe).length;

/** A new call opens by itself, but never replaces a form that is in use. */
function showNewCall() {
  const mine = state.table.calls.filter(isMineToRoll).map(({ id }) => id);
  const isNew = mine.some((id) => !focus.known.includes(id));
  focus.known = mine;
  if (isNew && !isGM() && !isCurrent(Number(focus.shown))) {
    focus.result = null;
    Object.assign(focus, isFormInUse() ? { call: null } : { call: undefined, shown: undefined });
  }
}

/** The open roll that this seat is placing dice on. The GM can leave one for later, or pick another. */
function currentRoll() {
  const picked = isGM() && focus.roll !== undefined;
  return state.table.open_rolls.find((roll) => (picked ? roll.id === focus.roll : isMine(roll)));
}

/** Such a call is listed below the recap, and opens only when it is picked. @param {Call} call */
const isFromLastSession = ({ id }) => id < (unreadRecap()?.upto ?? 0);

function currentCall() {
  const { calls } = state.table;
  const wanted = focus.call === undefined ? focus.shown : focus.call;
  const chosen = calls.find((call) => call.id === wanted && !call.waiting_for.length);
  const next = calls.find((call) => isMineToRoll(call) && !isFromLastSession(call));
  return chosen ?? (isGM() || focus.call === null ? undefined : next);
}

export function drawPlay() {
  if (state.table.setup.practice) return drawPractice();
  const { calls, open_rolls } = state.table;
  const recap = drawLastRecap(); // first, since an ending clears the current call and result
  showNewCall();
  const roll = currentRoll();
  const result = !roll && drawResult();
  const ended = !(roll || result) && focus.shown !== undefined && !isCurrent(focus.shown);
  const call = roll || result || ended ? undefined : currentCall();
  if (!ended) focus.shown = call?.id;
  const asking =
    !state.forms.opposing && calls.some((other) => isMine(other) && other.waiting_for.length);
  // What this seat has just opened comes first, or a phone would show nothing of it.
  const opened = result || (!call && state.forms.opposing);
  const hasCurrent = call || ended || opened;
  const leftOver = roll || hasCurrent ? [] : calls.filter(isFromLastSession);
  const others = calls.filter((other) => other !== call && !leftOver.includes(other));
  const urgent = others.filter((other) => waitsOnMe(other) || isMine(other));
  const watched = open_rolls.filter((other) => other !== roll);
  const elsewhere = [
    sideBySide(watched.map((other) => [game.contestOf(other), game.drawWatched?.(other)])),
    drawRecent(),
    others.filter((other) => !urgent.includes(other)).map(drawCall),
  ];
  // Nothing may appear above dice that are being placed: it would move them during a tap.
  if (roll) return [game.drawBoard?.(roll), urgent.map(drawCall), elsewhere];
  return [
    drawInviteCard(),
    !opened && urgent.map(drawCall),
    !hasCurrent && [elsewhere, recap, leftOver.map(drawCall)],
    result || (ended ? !state.busy && drawEnded() : (call || !asking) && drawComposer(call)),
    opened && urgent.map(drawCall),
    hasCurrent && elsewhere,
  ];
}

/** In place of a call's form, so that its button never turns into another roll's. */
function drawEnded() {
  const cancelled = statusOf(focus.shown) === "cancelled";
  const onward = button("Next roll", () => openInPlay({ call: undefined }));
  return h(
    "section.card.stack",
    { key: "ended" },
    h("h2", cancelled ? "That call was cancelled" : "That call is no longer waiting"),
    cancelled && hint("Nothing was rolled, and nothing was spent."),
    buttons(onward),
  );
}

/** @param {Call | undefined} call */
function drawComposer(call) {
  const choosing = isGM() && !call && state.table.seats.length > 1;
  const mode = choosing ? focus.mode : "roll";
  // A form that is in use stays, when the first player joins and brings the choice.
  const oninput = () => call || Object.assign(focus, { mode });
  const subject = call && { id: "called", tabindex: -1, "data-call": call.id };
  const drawn = mode === "call" ? drawCallForm() : game.drawRollForm(call);
  return h(
    "section.card.composer.stack",
    { key: "composer", "aria-label": "The next roll", ...subject },
    choosing && segments(unseen("What to do"), focus, "mode", MODES),
    h("div", { key: `${mode} ${call?.id}`, oninput }, drawn),
  );
}
