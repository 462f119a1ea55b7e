// A roll on a card: finished, or someone else's as it happens.

import { act } from "../core/actions.js";
import { button, minor } from "../core/controls.js";
import { withConfirmation } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, die, hint, tag, unseen } from "../core/elements.js";
import { isGM, isMine, state } from "../core/store.js";
import { rollCard } from "../table/card.js";
import { openInPlay } from "../table/focus.js";
import { privacyTag } from "../table/rolling.js";
import { gmTools } from "./amend.js";
import { opposeButton, opposedBy } from "./opposing.js";
import { boardBadge, coins, groupsKept, tierBadge } from "./pieces.js";
import { lookupsFor } from "./placing.js";
import { fromPlay, tally } from "./tally.js";

const NAMING = {
  title: "Name the concealed traits?",
  consequence: "Everyone at the table will see the roll, with their names.",
  verb: "Name them",
};

/** @param {SignalRoll} roll */
export const flags = (roll) => [
  privacyTag(roll),
  roll.typed && tag("typed dice"),
  opposedBy(roll) && tag(opposedBy(roll)),
];

/** @param {{name: string, dice: number[], total: number}} pile @param {Child} badge */
function pileRow({ name, dice, total }, badge) {
  const faces = dice.map((face) => die(face, "small"));
  const pile = h("span.pile", faces, h("b", unseen("total "), total));
  return h("li.row", { key: name }, h("span.name", name), pile, badge);
}

/** @param {SignalRoll} roll @param {RollWords} words @param {Child} working */
export function drawOutcome({ result, status, aspects, standard_aspects }, words, working) {
  const details = h("details", h("summary", "The working"), working);
  if (!result) return [hint(status === "open" ? "Placing dice…" : "No result."), null, details];
  const rows = [...aspects.map(({ name }) => name), ...standard_aspects]
    .filter((name) => Object.hasOwn(words.aspects, name))
    .map((name) => ({ name, result: words.aspects[name], ...result.aspects[name] }))
    .map((pile) => pileRow(pile, tierBadge(pile)));
  return [h("ul.piles", rows), h("p.settled", words.settled.join(" · ")), details];
}

/** @param {SignalRoll} roll */
export function rollActions(roll) {
  const name = withConfirmation(NAMING, () => act("reveal", { roll: roll.id, traits: true }));
  return [
    roll.status === "done" && opposeButton(roll),
    isGM() && roll.sources.some(({ concealed }) => concealed) && minor("Name the traits", name),
  ];
}

/** @param {SignalRoll} roll */
export function drawWatched(roll) {
  const lookups = lookupsFor(roll);
  const sums = lookups && tally(roll, lookups, fromPlay(state.drafts[roll.id]));
  const rows = sums?.inPlay.map((pile) => pileRow(pile, boardBadge(pile)));
  const unplaced = sums?.groups.map(({ face, left }) => {
    const faces = Array.from({ length: left }, () => die(face, "small faint"));
    return left > 0 && h("span.pile", { key: face }, faces);
  });
  const take = () => openInPlay({ roll: roll.id });
  const place = isMine(roll)
    ? button("Place dice", take, "primary small")
    : minor("Place for them", take);
  return rollCard(
    roll,
    "watched",
    [h("span.hint", "is placing dice"), flags(roll)],
    h("ul.piles", rows),
    h("p.unplaced.wrap", unseen("Not placed: "), unplaced),
    sums && hint(groupsKept(roll, sums.kept), sums.cost > 0 && `, for ${coins(sums.cost)}`),
    buttons(isGM() && [place, gmTools(roll)], opposeButton(roll)),
  );
}
