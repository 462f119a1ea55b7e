// Asking the server about what is on screen, without flooding it.

import { hasCode, pause, reason } from "./refusal.js";
import { redraw } from "./store.js";

const RETRY_MS = 2000;

/**
 * One request at a time, always for the latest question. The last answer stays until the next.
 * @template Asked, Answer
 */
export class Question {
  /** @type {Answer | null} */
  answer = null;
  problem = "";
  #wanted = "";
  #settled = "";
  #asking = false;

  /** @param {(asked: Asked) => Promise<Answer>} ask */
  constructor(ask) {
    this.ask = ask;
  }

  /** Whether the answer is to an earlier question. */
  get stale() {
    return this.#wanted !== this.#settled;
  }

  /** Call while drawing. @param {Asked} asked @param {unknown} [dependsOn] What else the answer changes with. */
  put(asked, dependsOn) {
    this.#wanted = JSON.stringify([asked, dependsOn]);
    if (this.stale && !this.#asking) this.#await(this.#wanted, this.ask(asked));
    return this;
  }

  /** @param {string} question @param {Promise<Answer>} pending */
  async #await(question, pending) {
    this.#asking = true;
    try {
      Object.assign(this, { answer: await pending, problem: "" });
      this.#settled = question;
    } catch (error) {
      Object.assign(this, { answer: null, problem: reason(error) });
      if (hasCode(error, "unavailable", "too_fast")) {
        this.#settled = ""; // or going back to the last question would leave this problem standing
        redraw();
        await pause(RETRY_MS);
      } else this.#settled = question;
    }
    this.#asking = false;
    redraw();
  }
}
