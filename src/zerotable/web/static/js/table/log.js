// The table's log.

import { attempt } from "../core/actions.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { time } from "../core/elements.js";
import { addEvents, eventsInOrder, hooks, redraw, state } from "../core/store.js";
import { api } from "../core/transport.js";
import { drawCard } from "./card.js";
import { sideBySide } from "./contests.js";
import { entries } from "./entries.js";
import { game } from "./game.js";
import { drawNote } from "./note.js";
import { prepareCallAgain } from "./preparing.js";
import { linkButton } from "./roll-link.js";
import { drawFound, drawSearch, isSearching } from "./search.js";
import { sessionTools } from "./sessions.js";

const PAGE = 30;

/** How many entries were asked for. More are drawn while new ones arrive above a reader. */
let shown = PAGE;
let oldestDrawn = Number.POSITIVE_INFINITY;

hooks.readFrom = () => (isBeingRead() ? oldestDrawn : Number.POSITIVE_INFINITY);

/** @param {number} loaded @param {number} drawn */
async function showEarlier(loaded, drawn) {
  if (loaded <= drawn + PAGE) {
    const earlier = await attempt(() => api.events(eventsInOrder()[0].seq));
    if (!earlier) return;
    state.maxEvents += earlier.events.length;
    addEvents(earlier.events);
  }
  shown = drawn + PAGE;
  redraw();
}

/** @param {ReturnType<typeof entries>[number]} entry @returns {[number | string, Child]} */
function drawEntry({ seq, line, latest }) {
  const { roll, words } = latest ?? {};
  const subject =
    roll && words
      ? drawCard({ roll, words }, "", { link: linkButton(roll) })
      : latest && drawNote(latest);
  if (!line) return [roll ? game.contestOf(roll) : seq, subject];
  const summary = h("summary", `The earlier ${roll ? "roll" : "note"}`);
  const earlier =
    subject && h("details", { open: line.type === "roll_revealed" }, summary, subject);
  const style = { class: line.type === "session_ended" && "ending" };
  const text = h("p.line.hint.spread", style, h("span", line.headline), time(line.at));
  return [`line ${seq}`, [text, prepareCallAgain(line), earlier]];
}

/** Whether the oldest entry may be on the screen, so that it must not be dropped. */
function isBeingRead() {
  const [log, list] = [document.querySelector(".log"), document.querySelector(".log .entries")];
  if (!log || !list?.clientHeight) return false;
  const { top, bottom } = list.getBoundingClientRect();
  return log.scrollTop > 0 || top < 0 || bottom < 2 * innerHeight;
}

function drawEntries() {
  const all = entries(eventsInOrder(), state.subjects);
  const before = all.filter(({ seq }) => seq >= oldestDrawn).length;
  const drawn = Math.min(all.length, before > shown && isBeingRead() ? before : shown);
  oldestDrawn = all[drawn - 1]?.seq ?? Number.POSITIVE_INFINITY;
  const more = all.length > drawn || !state.events.has(1);
  return h(
    "div.entries.stack.tight",
    { key: "entries" },
    !state.rolls.size && h("p.empty", "Rolls will show here as they happen."),
    sideBySide(all.slice(0, drawn).map(drawEntry)),
    more && button("Show earlier", () => showEarlier(all.length, drawn)),
  );
}

export function drawLog() {
  return h(
    "section.log.stack.tight",
    { "aria-labelledby": "log-title", tabindex: 0 },
    h("h2", { id: "log-title" }, "Log"),
    !state.table.setup.practice && drawSearch(),
    !isSearching() && sessionTools(),
    isSearching() ? drawFound() : drawEntries(),
  );
}
