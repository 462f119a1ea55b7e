// The GM's call for a DoubleZero roll.

import { act } from "../core/actions.js";
import { field, form, submit } from "../core/controls.js";
import { h } from "../core/dom.js";
import { count } from "../core/pieces.js";
import { state } from "../core/store.js";
import {
  afterCalling,
  labelField,
  stillSeated,
  visibilityChoice,
  whoRolls,
} from "../table/focus.js";
import { edgeChoice } from "./edge.js";

/** @type {Set<number>} */
const called = new Set();
const draft = { edge: 5, skill: "", label: "", visibility: "public" };

async function send() {
  const terms = { ...draft, seats: stillSeated(called), skill: draft.skill.trim() || null };
  if (!(await act("doublezero_call", terms))) return;
  Object.assign(draft, { skill: "", label: "" });
  afterCalling(called);
}

export function drawCheckCall() {
  const known = state.table.characters.flatMap(({ data }) =>
    Object.keys({ ...data.skills, ...data.attributes }),
  );
  const chosen = stillSeated(called).length;
  return form(
    "stack",
    send,
    whoRolls(called),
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
