// The header, the tabs and the alerts.

import { checkUnanswered } from "../core/actions.js";
import { button, errorBar } from "../core/controls.js";
import { drawDialog, showDialog } from "../core/dialog.js";
import { announce, byId, h, render } from "../core/dom.js";
import { die, unseen, warning } from "../core/elements.js";
import { followHistory, recordStep } from "../core/history.js";
import { keepingFormStill } from "../core/scroll-anchor.js";
import { eventsInOrder, hooks, isGM, seatName, show, showError, state } from "../core/store.js";
import { oneDevice, root } from "../core/transport.js";
import { drawCharacters } from "./characters.js";
import { focusCallForm, scrollAndFocus } from "./focus.js";
import { game } from "./game.js";
import { drawNewClaims, openInvite } from "./invite.js";
import { drawLog } from "./log.js";
import { drawPass } from "./one-device.js";
import { drawPlay, waitingOnMe } from "./play.js";
import { drawRecapTicker } from "./sessions.js";
import { drawSettings } from "./settings.js";
import { drawTunnelError } from "./sharing.js";
import { drawToast, markSeenCalls } from "./toast.js";

/** @type {Record<string, [string, () => Child]>} */
const TABS = {
  play: ["Play", drawPlay],
  log: ["Log", drawPlay], // on a wide screen the log is always there, beside Play
  characters: ["Characters", drawCharacters],
  table: ["Table", drawSettings],
};

hooks.event.push(({ by, roll, headline }) => {
  if (headline && (roll || by !== state.table.you)) announce(headline);
});

export function showTable() {
  hooks.draw = drawPage;
  addEventListener("scroll", markSeenCalls, { passive: true });
  followHistory();
  drawPage();
  const subject = document.querySelector("#board, #result");
  if (subject && !state.dialog) scrollAndFocus(subject.id);
}

function drawPage() {
  checkUnanswered();
  const waiting = waitingOnMe();
  document.title = `${waiting ? `(${waiting}) ` : ""}${state.table.setup.name} · zerotable`;
  keepingFormStill(() =>
    render(byId("app"), state.connection === "gone" ? drawGone() : drawTable(waiting)),
  );
  showDialog();
  recordStep();
  focusCallForm();
  markSeenCalls();
}

/** @param {number} waiting */
function drawTable(waiting) {
  const { setup, you } = state.table;
  const [, drawPane] = TABS[state.tab];
  const titles = [h("h1", setup.name), h("p.hint", `${state.game.name} · ${seatName(you)}`)];
  const header = [
    h("a.brand", { href: root, "aria-label": "Your tables" }, die(game.emblem)),
    h("div.titles", titles),
    oneDevice ? drawPass() : isGM() && button("Invite", openInvite, "small"),
  ];
  const main = [
    drawAlerts(),
    drawTabs(waiting),
    state.tab === "play" && !setup.practice && (drawRecapTicker() ?? drawTicker()),
    h("div.pane.stack.tight", { key: drawPane.name }, drawPane()),
    drawLog(),
  ];
  const frame = h("main.frame.stack.tight", { "data-tab": state.tab }, main);
  return [h("header.masthead", header), frame, drawDialog()];
}

/** @param {number} waiting */
function drawTabs(waiting) {
  const pip = waiting > 0 && h("span.pip", waiting, unseen(" waiting"));
  const tabs = Object.entries(TABS).map(([tab, [name]]) => {
    const props = { class: `tab-${tab}`, "aria-current": state.tab === tab ? "page" : null };
    return button([name, tab === "play" && pip], () => show(tab), props);
  });
  return h("nav.tabs", { "aria-label": "Sections" }, tabs);
}

/** On a phone the log is a tab away, so its latest line stays in sight. */
function drawTicker() {
  const latest = eventsInOrder().findLast(({ headline }) => headline);
  return button([h("b", "Latest "), latest?.headline], () => show("log"), "ticker hint bare clip");
}

function drawAlerts() {
  return h(
    "div.alerts.stack",
    warning(state.connection === "reconnecting" && "Reconnecting… Your rolls are safe."),
    errorBar(!state.dialog && state.problem, () => showError("")),
    drawTunnelError(),
    drawNewClaims(),
    drawToast(),
  );
}

function drawGone() {
  const deleted = `It is no longer ${oneDevice ? "in this browser" : "on this server"}.`;
  const [title, why] = state.deleted
    ? ["This table has been deleted", deleted]
    : ["This seat is closed", "The GM removed it or closed its link. Ask the GM for the invite."];
  const lines = [h("h1", title), h("p", why), h("p", h("a.button", { href: root }, "Your tables"))];
  const card = h("section.card.stack.centred", { role: "alert" }, lines);
  return h("main.page.narrow", { key: "gone" }, card);
}
