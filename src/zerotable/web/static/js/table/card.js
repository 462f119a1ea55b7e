// One roll, with its working and what can still be done to it.

import { act } from "../core/actions.js";
import { button, field } from "../core/controls.js";
import { askFirst, openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { die, roller, tag, tierBadge, time } from "../core/pieces.js";
import { GM, handsAreFull, isGM, mayActFor, rolls, state } from "../core/store.js";
import { oppose } from "../signal/compose.js";

/** @param {RollEvent} event @param {string} [size] */
export function drawCard({ roll, words, at }, size) {
  const working = h(
    "ul.working",
    {},
    words.working.map((line) => h("li", {}, line)),
  );
  const made = state.events.get(roll.id)?.at ?? at;
  return h(
    "article.card.roll",
    { key: roll.id, class: `${size ?? ""} ${roll.status}` },
    h(
      "div.roll-head",
      {},
      h("strong", {}, roller(roll)),
      roll.character_name && h("span.hint", {}, roll.seat_name),
      roll.seat === GM && roll.seat_name !== "GM" && tag("GM"),
      words.flags.filter((flag) => flag !== "open").map(tag),
      time(made),
    ),
    roll.label && h("p.label", {}, roll.label),
    roll.game === "doublezero"
      ? [checkResult(roll, words, size), working]
      : [poolResult(roll, words), h("details", {}, h("summary", {}, "The working"), working)],
    roll.story && h("blockquote", {}, roll.story),
    h("div.buttons", {}, actions(roll)),
  );
}

/** @param {DoubleZeroRoll} roll @param {RollWords} words @param {string} [size] */
function checkResult(roll, words, size) {
  const [tens, ones] = String(roll.roll % 100).padStart(2, "0");
  const big = size ? "big" : "";
  return h(
    "div.verdict",
    {},
    h(
      "span.pair",
      { role: "img", "aria-label": `rolled ${tens}${ones}` },
      die(`${tens}0`, `tens ${big}`),
      die(ones, big),
    ),
    h(
      "span.number",
      {},
      h("b", {}, `${tens}${ones}`),
      h("small", {}, `Target ${roll.target}`, size && roll.quality !== "failure" && ": a success"),
    ),
    h("span.stamp", { class: roll.quality }, words.result),
  );
}

/** @param {SignalRoll} roll @param {RollWords} words */
function poolResult({ result, status, aspects, standard_aspects }, words) {
  if (!result) return h("p.hint", {}, status === "open" ? "Placing dice…" : "No result.");
  const read = [...aspects.map(({ name }) => name), ...standard_aspects];
  const rows = read
    .filter((name) => Object.hasOwn(words.aspects, name))
    .map((name) => {
      const { dice, total, tier } = result.aspects[name];
      return pileRow(name, dice, total, tierBadge(tier, words.aspects[name]));
    });
  return [h("ul.piles", {}, rows), h("p.settled", {}, words.settled.join(" · "))];
}

/** @param {string} name @param {number[]} dice @param {number} total @param {Child} badge */
export function pileRow(name, dice, total, badge) {
  return h(
    "li",
    { key: name },
    h("span.name", {}, name),
    h(
      "span.pile",
      {},
      dice.map((face) => die(face, "small")),
      h("b", {}, h("span.unseen", {}, "total "), total),
    ),
    badge,
  );
}

/** @param {DoubleZeroRoll | SignalRoll} roll */
function actions(roll) {
  const small = { class: "quiet small" };
  const subject = { roll: roll.id };
  const refund = roll.game === "signal" ? " Its ¤ and marks are taken back." : "";
  const undo = () =>
    askFirst(
      "Undo this roll?",
      `It stays in the log, marked as undone.${refund}`,
      "Undo it",
      "undo",
      subject,
    );
  const reveal = () =>
    askFirst(
      "Reveal this roll?",
      "Everyone at the table will see it.",
      "Reveal it",
      "reveal",
      subject,
    );
  const concealing = roll.game === "signal" && roll.sources.some((source) => source.concealed);
  const name = () =>
    askFirst(
      "Name the concealed traits?",
      "Everyone at the table will see the roll, with their names.",
      "Name them",
      "reveal",
      { ...subject, traits: true },
    );
  const opposable =
    roll.game === "signal" &&
    roll.status === "done" &&
    !roll.contest &&
    !handsAreFull() &&
    roll.id === Math.max(...rolls().keys());
  return [
    mayActFor(roll.seat) &&
      roll.status !== "open" &&
      button(roll.story ? "Edit the story" : "What it meant…", () => openStory(roll), small),
    opposable && roll.seat !== state.table.you && button("Oppose", () => oppose(roll), small),
    isGM() && roll.visibility !== "public" && button("Reveal", reveal, small),
    isGM() && concealing && button("Name the traits", name, small),
    isGM() && roll.status === "done" && button("Undo", undo, small),
  ];
}

/** @param {RollBase} roll */
function openStory(roll) {
  const draft = { roll: roll.id, story: roll.story };
  const props = { maxlength: 2000, "data-first": true };
  openForm(
    "What it meant in the story",
    "Save",
    () => field("One line for the log", draft, "story", props),
    () => act("tell_story", draft),
  );
}
