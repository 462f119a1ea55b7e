// Dice that the GM gives or takes for the situation.

import { dice } from "../board/pieces.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { field, NAME } from "../core/fields.js";
import { state } from "../core/store.js";

/** @param {Situation | null} [given] @returns {Situation} */
export const situationRow = (given) => ({ reason: given?.reason ?? "", dice: given?.dice ?? 0 });

/** As a command takes it. @param {Situation} [row] */
export const situationOf = (row) => (row?.dice ? row : null);

/** For the odds, which need not be asked again for each letter of the reason. @param {Situation} [row] */
export const withAnyReason = (row) => situationOf(row && { ...row, reason: "?" });

/** @param {number} number */
const sign = (number) => (number > 0 ? "+" : number ? "−" : "");

/** @param {Situation} given */
export const situationText = ({ reason, dice: number }) =>
  `${sign(number)}${dice(Math.abs(number))} for ${reason}`;

/** @param {Situation} row @param {string} [whose] */
export function situationField(row, whose = "") {
  const most = /** @type {SignalFacts} */ (state.game).max_situation;
  /** @param {number} by @param {string} label */
  const step = (by, label) => {
    const stuck = Math.abs(row.dice + by) > most;
    const props = { "aria-label": label + whose, "aria-disabled": stuck, "data-repeats": true };
    return button(sign(by), () => stuck || Object.assign(row, { dice: row.dice + by }), props);
  };
  const figure = h("output", sign(row.dice), Math.abs(row.dice));
  const stepper = h("span.stepper.row", step(-1, "Take a die"), figure, step(1, "Give a die"));
  const placeholder = "everyone who sees the roll reads it";
  return h(
    "div.situation.stack.tight",
    h("div.spread", h("span", `Dice for the situation${whose}`), stepper),
    row.dice !== 0 && field(`Why${whose}`, row, "reason", { ...NAME, placeholder }),
  );
}
