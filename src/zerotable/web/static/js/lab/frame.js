// The lab's page: the game, the questions to choose from, and the answers beside the controls.

import { button } from "../core/controls.js";
import { drawCopying, thisComputerOnly } from "../core/copying.js";
import { drawDialog, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { hint, unseen, warning } from "../core/elements.js";
import { binding, radios } from "../core/fields.js";
import { labPage, root, tablePage } from "../core/transport.js";
import { ALL, TUNER, writeAddress } from "./address.js";
import { drawAnswer } from "./answer.js";
import { drawApply } from "./applying.js";
import { openTab, shownQuestions } from "./loading.js";
import { drawPanel } from "./panel.js";
import { drawPinned } from "./pinning.js";
import { lab, switchGame, theGame } from "./state.js";
import { drawTuner } from "./tuner.js";

/** @param {LabGame} game */
export const tabsOf = ({ questions, search }) => [
  ...Object.keys(questions),
  ALL,
  ...(search ? [TUNER] : []),
];

export const drawLab = () => [
  drawHead(),
  h(
    "div.lab-body",
    drawPanel(),
    h(
      "main",
      drawTabs(),
      drawPinned(),
      h("div.answers.stack", openTab() === TUNER ? drawTuner() : shownQuestions().map(drawAnswer)),
      h("div.ruler", h("div", { id: "ruler" })),
    ),
  ),
  drawDialog(),
];

function drawHead() {
  const { table, games, params } = lab;
  /** @type {Choice[]} */
  const choices = games.map(({ game, name }) => [game, name]);
  const switcher = h("div.segments", radios(...binding(params.game, switchGame, "game"), choices));
  return h(
    "header.lab-head",
    h("a.brand", { href: root, "aria-label": "zerotable" }, h("span.die", "0")),
    h("h1", "The lab"),
    table &&
      h(
        "div.back.spread",
        h("a.clip", { href: tablePage() }, `Back to ${table.setup.name}`),
        drawApply(),
      ),
    h("fieldset", h("legend", unseen("Game")), switcher),
    button("Share", openShare, "small"),
  );
}

function drawTabs() {
  const game = theGame();
  const tabs = tabsOf(game).map((id) =>
    button(id.replaceAll("-", " "), () => Object.assign(lab.params, { question: id }), {
      key: id,
      title: game.questions[id],
      "aria-current": id === openTab() && "page",
    }),
  );
  return h("nav.questions", { "aria-label": "Questions" }, tabs);
}

function openShare() {
  const link = { url: `${labPage}?${writeAddress(lab.params)}` };
  openDialog("Share this question", () => [
    thisComputerOnly(link.url) &&
      warning(
        "This link works only on this computer. Send a friend a chart's SVG or the rules file, " +
          "or open the lab on a server that they can reach.",
      ),
    drawCopying(link),
    hint("The link holds the rules, the roll and what is pinned. It opens no table."),
  ]);
}
