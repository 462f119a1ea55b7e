// Asking the server about what is on screen, without flooding it.

import { ask, isPassing, Refusal, reason } from "./http.js";
import { redraw } from "./store.js";

const RETRY_MS = 2000;

/**
 * One request at a time, always for the latest question. The last answer stays until the next.
 * @template T
 */
export class Question {
  /** @type {T | null} */
  answer = null;
  problem = "";
  #wanted = "";
  #settled = "";
  #asking = false;

  /** Whether the answer is to an earlier question. */
  get stale() {
    return this.#wanted !== this.#settled;
  }

  /**
   * Call while drawing.
   * @param {string} method @param {string} path @param {Loose} [body]
   * @param {unknown} [dependsOn] What else the answer changes with.
   */
  put(method, path, body, dependsOn) {
    const question = JSON.stringify([path, body, dependsOn]);
    this.#wanted = question;
    if (this.stale && !this.#asking) this.#fetch(question, ask(method, path, body));
    return this;
  }

  /** @param {string} question @param {Promise<T>} pending */
  async #fetch(question, pending) {
    this.#asking = true;
    try {
      Object.assign(this, { answer: await pending, problem: "" });
      this.#settled = question;
    } catch (error) {
      Object.assign(this, { answer: null, problem: reason(error) });
      if (isPassing(error) || (error instanceof Refusal && error.code === "too_fast")) {
        redraw();
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      } else this.#settled = question;
    }
    this.#asking = false;
    redraw();
  }
}
