// Following the table, and finding the way back to it.

import { root } from "./http.js";
import { absorb, api, opening, redraw, state } from "./store.js";

const SILENCE_MS = 45_000; // the server says something every 20 seconds
const LONGEST_WAIT_MS = 5_000;

let cursor = opening.seq;
let failures = 0;
let timer = 0;
/** @type {WebSocket | undefined} */
let socket;

export function follow() {
  connect();
  addEventListener("online", connect);
  addEventListener("offline", lost);
  // A phone that slept still holds a socket that looks open.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}

function hangUp() {
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
}

function connect() {
  if (state.link === "gone") return;
  hangUp();
  timer = setTimeout(lost, 2 * LONGEST_WAIT_MS);
  socket = new WebSocket(`${root.replace(/^http/, "ws")}${api}/live?after=${cursor}`);
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    /** @type {News} */
    const news = JSON.parse(data);
    cursor = news.seq ?? cursor;
    state.link = "live";
    failures = 0;
    absorb(news);
  };
  socket.onclose = ({ reason }) => {
    if (reason === "conflict") location.reload();
    else if (reason === "not_seated" || reason === "not_found") {
      hangUp();
      Object.assign(state, { link: "gone", dialog: null });
      redraw();
    } else lost();
  };
}

function lost() {
  if (state.link === "gone") return;
  hangUp();
  state.link = "reconnecting";
  redraw();
  const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++);
  timer = setTimeout(connect, wait * (0.5 + Math.random() / 2));
}
