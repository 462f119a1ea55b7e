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
  events: new Map(opening.events.map((event) => [event.seq, event])),
  /** @type {"live" | "reconnecting" | "gone"} */
  link: "live",
  tab: "play",
  busy: false,
  problem: "",
  /** The roll of this seat's whose result fills the Play tab. @type {number | "blind" | null} */
  result: null,
  /** @type {{title: string, draw: () => Child} | null} */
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
  if (news.seq !== undefined && news.seq >= state.seq) {
    state.seq = news.seq;
    state.table = news.table ?? state.table;
    state.drafts = news.drafts ?? state.drafts;
  }
  for (const event of news.events.filter(({ seq }) => !state.events.has(seq))) {
    state.events.set(event.seq, event);
    if (event.seq > opening.seq) for (const hook of hooks.event) hook(event);
  }
  redraw();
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

export const eventsInOrder = () => [...state.events.values()].sort((a, b) => a.seq - b.seq);

/** @param {TableEvent} event @returns {event is RollEvent} */
export const isRoll = (event) => Boolean(event.roll);

/** Each roll's latest event, which carries all of it. */
export function rolls() {
  return new Map(
    eventsInOrder()
      .filter(isRoll)
      .map((event) => [event.roll.id, event]),
  );
}
