// DoubleZero, as the table's screens know it.

import { act } from "../core/actions.js";
import { h } from "../core/dom.js";
import { die, small } from "../core/elements.js";
import { state } from "../core/store.js";
import { calling } from "./call.js";
import { drawRollForm } from "./compose.js";
import { edgeChoice } from "./edge.js";
import { GLOSSARY, LESSON } from "./words.js";

/** @returns {Game} */
export function doublezero() {
  const { default_attributes, bands } = /** @type {DoubleZeroFacts} */ (state.game);
  const attributes = {
    key: "attributes",
    one: "Attribute",
    plural: "Attributes",
    fixed: default_attributes,
  };
  /** @type {Section} */
  const skills = {
    key: "skills",
    one: "Skill",
    plural: "Skills",
    basedOn: {
      section: attributes,
      read: ({ attribute, rating }) => ({ parent: attribute, rank: rating }),
      write: (attribute, rating) => ({ attribute, rating }),
    },
  };
  return {
    emblem: "00",
    glossary: GLOSSARY,
    lesson: LESSON,
    rankWord: "Rating",
    traitsWord: "Skills",
    approved: "the Edge Factor",
    visibilities: ["public", "private", "blind"],
    sections: [attributes, skills],
    describeRank: (rating) => bands[rating],
    drawRollForm,
    calling,
    approval,
    drawOutcome,
    resultsOf: (/** @type {DoubleZeroRoll} */ { quality }) => [quality],
    contestOf: ({ id }) => id,
  };
}

/** @param {DoubleZeroCall} call @returns {Approval<{call: number, edge: number | null}>} */
const approval = ({ id, edge }) => ({
  draft: { call: id, edge },
  fields: (draft) => edgeChoice(draft, "approved-edge"),
  send: (draft) => act("approve", draft),
});

/** @param {DoubleZeroRoll} roll @param {RollWords} words @param {Child} working @param {boolean} large */
function drawOutcome({ roll, target, quality }, words, working, large) {
  const digits = String(roll % 100).padStart(2, "0");
  const dice = [die(`${digits[0]}0`, "tens"), die(digits[1])];
  const against = small(`Target ${target}`, large && quality !== "failure" && ": a success");
  const verdict = [
    h("span.pair", { role: "img", "aria-label": `rolled ${digits}` }, dice),
    h("span.number", h("b", digits), against),
    h("span.stamp", { class: quality }, words.result),
  ];
  return [h("div.verdict.wrap", verdict), working];
}
