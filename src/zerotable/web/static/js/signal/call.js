// The GM's call for a Signal Zero roll.

import { act } from "../core/actions.js";
import { checkboxes, form, group, submit, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { count } from "../core/pieces.js";
import { GM, seatName, state } from "../core/store.js";
import { labelField, stillSeated, visibilityChoice } from "../table/focus.js";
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
  scrollTo(0, 0);
}

export function drawPoolCall() {
  const seats = state.table.seats.toSorted((a, b) => Number(a.id === GM) - Number(b.id === GM));
  const chosen = stillSeated(called);
  const options = checkboxes(
    called,
    seats.map(({ id, name }) => [id, id === GM ? "Me, as the opposition" : name]),
  );
  return form(
    "stack",
    send,
    group("Who rolls", "chips", options),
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
