// A page's Worker. It passes messages to Python and back, and lets none out before what it tells
// of is stored. After any fault it says one last word, and the page starts another.

import { startPython } from "./python.js";
import { tellSeatChanged } from "./seats.js";
import { Shelf } from "./shelf.js";

const FULL =
  "This browser's storage is full, so that was not saved and did not happen. Free some space, or export a table and delete it.";
const FORBIDDEN =
  "This browser does not let zerotable store anything. Allow this site's data, or leave private browsing.";
/** @type {Record<string, Refused>} */
const REFUSALS = {
  QuotaExceededError: { code: "storage", message: FULL },
  SecurityError: { code: "storage", message: FORBIDDEN },
  Overtaken: { code: "unavailable", message: "Another tab was using the table. Try again." },
};

const shelf = new Shelf();
/** @type {Loose} */
let python;

/** Who waits for each job that the page's helper has. @type {((result?: Uint8Array) => void)[]} */
const waiting = [];
const helper = {
  /** @param {Loose} job Python's bytes, which last only as long as this call. */
  run(job) {
    postMessage({ job: job.toJs() });
    return new Promise((resolve) => waiting.push(resolve));
  },
  drop: () => postMessage({ drop: true }),
};

function open() {
  const refusal = python.device.open(shelf.texts);
  if (refusal) throw new Error(refusal);
}

let queue = Promise.all([startPython(), shelf.open()]).then(([started]) => {
  python = started;
  python.attach(helper);
  open();
});

/** One thing at a time, and nothing after a fault. @param {() => Promise<void>} step */
function inTurn(step) {
  queue = queue.then(step);
  queue.catch((error) => {
    const message = `zerotable cannot go on in this browser: ${error.message}`;
    postMessage({ error: REFUSALS[error.name] ?? { code: "storage", message } });
  });
}

/** @param {string} message @param {Loose} bytes Python's, which last only as long as this call. */
function post(message, bytes) {
  const said = { ...JSON.parse(message), body: bytes.toJs() };
  inTurn(async () => {
    await shelf.store();
    if (said.moved) tellSeatChanged(said.moved);
    postMessage(said, { transfer: [said.body.buffer] });
  });
}

const catchUp = () => shelf.catchUp(open);

shelf.onnews = () => inTurn(catchUp);
self.onmessage = ({ data: { asked, body, result } }) => {
  if (!asked) return waiting.shift()?.(result);
  inTurn(async () => {
    const bytes = await new Response(body).arrayBuffer();
    await catchUp();
    python.hear(JSON.stringify(asked), bytes, post);
  });
};
