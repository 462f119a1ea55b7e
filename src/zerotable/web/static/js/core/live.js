// Live updates, and reconnecting when they stop.

import { applyUpdate, redraw, state } from "./store.js";
import { api } from "./transport.js";

const LONGEST_WAIT_MS = 5_000;

let cursor = 0;
let failures = 0;
/** Ends the stream, or the wait for the next one. */
let stop = () => {};

export function follow() {
  cursor = state.seq;
  connect();
  addEventListener("online", connect);
  addEventListener("offline", () => onDisconnect(""));
  // A phone that slept still holds a socket that looks open.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}

function connect() {
  stop();
  if (state.connection !== "gone") stop = api.listen(cursor, onNews, onDisconnect);
}

/** @param {News} news */
function onNews(news) {
  cursor = news.seq ?? cursor;
  state.connection = "live";
  failures = 0;
  applyUpdate(news);
}

/** @param {string} code The refusal's, if there was one. */
function onDisconnect(code) {
  stop();
  if (state.connection === "gone") return;
  if (code === "conflict") return location.reload();
  if (code === "not_seated" || code === "not_found") {
    Object.assign(state, { connection: "gone", dialog: null, deleted: code === "not_found" });
  } else {
    state.connection = "reconnecting";
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++);
    const timer = setTimeout(connect, wait * (0.5 + Math.random() / 2));
    stop = () => clearTimeout(timer);
  }
  redraw();
}
