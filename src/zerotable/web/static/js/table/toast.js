// A toast for what concerns this seat and has happened off the screen.

import { button, cross } from "../core/controls.js";
import { announce, h } from "../core/dom.js";
import { hooks, isMine, redraw, show, state } from "../core/store.js";
import { status, waitsOnMe } from "./calls.js";
import { roller } from "./card.js";
import { game } from "./game.js";

const TOAST_MS = 10_000;
const ROLL_CORRECTIONS = ["roll_amended", "roll_voided", "roll_undone"];

/** The waiting calls that have been on screen. @type {Set<number>} */
let noticed = new Set();
/** What has just happened off the screen, such as to this seat's roll. */
let message = "";
let timer = 0;

const waiting = () => state.table.calls.filter(waitsOnMe);
const unnoticed = () => waiting().find(({ id }) => !noticed.has(id));

/** @param {number} call */
const cardOf = (call) => document.querySelector(`[data-call="${call}"]`);

/** @param {number} call */
function isVisible(call) {
  const box = cardOf(call)?.getBoundingClientRect();
  return !state.dialog && box?.height && box.top >= 0 && box.top < innerHeight * 0.75;
}

/** Call after drawing. */
export function markSeenCalls() {
  const before = unnoticed();
  const ids = waiting().map(({ id }) => id);
  noticed = new Set(ids.filter((id) => noticed.has(id) || isVisible(id)));
  if (unnoticed() !== before) redraw();
}

/** @param {string} text */
export function showToast(text) {
  message = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(showToast, TOAST_MS, "");
  redraw();
}

/** @param {Roll} other */
const isRival = (other) =>
  !isMine(other) &&
  [...state.rolls.values()].some(
    ({ roll }) => isMine(roll) && game.contestOf(roll) === game.contestOf(other),
  );

hooks.event.push(({ type, by, call, roll, headline }) => {
  if (by === state.table.you) return;
  const concerned = type === "call_cancelled" ? call : ROLL_CORRECTIONS.includes(type) && roll;
  if (concerned && (isMine(concerned) || (roll && isRival(roll)))) showToast(headline);
  if (type === "rolled" && roll && isRival(roll)) {
    showToast(`${roller(roll)} opposes your roll`);
    announce(message);
  }
});

/** @param {Call} call */
function goTo({ id }) {
  noticed.add(id);
  show("play");
  queueMicrotask(() => {
    if (!isVisible(id)) cardOf(id)?.scrollIntoView();
    cardOf(id)?.querySelector("button")?.focus({ preventScroll: true });
  });
}

/** Not a live region: the announcer has said all of this already. */
export function drawToast() {
  const call = unnoticed();
  if (!(call || message)) return null;
  const dismiss = () => (call ? noticed.add(call.id) : showToast(""));
  const text = h("span", call ? status(call) : message);
  const go = call && button("Show", () => goTo(call), "small");
  return h("div.notice.toast", text, go, cross("Dismiss", dismiss));
}
