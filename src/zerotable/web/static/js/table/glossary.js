// The games' words, for someone who has not read the rules. Every figure comes from the server.

import { button } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { tierBadge } from "../core/pieces.js";
import { isSignal } from "../core/store.js";

const SIGNAL = {
  Aspect:
    "One part of the outcome. Each is won or lost by the total of the dice that you put on it.",
  Tier: "How big a win is. A higher total reaches a higher Tier.",
  "Extra bad": "Worse than a failure: the total is so low that something goes wrong.",
  Group:
    "Dice that show the same number. You may share a group among Aspects. Only some groups are free to use, and a Skillset makes more of them free.",
  Rank: "The number beside a trait. It is how many dice the trait adds, or how many groups a Skillset does.",
  "¤": "Money, kept in your purse. It buys further traits and groups, and dice on Currency earn it.",
  Mark: "What a win on Reputation or Advancement leaves on your sheet. The GM turns marks into Ranks.",
};

const DOUBLEZERO = {
  "Base Chance": "How good you are at it: a Skill added to its Attribute.",
  "Edge Factor": "How easy the GM says it is. Higher is easier.",
  Target:
    "The Base Chance times the Edge Factor. Low rolls are good, and one above the Target fails.",
  "Quality Result":
    "How well a success went: Average, Good, Very Good or Excellent, the further under the Target you roll.",
};

/** @param {Lookups["scale"]} scale */
function drawScale(scale) {
  const steps = scale.map(({ totals, tier, result }) =>
    h("li", {}, h("b", {}, totals), " ", tierBadge(tier, result)),
  );
  return h("ul.scale", { "aria-label": "What an Aspect's total comes to" }, steps);
}

/** @param {Lookups["scale"]} [scale] That of the roll in hand. */
export function helpButton(scale) {
  const words = Object.entries(isSignal() ? SIGNAL : DOUBLEZERO).map(([word, meaning]) =>
    h("div", {}, h("dt", {}, word), h("dd", {}, meaning)),
  );
  const open = () =>
    openDialog("What the words mean", () =>
      h("div.stack", {}, scale && drawScale(scale), h("dl.glossary", {}, words)),
    );
  return button(h("span", {}, "?"), open, {
    class: "icon help",
    "aria-label": "What the words mean",
  });
}
