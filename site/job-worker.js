// The second Worker, which runs the pool's jobs. It answers each on the port that came with it,
// with nothing if Python has failed.

import { startPython } from "./python.js";

const python = startPython();

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    const answer = (await python).run_job(data);
    port.postMessage(answer.toJs());
    answer.destroy();
  } catch (error) {
    console.error(error);
    port.postMessage(undefined);
  }
};
