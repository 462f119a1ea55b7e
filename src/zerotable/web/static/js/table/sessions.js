// Game sessions: ending one, and looking back at it.

import { act } from "../core/actions.js";
import { button, cross, minor } from "../core/controls.js";
import { openDialog, openForm, reopeners, withConfirmation } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, count, eyebrow, hint, listed } from "../core/elements.js";
import { FIRST, field, menu, toggle } from "../core/fields.js";
import { Query } from "../core/query.js";
import { isFormInUse, releaseForm } from "../core/scroll-anchor.js";
import { eventsInOrder, formOf, isCurrent, isGM, isMine, show, state } from "../core/store.js";
import { api } from "../core/transport.js";
import { focus } from "./focus.js";
import { openNote } from "./note.js";
import { recapView } from "./recap.js";

const LINES_ON_PLAY = 5;
const STARTS_PLAY = ["rolled", "roll_called", "roll_requested"];

/** The latest ending that this device knows of, and the latest whose recap it dismissed. */
const endings = formOf("endings", () => ({ known: 0, done: 0 }));
const drawShortRecap = recapView(LINES_ON_PLAY);

reopeners.recap = () => openRecap();

const currentSession = () => (state.table.last_session?.number ?? 0) + 1;

/** @param {Schemas["SessionView"]} session */
export const sessionName = ({ number, title }) => listed([`Game session ${number}`, title], ": ");

/** For the top of the log. */
export function sessionTools() {
  if (state.table.setup.practice) return null;
  return buttons(
    minor("Add a note", openNote),
    minor("Recap", () => openRecap()),
    isGM() && minor("End the game session", openEnding),
  );
}

function openEnding() {
  const number = currentSession();
  const props = { placeholder: "optional", limit: 200, ...FIRST };
  openForm({
    title: `End game session ${number}`,
    verb: "End it",
    draft: { title: "", cancel_calls: false },
    fields: (draft) => [
      field("Title", draft, "title", props),
      hint("Everyone gets its recap, and the next roll starts the next one."),
      state.table.open_rolls.length > 0 &&
        hint("An open roll stays open, and joins this recap once it is confirmed."),
      state.table.calls.length > 0 &&
        toggle(
          `Cancel ${count(state.table.calls.length, "unanswered call")}`,
          draft,
          "cancel_calls",
          "A call that you leave waits for the next game session.",
        ),
    ],
    async send(draft) {
      const done = await act("end_session", draft);
      if (done) show("play");
      return done;
    },
    outOfDate: () => !state.busy && currentSession() !== number,
  });
}

/** @param {number} session */
function reopenButton(session) {
  const warning = {
    title: `Take back the end of game session ${session}?`,
    consequence: "It goes on, with whatever has been played since.",
    verb: "Take it back",
  };
  const ask = withConfirmation(warning, () => act("reopen_session", { session }));
  return isGM() && session === currentSession() - 1 && minor("Take back the ending", ask);
}

/** @param {number} [session] Otherwise the last to have ended, or else the first. */
function openRecap(session = currentSession() - 1 || 1) {
  const [read, listing, picked] = [recapView(), new Query(api.sessions), { session }];
  const draw = () => {
    picked.session = Math.min(picked.session, currentSession());
    const all = listing.request(undefined, state.table.last_session).answer?.sessions ?? [];
    /** @type {Choice[]} */
    const choices = all.map((one) => [one.number, sessionName(one) + (one.upto ? "" : ", so far")]);
    return h(
      "div.recap.stack",
      choices.length > 1 && menu("Game session", picked, "session", choices.reverse()),
      read(picked.session, reopenButton(picked.session)),
    );
  };
  openDialog("Recap", draw, undefined, "recap");
}

/** A call or result that was open at an ending would otherwise hide its recap. @param {number} upto */
function clearOldFocus(upto) {
  const oldCall = Number(focus.shown) < upto;
  if (!(Number(focus.result) > upto)) focus.result = null;
  if (oldCall || !isCurrent(Number(focus.shown))) focus.shown = undefined;
  if (focus.call && focus.call < upto) focus.call = undefined;
  // The browser would hold the form still, and push the recap off the top.
  const busy = (isFormInUse() && !oldCall) || state.table.open_rolls.some(isMine);
  if (state.tab === "play" && !busy) {
    releaseForm();
    queueMicrotask(() => focus.shown || scrollTo(0, 0));
  }
}

/** The game session whose recap this seat opens on, until it rolls again or dismisses that. */
export function unreadRecap() {
  const last = state.table.last_session;
  if (!last?.upto) return null;
  const { upto } = last;
  if (endings.known < upto) {
    clearOldFocus(upto);
    endings.known = upto;
  }
  const playedOn = (/** @type {TableEvent} */ { seq, by, type }) =>
    seq > upto && by === state.table.you && STARTS_PLAY.includes(type);
  if (eventsInOrder().some(playedOn)) endings.done = Math.max(endings.done, upto);
  return endings.done < upto ? last : null;
}

export function drawLastRecap() {
  const last = unreadRecap();
  if (!last) return null;
  const dismiss = cross("Put the recap away", () => Object.assign(endings, { done: last.upto }));
  const titles = h("div", eyebrow("Recap"), h("h2", sessionName(last)));
  return h(
    "section.card.recap.stack",
    { key: "recap", "aria-label": "The last recap" },
    h("div.spread", titles, dismiss),
    drawShortRecap(last.number, reopenButton(last.number)),
  );
}

/** In place of the latest line, where a call or a roll has the Play tab. */
export function drawRecapTicker() {
  const last = unreadRecap();
  const style = "ticker recalling hint bare clip";
  return last && button([h("b", "Recap "), sessionName(last)], () => openRecap(), style);
}
