// The page's state: the table, its loaded events, the open tab and the forms.

import { loadForms, saveForms } from "./storage.js";

export const GM = 1;

/** `initState` adds what the server opened the page with. */
export const state = /** @type {State} */ ({
  events: new Map(),
  maxEvents: 400,
  connection: "live",
  tab: "play",
  dialog: null,
  forms: {},
  busy: false,
  slow: false,
  touched: false,
  problem: "",
});

/**
 * Events from `readFrom` on are being read, so they stay loaded.
 * @type {{draw: () => void, event: ((event: TableEvent) => void)[], readFrom: () => number}}
 */
export const hooks = { draw: () => {}, event: [], readFrom: () => Number.POSITIVE_INFINITY };

/** @param {Opening} opening */
export function initState({ id, incarnation, game, table, seq, drafts, door, events }) {
  Object.assign(state, { game, table, seq, drafts, door });
  addEvents(events);
  // A shared screen has no seat and no forms, and leaves those of this browser's seat alone.
  if (!table.you) return;
  const kept = loadForms(id, table.you);
  // After a restore, ids mean something else. Typed text is kept, since its writer sends it.
  const replaced = kept.incarnation && kept.incarnation.id !== incarnation;
  for (const [key, form] of Object.entries(kept)) {
    if (replaced && !/^(dialog |edit |call$|roll$)/.test(key)) continue;
    state.forms[key] = Object.assign(state.forms[key] ?? {}, form);
  }
  state.forms.incarnation = { id: incarnation };
}

let due = false;

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    hooks.draw();
    state.touched = false;
    if (state.table?.you) pruneAndSaveForms();
  });
}

/** After the user's own act, which alone may change the layout. */
export function redrawForUser() {
  state.touched = true;
  redraw();
}

/** @param {number} id Of a call, a prepared or open roll, or a character. */
export function isCurrent(id) {
  const { calls, open_rolls, characters, prepared = [] } = state.table;
  return [...calls, ...open_rolls, ...characters, ...prepared].some((one) => one.id === id);
}

/** Whether a key ends in the id of something that has gone. @param {string} key */
export function isOutOfDate(key) {
  const id = Number(key.split(" ").at(-1));
  return id > 0 && !isCurrent(id);
}

/** A character can be restored, so what was typed for it is kept. @param {string} key */
export const survivesRemoval = (key) => /^dialog (notes|character) /.test(key);

function pruneAndSaveForms() {
  const gone = Object.keys(state.forms).filter((key) => isOutOfDate(key) && !survivesRemoval(key));
  for (const key of gone) delete state.forms[key];
  saveForms(state.connection === "gone" ? {} : state.forms);
}

let problemAfterUpdate = () => "";

/** @param {string} text @param {() => string} [later] What replaces it after each update from the table. */
export function showError(text, later = () => text) {
  [state.problem, problemAfterUpdate] = [text, later];
  redraw();
}

/** @param {string} tab */
export function show(tab) {
  state.tab = tab;
  redrawForUser();
}

/**
 * What has been typed and ticked in a form, as a plain JSON object. It is kept on this device after
 * each drawing. A key that ends in the id of a call, an open roll or a character goes when that does.
 * @template T @param {string} key @param {() => T} blank @returns {T}
 */
export function formOf(key, blank) {
  state.forms[key] ??= blank();
  return state.forms[key];
}

/** Updates come from the stream and from responses, in any order and more than once. @param {News} news */
export function applyUpdate(news) {
  // Another tab has moved this browser to another seat, which may not see what this one did.
  if (news.table && news.table.you !== state.table.you) return location.reload();
  if (news.seq !== undefined && news.seq >= state.seq) {
    state.seq = news.seq;
    state.table = news.table ?? state.table;
  }
  state.problem &&= problemAfterUpdate();
  // Only the stream brings these, in order and once, so none is out of date.
  state.drafts = news.drafts ?? state.drafts;
  state.door = news.door ?? state.door;
  const fresh = news.events.filter(({ seq }) => !state.events.has(seq));
  if (fresh.length) addEvents(fresh);
  for (const event of fresh) for (const hook of hooks.event) hook(event);
  redraw();
}

/** @param {TableEvent[]} events */
export function addEvents(events) {
  for (const event of events) state.events.set(event.seq, event);
  const readFrom = hooks.readFrom();
  const kept = eventsInOrder()
    .sort((a, b) => a.seq - b.seq)
    .filter(({ seq }, place, all) => all.length - place <= state.maxEvents || seq >= readFrom);
  state.events = new Map(kept.map((event) => [event.seq, event]));
  state.subjects = new Map(kept.filter(subjectOf).map((one) => [Number(subjectOf(one)?.id), one]));
  state.rolls = new Map(kept.filter(isRoll).map((event) => [event.roll.id, event]));
}

/** What a later event can change. Its `id` is the `seq` of the event that made it. @param {TableEvent} event */
export const subjectOf = (event) => event.roll ?? event.log_note;

export const eventsInOrder = () => [...state.events.values()];

/** @param {TableEvent} event @returns {event is RollEvent} */
const isRoll = (event) => Boolean(event.roll);

export const isGM = () => state.table.you === GM;

/** @param {{seat: number}} owned */
export const isMine = ({ seat }) => seat === state.table.you;

/** @param {number} seat */
export const mayActFor = (seat) => isGM() || seat === state.table.you;

/** @param {number} seat */
export const seatName = (seat) =>
  state.table.seats.find(({ id }) => id === seat)?.name ?? "a former player";

/** The seats, for a menu. @param {string} gm What the GM's is called. @returns {[number, string][]} */
export const seatChoices = (gm) =>
  state.table.seats.map(({ id, name }) => [id, id === GM ? gm : name]);

/** @param {number | null} character */
export const sheetOf = (character) => state.table.characters.find(({ id }) => id === character);

/** A player makes one roll at a time. */
export const mustConfirmFirst = () => !isGM() && state.table.open_rolls.some(isMine);
