// What this page knows of the table.

import { byId } from "./dom.js";

export const GM = 1;

/** @type {Opening} */
export const opening = JSON.parse(byId("opening").textContent ?? "");
export const api = `api/tables/${opening.id}`;
export const page = `t/${opening.id}`;

export const state = {
  table: opening.table,
  seq: opening.seq,
  drafts: opening.drafts,
  /** @type {Map<number, TableEvent>} */
  events: new Map(),
  /** How many events to hold on to. Older ones are fetched again if the log is paged back. */
  room: 400,
  /** @type {"live" | "reconnecting" | "gone"} */
  link: "live",
  tab: "play",
  busy: false,
  problem: "",
  /** The roll of this seat's whose result fills the Play tab. @type {number | "blind" | null} */
  result: null,
  /** @type {{title: string, draw: () => Child, moot?: () => boolean} | null} */
  dialog: null,
};

/** @type {{draw: () => void, event: ((event: TableEvent) => void)[]}} */
export const hooks = { draw: () => {}, event: [] };

let due = false;

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    hooks.draw();
  });
}

/** News comes from the stream and from answers, in any order and more than once. @param {News} news */
export function absorb(news) {
  // Another tab has moved this browser to another seat, which may not see what this one did.
  if (news.table && news.table.you !== state.table.you) return location.reload();
  if (news.seq !== undefined && news.seq >= state.seq) {
    state.seq = news.seq;
    state.table = news.table ?? state.table;
  }
  // Only the stream brings drafts, in order and once, so none is out of date.
  state.drafts = news.drafts ?? state.drafts;
  const fresh = news.events.filter(({ seq }) => !state.events.has(seq));
  remember(fresh);
  for (const event of fresh) for (const hook of hooks.event) hook(event);
  redraw();
}

/** @type {TableEvent[]} */
let inOrder = [];
/** @type {Map<number, RollEvent>} */
let latestOfRolls = new Map();

/** @param {TableEvent[]} events */
export function remember(events) {
  if (!events.length) return;
  for (const event of events) state.events.set(event.seq, event);
  inOrder = [...state.events.values()].sort((a, b) => a.seq - b.seq).slice(-state.room);
  state.events = new Map(inOrder.map((event) => [event.seq, event]));
  latestOfRolls = new Map(inOrder.filter(isRoll).map((event) => [event.roll.id, event]));
}

/** @param {string} text For screen readers. */
export function announce(text) {
  const region = byId("announcer");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.children.length > 20) region.firstChild?.remove();
}

/** @param {string} tab */
export function show(tab) {
  state.tab = tab;
  scrollTo(0, 0);
  redraw();
}

export const isGM = () => state.table.you === GM;
export const isSignal = () => state.table.setup.game === "signal";

/** @param {number} seat */
export const mayActFor = (seat) => isGM() || seat === state.table.you;

/** @param {number} seat */
export const seatName = (seat) =>
  state.table.seats.find(({ id }) => id === seat)?.name ?? "a former player";

/** @param {number | null} character */
export const sheetOf = (character) => state.table.characters.find(({ id }) => id === character);

/** @param {number} seat */
export const sheetsOf = (seat) => state.table.characters.filter((sheet) => sheet.seat === seat);

/** A player makes one roll at a time. */
export const handsAreFull = () =>
  !isGM() && state.table.open_rolls.some(({ seat }) => seat === state.table.you);

export const eventsInOrder = () => inOrder;

/** @param {TableEvent} event @returns {event is RollEvent} */
export const isRoll = (event) => Boolean(event.roll);

/** Each roll's latest event, which carries all of it. @returns {ReadonlyMap<number, RollEvent>} */
export const rolls = () => latestOfRolls;

remember(opening.events);
