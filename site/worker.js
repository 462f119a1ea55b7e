// A page's Worker. It passes messages to Python and back, and lets none out before what it tells
// of is stored. After any fault it sends one last error, and the page starts another.

import { startPython } from "./python.js";
import { tellSeatChanged } from "./seats.js";
import { TextStorage } from "./storage.js";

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

const storage = new TextStorage();
/** @type {Loose} */
let device;

/** @param {Loose} job Python's bytes, which last only as long as this call. */
function sendJob(job) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ job: job.toJs() }, { transfer: [port2] });
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

function open() {
  const refusal = device.open(storage.texts);
  if (refusal) throw new Error(refusal);
}

let queue = Promise.all([startPython(), storage.open()]).then(([python]) => {
  device = python.device;
  python.worker.send = sendJob;
  python.worker.stop = () => postMessage({ stopJob: true });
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
    await storage.store();
    if (said.moved) tellSeatChanged(said.moved);
    postMessage(said, { transfer: [said.body.buffer] });
  });
}

const catchUp = () => storage.catchUp(open);

storage.onnews = () => inTurn(catchUp);
self.onmessage = ({ data: { asked, body } }) => {
  inTurn(async () => {
    const bytes = await new Response(body).arrayBuffer();
    await catchUp();
    device.receive(JSON.stringify(asked), bytes, post);
  });
};
