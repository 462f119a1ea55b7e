// Asking for what is on screen: one request at a time, first answers first, newest question only.

import { isTemporary, pause, Refusal, reason } from "../core/refusal.js";

/** For this long an outdated request may still finish, so that charts follow a dragged slider. */
const GRACE_MS = 200;
const RETRY_MS = 2000;

/** @typedef {{progress: number}} Reply */
/** `place` is where its reply is drawn, and `terms` all that the reply depends on.
 * @typedef {{place: string, terms: string, send(signal: AbortSignal): Promise<Reply>}} LabRequest */

export class Requests {
  /** @type {LabRequest[]} */
  #wanted = [];
  /** @type {Map<string, {terms: string, reply?: Reply, problem?: string}>} */
  #latest = new Map();
  /** @type {{request: LabRequest, inGrace: boolean, stop: AbortController} | null} */
  #sent = null;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** A place's last reply, and whether that is to other terms. @param {LabRequest} request */
  about({ place, terms }) {
    const latest = this.#latest.get(place);
    const stale = latest?.terms !== terms;
    return { reply: latest?.reply, problem: stale ? "" : (latest.problem ?? ""), stale };
  }

  /** All that is wanted now, the most urgent first. @param {LabRequest[]} requests */
  want(requests) {
    this.#wanted = requests;
    const sent = this.#sent;
    const next = this.#next();
    if (!sent) return void (next && this.#send(next));
    const wanted = requests.some(({ terms }) => terms === sent.request.terms);
    if (!(wanted || sent.inGrace)) sent.stop.abort();
  }

  #next() {
    const progress = (/** @type {LabRequest} */ request) => {
      const { reply, problem, stale } = this.about(request);
      return stale ? -1 : problem ? 1 : (reply?.progress ?? 0);
    };
    const open = this.#wanted.filter((request) => progress(request) < 1);
    return open.sort((a, b) => progress(a) - progress(b))[0];
  }

  /** @param {LabRequest} request */
  async #send(request) {
    const { place, terms } = request;
    const sent = { request, inGrace: true, stop: new AbortController() };
    this.#sent = sent;
    const grace = setTimeout(() => {
      sent.inGrace = false;
      this.want(this.#wanted);
    }, GRACE_MS);
    try {
      this.#latest.set(place, { terms, reply: await request.send(sent.stop.signal) });
    } catch (error) {
      if (!sent.stop.signal.aborted) await this.#refused(request, error);
    }
    clearTimeout(grace);
    this.#sent = null;
    this.changed();
    this.want(this.#wanted);
  }

  /** The last reply is kept, to be shown as outdated. @param {LabRequest} request @param {unknown} error */
  async #refused({ place, terms }, error) {
    const reply = this.#latest.get(place)?.reply;
    this.#latest.set(place, { terms, reply, problem: reason(error) });
    if (isTemporary(error) || (error instanceof Refusal && error.code === "too_fast")) {
      this.changed();
      await pause(RETRY_MS);
      this.#latest.set(place, { terms: "", reply });
    }
  }
}
