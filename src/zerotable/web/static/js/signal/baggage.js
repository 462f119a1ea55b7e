// A called player's request to use the opponent's Baggage, and its answer.

import { act } from "../core/actions.js";
import { button, minor } from "../core/controls.js";
import { openForm, reopeners } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { hint } from "../core/elements.js";
import { field, menu, NOTE } from "../core/fields.js";
import { GM, isGM, isMine, seatName, state } from "../core/store.js";
import { againstEditor, againstRows, namedAgainst } from "./against.js";
import { traitsOf } from "./traits.js";

/** @param {number} id */
const callOf = (id) => /** @type {SignalCall[]} */ (state.table.calls).find((c) => c.id === id);

/** In the roller's form. It reads alike whatever the opponent has, or if there is none. @param {SignalCall} call */
export function drawAsking(call) {
  const ask = call.baggage;
  if (call.asked || isGM()) return null;
  const whom = seatName(ask?.trait?.seat ?? GM);
  const waiting = ask?.status === "waiting";
  const open = minor("Ask to use the opponent's Baggage", () => openAsk(call.id));
  return h(
    "div.asking",
    !waiting && open,
    hint(
      waiting && `You have asked ${whom} for Baggage. Wait for the answer, or roll without it.`,
      ask?.status === "refused" && "The answer was no.",
    ),
  );
}

/** @param {number} id */
function openAsk(id) {
  const others = /** @type {SignalSheet[]} */ (state.table.characters).filter((s) => !isMine(s));
  const known = others.flatMap(({ id: character, data }) =>
    traitsOf(data, "baggage").map((trait) => ({
      against: { character, name: trait.id },
      text: `${data.name}: ${trait.name} ${trait.rank}`,
    })),
  );
  /** @type {Choice[]} */
  const choices = known.map(({ against, text }) => [JSON.stringify(against), text]);
  const props = { ...NOTE, placeholder: "optional" };
  openForm({
    title: "Ask to use the opponent's Baggage",
    verb: "Ask",
    key: `baggage ${id}`,
    draft: { against: "null", note: "" },
    fields: (draft) => [
      hint("An opponent's Baggage adds its Rank to your dice, where it can be used against them."),
      choices.length > 0 && menu("Which", draft, "against", [["null", "The GM picks"], ...choices]),
      field("What you have in mind", draft, "note", props),
    ],
    send: ({ against, note }) =>
      act("ask_baggage", { call: id, note, against: JSON.parse(against) }),
  });
}
reopeners.baggage = openAsk;

/** @param {SignalCall} call */
export function questionFor({ id, seat_name, baggage: ask }) {
  if (ask?.status !== "waiting" || !(isGM() || (ask.trait && isMine(ask.trait)))) return undefined;
  const answer = (/** @type {boolean} */ agree) => () => act("answer_baggage", { call: id, agree });
  return {
    status: `${seat_name} asks to use ${isGM() ? "the opponent's Baggage" : "your trait"}`,
    actions: [
      ask.trait && button("Agree", answer(true), "primary"),
      isGM() && button("Pick a trait…", () => openGrant(id), ask.trait ? "" : "primary"),
      minor("Say no", answer(false)),
    ],
  };
}

/** @param {number} id */
function openGrant(id) {
  const call = callOf(id);
  if (!(call && isGM())) return;
  const opposes = (/** @type {Sheet} */ { seat }) => seat !== call.seat;
  openForm({
    title: `What ${call.seat_name} can use`,
    verb: "Add it",
    key: `grant ${id}`,
    draft: { against: againstRows(call.baggage?.trait ? [call.baggage.trait] : []) },
    fields: ({ against }) => [
      call.baggage?.note && h("blockquote", call.baggage.note),
      againstEditor("Opponent's traits", against, opposes),
    ],
    send: ({ against }) => act("answer_baggage", { call: id, against: namedAgainst(against) }),
    outOfDate: () => callOf(id)?.baggage?.status !== "waiting",
  });
}
reopeners.grant = openGrant;
