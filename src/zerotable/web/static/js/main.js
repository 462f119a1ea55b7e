// The table's page: its frame, and what happens when news arrives.

import { button } from "./core/controls.js";
import { drawDialog, showDialog } from "./core/dialog.js";
import { byId, h, render } from "./core/dom.js";
import { root } from "./core/http.js";
import { follow } from "./core/live.js";
import { die } from "./core/pieces.js";
import { steadily } from "./core/steady.js";
import * as store from "./core/store.js";
import { drawCharacters } from "./table/characters.js";
import { drawLog, headline } from "./table/log.js";
import { drawNudge, lookAround } from "./table/nudge.js";
import { drawPlay, waitingOnMe } from "./table/play.js";
import { openInvite } from "./table/seats.js";
import { drawSettings } from "./table/settings.js";

const { state, hooks } = store;

/** @type {Record<string, [string, () => Child]>} */
const TABS = {
  play: ["Play", drawPlay],
  log: ["Log", drawPlay], // on a wide screen the log is always there, beside Play
  characters: ["Characters", drawCharacters],
  table: ["Table", drawSettings],
};

function drawHeader() {
  const { setup, you } = state.table;
  const game = store.isSignal() ? "Signal Zero" : "DoubleZero";
  return h(
    "header.masthead",
    {},
    h("a.brand", { href: root, "aria-label": "Your tables" }, die(store.isSignal() ? 10 : "00")),
    h("div.titles", {}, h("h1", {}, setup.name), h("p", {}, `${game} · ${store.seatName(you)}`)),
    store.isGM() && button("Invite", openInvite, { class: "small" }),
  );
}

function drawTabs() {
  const waiting = waitingOnMe();
  const tabs = Object.entries(TABS).map(([tab, [name]]) =>
    button(
      [
        name,
        tab === "play" &&
          waiting > 0 &&
          h("span.pip", {}, waiting, h("span.unseen", {}, " waiting")),
      ],
      () => store.show(tab),
      { class: `tab-${tab}`, "aria-current": state.tab === tab ? "page" : null },
    ),
  );
  return h("nav.tabs", { "aria-label": "Sections" }, tabs);
}

/** On a phone the log is a tab away, so its latest line stays in sight. */
function drawTicker() {
  const latest = store.eventsInOrder().findLast((event) => headline(event));
  const text = latest ? headline(latest) : "";
  return button([h("b", {}, "Latest "), text], () => store.show("log"), { class: "ticker" });
}

function drawAlerts() {
  const dismiss = () => Object.assign(state, { problem: "" });
  const problem = !state.dialog && state.problem;
  return h(
    "div.alerts",
    {},
    h(
      "p.notice.warn",
      { role: "status" },
      state.link === "reconnecting" && "Reconnecting… Your rolls are safe.",
    ),
    h(
      "div.notice.bad",
      { role: "alert" },
      problem && [
        h("span", {}, problem),
        button("✕", dismiss, { class: "icon", "aria-label": "Dismiss" }),
      ],
    ),
    drawNudge(),
  );
}

function drawGone() {
  return h(
    "main.page.narrow",
    { key: "gone" },
    h(
      "section.card.centred",
      { role: "alert" },
      h("h1", {}, "This seat is closed"),
      h("p", {}, "The GM removed it or replaced its link, or the table was deleted."),
      h("p", {}, h("a.button", { href: root }, "Your tables")),
    ),
  );
}

hooks.draw = () => {
  const waiting = waitingOnMe();
  document.title = `${waiting ? `(${waiting}) ` : ""}${state.table.setup.name} · zerotable`;
  const frame = () => [
    drawHeader(),
    h(
      "main.frame",
      { "data-tab": state.tab },
      drawAlerts(),
      drawTabs(),
      state.tab === "play" && !state.table.setup.practice && drawTicker(),
      h("div.pane", { key: TABS[state.tab][1].name }, TABS[state.tab][1]()),
      drawLog(),
    ),
    drawDialog(),
  ];
  steadily(() => render(byId("app"), state.link === "gone" ? drawGone() : frame()));
  showDialog();
  lookAround();
};

hooks.event.push((event) => {
  const { you } = state.table;
  const mine = event.by === you && !event.roll;
  if (headline(event) && !mine) store.announce(headline(event));
});

hooks.draw();
follow();
