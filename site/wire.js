// In place of core/wire.js: a request travels to a Worker, which runs the server's own application.
// A page belongs to the seat that it was drawn for. Each request names that seat, and Python does
// nothing for any but the one in hand.

import { Helper } from "./helper.js";
import { installed, path, root } from "./installing.js";
import { onSeatChanged } from "./seats.js";

export const oneDevice = true;

const STOPPED = { code: "unavailable", message: "The browser stopped the table. Try again." };

/** @type {Map<number, (said: Said) => void>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
const helper = new Helper((result) => worker?.postMessage({ result }));
let count = 0;
/** From the first answer, which is the page itself. @type {SeatToken | undefined} */
let seat;

/** It is hidden first, since the browser shows the old page until the new one comes. */
function reload() {
  document.documentElement.hidden = true;
  location.reload();
}

const table = /^t\/(\w+)/.exec(path)?.[1];
if (table) onSeatChanged(table, reload);

/** The next request starts another, from what is stored. @param {Refused} error */
function stop(error) {
  worker?.terminate();
  worker = undefined;
  helper.close();
  const left = [...waiting.values()];
  waiting.clear();
  for (const hear of left) hear({ error });
}

function start() {
  const made = new Worker(`${root}site/worker.js`, { type: "module" });
  made.onmessage = (/** @type {MessageEvent<Said>} */ { data }) => {
    seat ??= data.seat;
    if (data.job) helper.run(data.job);
    else if (data.drop) helper.drop();
    else if (data.outdated) reload();
    else if (data.id) waiting.get(data.id)?.(data);
    else stop(data.error ?? STOPPED);
  };
  made.onerror = () => stop(STOPPED);
  return made;
}

// A page that the browser keeps for Back should not keep all of Python too. It hears no news
// there, so it comes back hidden, and loads again.
addEventListener("pagehide", () => {
  document.documentElement.hidden = true;
  stop(STOPPED);
});
addEventListener("pageshow", ({ persisted }) => persisted && reload());

/**
 * @param {string} address @param {Partial<Asked>} asked @param {BodyInit | null | undefined} body
 * @param {(said: Said) => void} hear @returns {() => void} What ends it.
 */
function send(address, asked, body, hear) {
  const id = ++count;
  waiting.set(id, hear);
  installed.then(
    () => {
      if (!waiting.has(id)) return;
      worker ??= start();
      const target = address.slice(root.length);
      worker.postMessage({ asked: { ...asked, id, target, seat }, body });
    },
    ({ message }) => hear({ error: { code: "storage", message } }),
  );
  return () => waiting.delete(id) && worker?.postMessage({ asked: { id } });
}

/** @type {Wire["request"]} */
export const request = (address, { method = "GET", headers, body, signal }) =>
  new Promise((resolve, reject) => {
    const asked = { method, headers: Object.fromEntries(new Headers(headers)) };
    const end = send(address, asked, body, ({ id = 0, error, status, headers, body }) => {
      waiting.delete(id);
      if (error) resolve(Response.json({ error }, { status: 503 }));
      else resolve(new Response(body?.length ? body : null, { status, headers }));
    });
    signal?.addEventListener("abort", () => {
      // Patience is for a network. Nothing is lost on the way here, however slow the device.
      if (signal.reason?.name === "TimeoutError") return;
      end();
      reject(signal.reason);
    });
  });

/** @type {Wire["connect"]} */
export function connect(address) {
  /** @type {Loose} */
  const socket = {};
  socket.close = send(address, {}, null, ({ data, closed = "" }) =>
    data ? socket.onmessage?.({ data }) : socket.onclose?.({ reason: closed }),
  );
  return /** @type {WebSocket} */ (socket);
}
