// Inside the second Worker. It answers each job, or with nothing if Python has failed.

import { startPython } from "./python.js";

const python = startPython();

self.onmessage = async ({ data }) => {
  try {
    const answer = (await python).work(data);
    postMessage(answer.toJs());
    answer.destroy();
  } catch (error) {
    console.error(error);
    postMessage(undefined);
  }
};
