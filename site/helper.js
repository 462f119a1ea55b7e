// The second Worker, as src/zerotable/device/helper.py asks of it. It starts with its first job.
// The page starts it, since Firefox sometimes freezes a Worker that starts another.

/** A job that is dropped may finish if it is this quick, since starting again is no quicker. */
const GRACE_MS = 700;

export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** The first is running. @type {Uint8Array[]} */
  #jobs = [];
  #dropped = 0;

  /** @param {(result?: Uint8Array) => void} finished Called for each job in order, with nothing if it was stopped. */
  constructor(finished) {
    this.finished = finished;
  }

  /** @param {Uint8Array} job */
  run(job) {
    if (this.#jobs.push(job) === 1) this.#begin();
  }

  drop() {
    clearTimeout(this.#dropped);
    if (this.#jobs.length) this.#dropped = setTimeout(() => this.#finish(), GRACE_MS);
  }

  close() {
    this.#jobs = [];
    this.#finish();
  }

  #begin() {
    this.#worker ??= new Worker(new URL("helping.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#finish(data);
    this.#worker.onerror = () => this.#finish();
    this.#worker.postMessage(this.#jobs[0]);
  }

  /** Without a result, the next job gets a new Worker. @param {Uint8Array} [result] */
  #finish(result) {
    clearTimeout(this.#dropped);
    if (!result) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    if (this.#jobs.shift()) this.finished(result);
    if (this.#jobs.length) this.#begin();
  }
}
