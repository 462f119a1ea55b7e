// Starts the lab's page, and keeps it and its address up to date.

import { showDialog } from "../core/dialog.js";
import { byId, render } from "../core/dom.js";
import { followHistory, recordStep } from "../core/history.js";
import { hooks, redraw, showError, state } from "../core/store.js";
import { labAddress, labApi } from "../core/transport.js";
import { partsOf, writeAddress } from "./address.js";
import { drawLab } from "./frame.js";
import { loadShown } from "./loading.js";
import { drawBadLink, paramsFor } from "./opening.js";
import { lab, openTab, switchGame, theGame } from "./state.js";

/** Safari refuses more than a hundred changes of address in half a minute. */
const ADDRESS_MS = 350;

let addressDue = false;
let shownAddress = "";
const ruler = new ResizeObserver(([{ contentRect }]) => {
  lab.width = Math.floor(contentRect.width);
  redraw();
});

const tabName = () => `${lab.params.game} ${openTab()}`;

function showAddress(query = writeAddress(lab.params)) {
  const { href } = new URL(labAddress(query), location.href);
  if (href !== location.href) history.replaceState(history.state, "", href);
}

/** Back and Forward change the question alone, so that they lose none of the controls' work. */
function followStep() {
  const [game, question] = state.tab.split(" ");
  lab.drawer = "";
  if (state.tab !== tabName() && theGame(game)) {
    switchGame(game);
    lab.params.question = question;
  }
  showAddress();
}

/** A chart's reading and a refusal belong to the question that they came under. */
function dropOutdated() {
  const address = writeAddress(lab.params);
  if (address === shownAddress) return;
  shownAddress = address;
  lab.pointed = {};
  showError("");
}

function draw() {
  dropOutdated();
  document.documentElement.dataset.game = lab.params.game;
  render(byId("app"), drawLab());
  showDialog();
  const tabChanged = state.tab !== tabName();
  state.tab = tabName();
  recordStep(lab.drawer ? "" : state.dialog?.key);
  loadShown();
  if (tabChanged) showAddress();
  if (addressDue) return;
  addressDue = true;
  setTimeout(() => {
    addressDue = false;
    showAddress();
  }, ADDRESS_MS);
}

const parts = partsOf(location.search);
showAddress(location.search.slice(1));
try {
  // The questions need no table, so they are still answered while a database is not.
  [lab.games, lab.tables] = await Promise.all([labApi.games(), labApi.tables().catch(() => [])]);
  lab.params = await paramsFor(parts.join("&"));
  hooks.draw = draw;
  state.tab = tabName();
  followHistory(followStep);
  draw();
  ruler.observe(byId("ruler"));
} catch (error) {
  render(byId("app"), await drawBadLink(error, parts));
}
