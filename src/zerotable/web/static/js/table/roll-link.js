// One roll by itself, with the link that opens it.

import { button } from "../core/controls.js";
import { drawCopying, thisComputerOnly } from "../core/copying.js";
import { openDialog, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { hint, refused } from "../core/elements.js";
import { Query } from "../core/query.js";
import { state } from "../core/store.js";
import { api, oneDevice } from "../core/transport.js";
import { drawCard } from "./card.js";
import { drawThisComputerOnly } from "./invite.js";
import { prepareRollAgain } from "./preparing.js";

reopeners.roll = openRoll;

/** @param {Roll} roll @param {Schemas["About"]} about @param {Child} [link] */
export const drawFoundCard = (roll, { words, at, note }, link) =>
  drawCard({ roll, words }, "", { at, note, link: [link, prepareRollAgain(roll)] });

/** @param {Roll} roll */
export const linkButton = (roll) =>
  !oneDevice && button("Link", () => openRoll(roll.id), "permalink link bare");

/** @param {number} id */
function openRoll(id) {
  const [finding, linking] = [new Query(api.roll), new Query(api.rollLink)];
  const link = { url: "" };
  const draw = () => {
    const { answer, problem } = finding.request(id, state.rolls.get(id)?.seq);
    const [roll] = answer?.rolls ?? [];
    link.url = linking.request(id).answer ?? "";
    if (!answer) return problem ? refused(problem) : hint("Looking for the roll…");
    const who = roll.visibility === "public" ? "has a seat at this table" : "may see the roll";
    return [
      h("div.linked", drawFoundCard(roll, answer.about[id])),
      link.url && drawCopying(link),
      thisComputerOnly(link.url)
        ? drawThisComputerOnly()
        : hint(`The link opens this roll for anyone who ${who}.`),
    ];
  };
  openDialog("One roll", draw, undefined, `roll ${id} 0`);
}
