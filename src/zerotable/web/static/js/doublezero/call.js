// The GM's call for a DoubleZero roll.

import { act } from "../core/actions.js";
import { checkboxes, field, form, group, submit } from "../core/controls.js";
import { h } from "../core/dom.js";
import { count } from "../core/pieces.js";
import { GM, state } from "../core/store.js";
import { labelField, stillSeated, visibilityChoice } from "../table/focus.js";
import { edgeChoice } from "./edge.js";

/** @type {Set<number>} */
const called = new Set();
const draft = { edge: 5, skill: "", label: "", visibility: "public" };

async function send() {
  const terms = { ...draft, seats: stillSeated(called), skill: draft.skill.trim() || null };
  if (!(await act("doublezero_call", terms))) return;
  Object.assign(draft, { skill: "", label: "" });
  scrollTo(0, 0);
}

export function drawCheckCall() {
  const { seats, characters } = state.table;
  const players = seats.filter(({ id }) => id !== GM);
  const known = characters.flatMap(({ data }) =>
    Object.keys({ ...data.skills, ...data.attributes }),
  );
  const chosen = stillSeated(called).length;
  return form(
    "stack",
    send,
    group(
      "Who rolls",
      "chips",
      checkboxes(
        called,
        players.map(({ id, name }) => [id, name]),
      ),
    ),
    edgeChoice(draft),
    field("Skill or Attribute", draft, "skill", {
      placeholder: "optional",
      list: "known-skills",
      maxlength: 80,
    }),
    h(
      "datalist",
      { id: "known-skills" },
      [...new Set(known)].sort().map((value) => h("option", { value })),
    ),
    labelField(draft),
    visibilityChoice(draft),
    h(
      "div.dock",
      {},
      h(
        "p",
        {},
        chosen ? `${count(chosen, "player")} at Edge Factor ${draft.edge}` : "Pick who rolls",
      ),
      submit("Call for it", { disabled: !chosen }),
    ),
  );
}
