// The dice placed so far. They move at once on this screen, and the draft follows to the server.

import { ask, isPassing, reason } from "../core/http.js";
import { api, hooks, redraw, state } from "../core/store.js";
import { fromPlay, toPlay } from "./tally.js";

/** @typedef {import("./tally.js").Placed} Placed */

const RETRY_MS = 1500;

/** @param {Placed} placed */
const spelled = (placed) => JSON.stringify(toPlay(placed));

export class Placing {
  /** @type {Placed} */
  placed = [];
  /** @type {Placed[]} */
  history = [];
  /** The Aspect that a tapped die goes to. */
  aspect = "";
  /** @type {string | null} */
  mark = null;
  /** Our own drafts that have yet to come back, so that an echo is not taken for news. @type {string[]} */
  #sent = [];
  #heard = spelled([]);
  #unsaved = false;
  #saving = false;

  /** @param {number} roll */
  constructor(roll) {
    this.roll = roll;
  }

  /** Take in the GM's amendments, and dice placed on another screen. @param {SignalRoll} roll */
  refresh(roll) {
    const draft = fromPlay(state.drafts[roll.id]);
    if (spelled(draft) !== this.#heard) {
      this.#heard = spelled(draft);
      const echo = this.#sent.indexOf(this.#heard);
      if (echo >= 0) this.#sent.splice(0, echo + 1);
      else if (!this.#unsaved && !this.#saving) [this.placed, this.#sent] = [draft, []];
    }
    const offered = [...roll.aspects.map(({ name }) => name), ...roll.standard_aspects];
    this.placed = this.placed.filter(([aspect]) => offered.includes(aspect));
    if (!offered.includes(this.aspect)) [this.aspect] = offered;
    return this;
  }

  /** @param {Placed} placed */
  set(placed) {
    this.history.push(this.placed);
    this.#show(placed);
  }

  undo() {
    const before = this.history.pop();
    if (before) this.#show(before);
  }

  /** Without one die of this face on this Aspect. @param {string} aspect @param {number} face */
  without(aspect, face) {
    const place = this.placed.findLastIndex((die) => die[0] === aspect && die[1] === face);
    return this.placed.filter((_, other) => other !== place);
  }

  /** @param {Placed} placed */
  #show(placed) {
    this.placed = placed;
    this.#unsaved = true;
    redraw();
    queueMicrotask(() => this.#save());
  }

  async #save() {
    if (this.#saving) return;
    this.#saving = true;
    while (this.#unsaved && placings.has(this.roll)) {
      this.#unsaved = false;
      if (spelled(this.placed) !== (this.#sent.at(-1) ?? this.#heard))
        this.#sent.push(spelled(this.placed));
      try {
        await ask("PUT", `${api}/rolls/${this.roll}/draft`, { play: toPlay(this.placed) });
      } catch (error) {
        if (isPassing(error)) {
          this.#unsaved = true;
          await new Promise((wake) => setTimeout(wake, RETRY_MS));
        } else if (placings.has(this.roll) && !state.busy) {
          state.problem = reason(error);
          redraw();
        }
      }
    }
    this.#saving = false;
  }
}

/** @type {Map<number, Placing>} */
const placings = new Map();

hooks.event.push(({ roll }) => roll && roll.status !== "open" && placings.delete(roll.id));

/** @param {SignalRoll} roll */
export function placingOf(roll) {
  const placing = placings.get(roll.id) ?? new Placing(roll.id);
  placings.set(roll.id, placing);
  return placing.refresh(roll);
}
