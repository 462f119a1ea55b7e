// The table's log, newest first.

import { attempt } from "../core/actions.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ask } from "../core/http.js";
import { contestOf, sideBySide, time } from "../core/pieces.js";
import { api, eventsInOrder, isRoll, redraw, remember, rolls, state } from "../core/store.js";
import { drawCard } from "./card.js";

const PAGE = 30;
// A roll's card says all that these do.
const IN_THE_CARD = ["rolled", "roll_confirmed", "story_told", "call_answered"];

let shown = PAGE;

/** An event in one line, for the ticker and for screen readers. @param {TableEvent} event */
export function headline(event) {
  if (!isRoll(event) || !["rolled", "roll_confirmed"].includes(event.type)) {
    return event.type === "call_answered" ? "" : event.text;
  }
  const { roll, words } = event;
  const flags = words.flags.filter((flag) => flag !== "open").map((flag) => ` (${flag})`);
  const who = `${words.who}${flags.join("")}`;
  if (roll.game === "doublezero") {
    return `${who}: ${words.result}, ${words.working.at(-1)} against ${roll.target}`;
  }
  if (!roll.result) return `${who} rolled ${words.working[1]}`;
  const aspects = Object.entries(words.aspects).map((result) => result.join(" "));
  return `${who}: ${[...aspects, ...words.settled].join(", ")}`;
}

/** A roll stands where it first shows, as it last stood. */
function entries() {
  const latest = new Map(rolls());
  return eventsInOrder().flatMap((event) => {
    const card = event.roll && latest.get(event.roll.id);
    if (card) latest.delete(card.roll.id);
    const line = IN_THE_CARD.includes(event.type) ? [] : [{ event, card: undefined }];
    return card ? [{ event, card }, ...line] : line;
  });
}

async function showEarlier() {
  if (entries().length <= shown + PAGE) {
    const [first] = eventsInOrder();
    const earlier = await attempt(() => ask("GET", `${api}/events?before=${first.seq}`));
    if (!earlier) return;
    state.room += earlier.events.length;
    remember(earlier.events);
  }
  shown += PAGE;
  redraw();
}

export function drawLog() {
  const all = entries().reverse();
  const more = all.length > shown || !state.events.has(1);
  const lines = sideBySide(
    all.slice(0, shown),
    ({ event, card }) => (card ? contestOf(card.roll) : `line ${event.seq}`),
    ({ event, card }) =>
      card ? drawCard(card) : h("p.line", {}, h("span", {}, event.text), time(event.at)),
  );
  return h(
    "section.log",
    { "aria-labelledby": "log-title", tabindex: 0 },
    h("h2", { id: "log-title" }, "Log"),
    !all.some(({ card }) => card) && h("p.empty", {}, "Rolls will show here as they happen."),
    lines,
    more && button("Show earlier", showEarlier),
  );
}
