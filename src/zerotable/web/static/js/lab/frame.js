// The lab's page: the game, what can be done with its rules, and the answers beside the controls.

import { button } from "../core/controls.js";
import { drawCopying, thisComputerOnly } from "../core/copying.js";
import { drawDialog, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { hint, unseen, warning } from "../core/elements.js";
import { binding, radios } from "../core/fields.js";
import { labPage, lessonPage, root, rulebookPage, tablePage } from "../core/transport.js";
import { TUNER, writeAddress } from "./address.js";
import { drawAnswer } from "./answer.js";
import { drawApply } from "./applying.js";
import { shownQuestions } from "./loading.js";
import { drawPanel } from "./panel.js";
import { lab, openTab, ownTable, rulesQuery, switchGame } from "./state.js";
import { drawTabs } from "./tabs.js";
import { drawTuner } from "./tuner.js";

export const drawLab = () => [
  drawHead(),
  h(
    "div.lab-body",
    drawPanel(),
    h(
      "main",
      drawTabs(),
      h("div.answers.stack", openTab() === TUNER ? drawTuner() : shownQuestions().map(drawAnswer)),
      h("div.ruler", h("div", { id: "ruler" })),
    ),
  ),
  drawDialog(),
];

function drawHead() {
  const [{ games, params }, table] = [lab, ownTable()];
  /** @type {Choice[]} */
  const choices = games.map(({ game, name }) => [game, name]);
  const switcher = h("div.segments", radios(...binding(params.game, switchGame, "game"), choices));
  return h(
    "header.lab-head",
    h("a.brand", { href: root, "aria-label": "zerotable" }, h("span.die", "0")),
    h("h1", "The lab"),
    table && h("a.back.clip", { href: tablePage(table.id) }, `Back to ${table.name}`),
    h("fieldset", h("legend", unseen("Game")), switcher),
    drawUses(),
  );
}

const drawUses = () =>
  h(
    "div.uses",
    { role: "group", "aria-label": "Use these rules" },
    h("a.button.small.primary", { href: lessonPage(rulesQuery()) }, "Try it"),
    h("a.button.small", { href: rulebookPage(rulesQuery()) }, "Rulebook"),
    drawApply(),
    button("Share", openShare, "small"),
  );

function openShare() {
  const search = openTab() === TUNER ? {} : { vary: [], aims: [] };
  const link = { url: `${labPage}?${writeAddress({ ...lab.params, ...search })}` };
  openDialog("Share this question", () => [
    thisComputerOnly(link.url) &&
      warning(
        "This link works only on this computer. Send a friend a chart's SVG or the rules file, " +
          "or open the lab on a server that they can reach.",
      ),
    drawCopying(link),
    hint("The link holds the rules, any edition, the roll and what is pinned. It opens no table."),
  ]);
}
