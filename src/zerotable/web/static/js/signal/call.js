// The GM's call for a Signal Zero roll.

import { act } from "../core/actions.js";
import { form, submit, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { count } from "../core/pieces.js";
import { GM, seatName } from "../core/store.js";
import {
  afterCalling,
  labelField,
  stillSeated,
  visibilityChoice,
  whoRolls,
} from "../table/focus.js";
import { againstEditor, namedAgainst } from "./against.js";
import { aspectsEditor, namedAspects, usualAspects } from "./aspects.js";
import { stakes } from "./compose.js";

const EVERYONE = 0;

/** @type {Set<number>} */
const called = new Set();
/** The opponent's traits for each side of an opposed roll, or for everyone. @type {Record<number, Against[]>} */
let against = {};
const draft = {
  aspects: usualAspects(),
  expenses: "",
  standard: true,
  opposed: false,
  label: "",
  visibility: "public",
};

const isOpposed = () => draft.opposed && stillSeated(called).length === 2;

/** @param {number} side */
function rowsFor(side) {
  against[side] ??= [];
  return against[side];
}

async function send() {
  const { standard, label, visibility } = draft;
  const opposed = isOpposed();
  const rollers = stillSeated(called).map((seat) => ({
    seat,
    against: namedAgainst(rowsFor(opposed ? seat : EVERYONE)),
  }));
  const terms = { aspects: namedAspects(draft.aspects), expenses: draft.expenses || 0, standard };
  if (!(await act("signal_call", { rollers, opposed, label, visibility, ...terms }))) return;
  against = {};
  Object.assign(draft, { label: "", expenses: "", opposed: false });
  afterCalling(called);
}

export function drawPoolCall() {
  const chosen = stillSeated(called);
  return form(
    "stack",
    send,
    whoRolls(called, [[GM, "Me, as the opposition"]]),
    chosen.length === 2 &&
      toggle("They oppose each other", draft, "opposed", "the two rolls show side by side"),
    labelField(draft),
    aspectsEditor(draft),
    isOpposed()
      ? chosen.map((seat) =>
          againstEditor(
            `Traits that ${seatName(seat)} can use`,
            rowsFor(seat),
            (sheet) => sheet.seat !== seat,
          ),
        )
      : againstEditor(
          "Opponent's traits",
          rowsFor(EVERYONE),
          (sheet) => sheet.seat === GM || !called.has(sheet.seat),
        ),
    stakes(draft),
    visibilityChoice(draft),
    h(
      "div.dock",
      {},
      h(
        "p",
        {},
        chosen.length
          ? `${count(chosen.length, "roll")}, ${count(namedAspects(draft.aspects).length, "Aspect")}`
          : "Pick who rolls",
      ),
      submit("Call for it", { disabled: !chosen.length }),
    ),
  );
}
