// The dice placed so far. They move at once on this screen, and the draft follows to the server.

import { Query } from "../core/query.js";
import { isTemporary, pause, Refusal, reason } from "../core/refusal.js";
import { formOf, hooks, redraw, showError, state } from "../core/store.js";
import { api } from "../core/transport.js";
import { fromPlay, offered, toPlay } from "./tally.js";
import { reputationsOf } from "./traits.js";

const RETRY_MS = 1500;
const OVERTAKEN = "The dice were moved on another screen. Undo brings back yours.";

/** @type {Map<number, Query<number, Lookups>>} */
const lookups = new Map();
/** The rolls whose drafts are on their way. @type {Set<number>} */
const saving = new Set();

/** @param {Placed} placed */
export const playText = (placed) => JSON.stringify(toPlay(placed));

/** @param {number} roll */
const isOpen = (roll) => state.table.open_rolls.some(({ id }) => id === roll);

hooks.event.push(({ roll }) => roll && roll.status !== "open" && lookups.delete(roll.id));

/** Null until they have arrived for the roll as it now stands. @param {SignalRoll} roll */
export function lookupsFor({ id, revision, character }) {
  const question = lookups.get(id) ?? new Query(api.lookups);
  lookups.set(id, question);
  const { answer } = question.request(id, [revision, reputationsOf(character)]);
  return answer?.revision === revision ? answer : null;
}

/** Whether the roll has since been amended, voided or confirmed. @param {SignalRoll} roll */
export const hasMovedOn = ({ id, revision }) =>
  !state.table.open_rolls.some((open) => open.id === id && open.revision === revision);

/** @param {number} roll @returns {Placing} */
function blank(roll) {
  return { roll, placed: [], history: [], aspect: "", mark: null, heard: "{}", sent: [] };
}

/** With the GM's amendments, and dice placed on another screen, taken in. @param {SignalRoll} roll @param {Lookups} lookups */
export function placingOf(roll, lookups) {
  const placing = formOf(`placing ${roll.id}`, () => blank(roll.id));
  const draft = playText(fromPlay(state.drafts[roll.id]));
  if (draft !== placing.heard) {
    placing.heard = draft;
    const echo = placing.sent.indexOf(draft);
    if (echo >= 0) placing.sent.splice(0, echo + 1);
    else takeServerDraft(placing);
  }
  const names = offered(roll, lookups).map(({ name }) => name);
  const fits = (/** @type {Placed[number]} */ { aspect }) => names.includes(aspect);
  placing.placed = placing.placed.filter(fits);
  placing.history = placing.history.filter((placed) => placed.every(fits));
  if (!names.includes(placing.aspect)) [placing.aspect] = names;
  save(placing);
  return placing;
}

/** The server's draft wins, and what had not reached it is one Undo away. @param {Placing} placing */
function takeServerDraft(placing) {
  if (placing.unsaved || placing.sending) {
    placing.history.push(placing.placed);
    showError(OVERTAKEN);
  }
  const placed = fromPlay(JSON.parse(placing.heard));
  Object.assign(placing, { placed, sent: [], unsaved: false, sending: undefined });
}

/** No die moves while Confirm is on its way. @param {Placing} placing @param {Placed} placed */
export function place(placing, placed, history = [...placing.history, placing.placed]) {
  if (state.busy) return false;
  Object.assign(placing, { placed, history, unsaved: true });
  showError("");
  return true;
}

/** A draft is sent until it is answered, so that the next one knows what it replaces. @param {Placing} placing */
async function save(placing) {
  if (saving.has(placing.roll) || !(placing.unsaved || placing.sending)) return;
  if (!placing.sending) {
    const [play, was] = [playText(placing.placed), placing.sent.at(-1) ?? placing.heard];
    if (play !== was) placing.sent.push(play);
    Object.assign(placing, { sending: { play, was }, unsaved: false });
  }
  const { roll, sending } = /** @type {Required<Placing>} */ (placing);
  saving.add(roll);
  try {
    await api.place(roll, JSON.parse(sending.play), JSON.parse(sending.was));
    placing.sending = undefined;
  } catch (error) {
    const code = error instanceof Refusal && error.code;
    // While Confirm is on its way, a refusal only means that it has closed the roll.
    if (isTemporary(error) || code === "too_fast" || state.busy) await pause(RETRY_MS);
    else if (placing.sending && isOpen(roll)) {
      takeServerDraft(placing);
      if (code !== "conflict") showError(reason(error));
    }
  }
  saving.delete(roll);
  if (isOpen(roll)) save(placing);
  redraw();
}
