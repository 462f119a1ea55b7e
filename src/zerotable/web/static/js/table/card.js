// One roll, with its working and what can still be done to it.

import { act } from "../core/actions.js";
import { minor } from "../core/controls.js";
import { openEdit, reopeners, withConfirmation } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { plainFields } from "../core/edits.js";
import { buttons, hint, listed, tag, time } from "../core/elements.js";
import { FIRST, field, NOTE } from "../core/fields.js";
import { GM, isGM, mayActFor, state } from "../core/store.js";
import { game } from "./game.js";
import { drawMeanings, meaningButton } from "./help.js";

const REVEAL = {
  title: "Reveal this roll?",
  consequence: "Everyone at the table will see it.",
  verb: "Reveal it",
};

/** @param {Roll} roll */
export const roller = (roll) => roll.character_name ?? roll.seat_name;

/** @param {Roll} roll @param {string} style @param {Child} head @param {Child[]} children */
export function rollCard(roll, style, head, ...children) {
  const top = h("div.roll-head.wrap", h("strong", roller(roll)), head);
  const label = roll.label && h("p.label", roll.label);
  return h("article.card.roll.stack", { key: roll.id, class: style }, top, label, children);
}

/**
 * @param {{roll: Roll, words: RollWords}} latest
 * @param {{at?: string, note?: string, link?: Child}} [more] The `note` is why it was taken back.
 */
export function drawCard({ roll, words }, size = "", more = {}) {
  const at = more.at ?? state.events.get(roll.id)?.at;
  const head = [
    roll.character_name && h("span.hint", roll.seat_name),
    roll.seat === GM && roll.seat_name !== "GM" && tag("GM"),
    words.flags.filter((flag) => flag !== "open").map(tag),
    h("span.when", at && time(at), more.link),
  ];
  const lines = words.working.map((line) => h("li", line));
  const outcome = game.drawOutcome(roll, words, h("ul.working.hint", lines), Boolean(size));
  const story = roll.story && h("blockquote", roll.story);
  return rollCard(
    roll,
    `${size} ${roll.status}`,
    head,
    outcome,
    story,
    more.note && hint(`Why it was ${roll.status}: ${more.note}`),
    buttons(actions(roll, words)),
  );
}

/** @param {Roll} roll @param {RollWords} words */
function actions(roll, { undoing }) {
  const consequence = `${listed(["It stays in the log, marked as undone", ...undoing], ". ")}.`;
  const warning = { title: "Undo this roll?", consequence, verb: "Undo it" };
  const undo = withConfirmation(warning, () => act("undo", { roll: roll.id }));
  const reveal = withConfirmation(REVEAL, () => act("reveal", { roll: roll.id }));
  const mayTellStory = mayActFor(roll.seat) && roll.status !== "open";
  return [
    mayTellStory &&
      minor(roll.story ? "Edit the story" : "Add to the story", () => openStory(roll)),
    game.rollActions?.(roll),
    isGM() && roll.visibility !== "public" && minor("Reveal", reveal),
    isGM() && roll.status === "done" && minor("Undo", undo),
    roll.status === "done" && meaningButton(roll),
  ];
}

/** @param {Roll} roll */
function openStory(roll) {
  openEdit({
    title: "The story of this roll",
    verb: "Save",
    key: `story ${roll.id} 0`,
    kind: plainFields("story"),
    record: () => state.rolls.get(roll.id)?.roll ?? roll,
    fields: (draft) => [
      field("One line for the log", draft, "story", { ...NOTE, ...FIRST }),
      drawMeanings(roll),
    ],
    send: ({ fields, was }) =>
      act("tell_story", { roll: roll.id, story: fields.story, was: was.story }),
  });
}

reopeners.story = (id) => {
  const roll = state.rolls.get(id)?.roll;
  return roll && mayActFor(roll.seat) && openStory(roll);
};
