// A request whose answer is on the screen, and is fetched again when its input changes.

import { hasCode, pause, reason } from "./refusal.js";
import { redraw } from "./store.js";

const RETRY_MS = 2000;

/**
 * One request at a time, always for the latest input. The last answer stays until the next.
 * @template Asked, Answer
 */
export class Query {
  /** @type {Answer | null} */
  answer = null;
  problem = "";
  #wanted = "";
  #settled = "";
  #loading = false;

  /** @param {(asked: Asked) => Promise<Answer>} ask */
  constructor(ask) {
    this.ask = ask;
  }

  /** Whether the answer is for an earlier input. */
  get stale() {
    return this.#wanted !== this.#settled;
  }

  /** Call while drawing. @param {Asked} asked @param {unknown} [dependsOn] What else the answer changes with. */
  request(asked, dependsOn) {
    this.#wanted = JSON.stringify([asked, dependsOn]);
    if (this.stale && !this.#loading) this.#load(this.#wanted, this.ask(asked));
    return this;
  }

  /** @param {string} key @param {Promise<Answer>} pending */
  async #load(key, pending) {
    this.#loading = true;
    try {
      Object.assign(this, { answer: await pending, problem: "" });
      this.#settled = key;
    } catch (error) {
      Object.assign(this, { answer: null, problem: reason(error) });
      if (hasCode(error, "unavailable", "too_fast")) {
        this.#settled = ""; // or going back to the last input would leave this error shown
        redraw();
        await pause(RETRY_MS);
      } else this.#settled = key;
    }
    this.#loading = false;
    redraw();
  }
}
