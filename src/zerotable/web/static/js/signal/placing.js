// The dice placed so far. They move at once on this screen, and the draft follows to the server.

import { blankPlacing } from "../board/board.js";
import { fromPlay, tally, toPlay } from "../board/tally.js";
import { Query } from "../core/query.js";
import { isTemporary, pause, Refusal, reason } from "../core/refusal.js";
import { formOf, hooks, redraw, showError, state } from "../core/store.js";
import { api } from "../core/transport.js";
import { reputationsOf } from "./traits.js";

const RETRY_MS = 1500;
/** The tap is drawn first. */
const SAVE_AFTER_MS = 50;
const OVERTAKEN = "The dice were moved on another screen. Undo brings back yours.";

/** @type {Map<number, {query: Query<number, Lookups>, alike: string, last?: Lookups}>} */
const known = new Map();
/** The rolls whose drafts are on their way. @type {Set<number>} */
const saving = new Set();

/** @param {Placed} placed */
export const playText = (placed) => JSON.stringify(toPlay(placed));

/** @param {number} roll */
const isOpen = (roll) => state.table.open_rolls.some(({ id }) => id === roll);

hooks.event.push(({ roll }) => roll && roll.status !== "open" && known.delete(roll.id));

/**
 * Nothing until they first come. After an amendment the last ones serve until the next have come,
 * since the GM's Aspects all read alike.
 * @param {SignalRoll} roll
 */
export function lookupsFor({ id, revision, character, aspects }) {
  const entry = known.get(id) ?? { query: new Query(api.lookups), alike: "" };
  known.set(id, entry);
  const { answer } = entry.query.request(id, [revision, reputationsOf(character)]);
  if (answer?.revision === revision) {
    Object.assign(entry, { last: answer, alike: answer.read_as[aspects[0].name] });
  }
  const named = Object.fromEntries(aspects.map(({ name }) => [name, entry.alike]));
  return entry.last && { ...entry.last, read_as: { ...entry.last.read_as, ...named } };
}

/** How someone's open roll stands. @param {SignalRoll} roll */
export function sumsOf(roll) {
  const lookups = lookupsFor(roll);
  return lookups && tally(roll, lookups, fromPlay(state.drafts[roll.id]));
}

/** Whether the roll has since been amended, voided or confirmed. @param {SignalRoll} roll */
export const hasMovedOn = ({ id, revision }) =>
  !state.table.open_rolls.some((open) => open.id === id && open.revision === revision);

/** With the dice that were placed on another screen taken in. @param {SignalRoll} roll */
export function placingOf(roll) {
  /** @type {SharedPlacing} */
  const placing = formOf(`placing ${roll.id}`, () => ({
    ...blankPlacing(),
    ...{ roll: roll.id, mark: null, heard: "{}", sent: [] },
  }));
  const draft = playText(fromPlay(state.drafts[roll.id]));
  if (draft !== placing.heard) {
    placing.heard = draft;
    const echo = placing.sent.indexOf(draft);
    if (echo >= 0) placing.sent.splice(0, echo + 1);
    else takeServerDraft(placing);
  }
  return placing;
}

/** The server's draft wins, and what had not reached it is one Undo away. @param {SharedPlacing} placing */
function takeServerDraft(placing) {
  if (placing.unsaved || placing.sending) {
    placing.history.push(placing.placed);
    showError(OVERTAKEN);
  }
  const placed = fromPlay(JSON.parse(placing.heard));
  Object.assign(placing, { placed, sent: [], unsaved: false, sending: undefined });
}

/** A draft is sent until it is answered, so that the next one knows what it replaces. @param {SharedPlacing} placing */
export async function save(placing) {
  if (saving.has(placing.roll) || !(placing.unsaved || placing.sending)) return;
  saving.add(placing.roll);
  await pause(SAVE_AFTER_MS);
  if (!placing.sending) {
    const [play, was] = [playText(placing.placed), placing.sent.at(-1) ?? placing.heard];
    if (play !== was) placing.sent.push(play);
    Object.assign(placing, { sending: { play, was }, unsaved: false });
  }
  const { roll, sending } = /** @type {Required<SharedPlacing>} */ (placing);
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
