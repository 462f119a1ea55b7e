// The GM's prepared rolls: their list, and the form that makes or edits one.

import { act } from "../core/actions.js";
import { button } from "../core/controls.js";
import { openEdit, openForm, reopeners, withConfirmation } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { buttons, hint, listed, tag } from "../core/elements.js";
import { isGM, seatName, showError, state } from "../core/store.js";
import { called, drawMissing, intendedSeats, players, preparedOf, whoRolls } from "./calling.js";
import { openInPlay } from "./focus.js";
import { game } from "./game.js";
import { privacyTag, visibilityChoice } from "./rolling.js";

/** @param {Calling} draft @param {Prepared} [one] */
function drawFields(draft, one) {
  const { calling } = game;
  const nobody = one?.lost_seats && !calling.draftOf(one).seats.length;
  return [
    drawMissing(one),
    whoRolls(draft, `with nobody ticked, ${nobody ? "you pick as you call it" : "every player"}`),
    calling.fields(draft, "prepare"),
    visibilityChoice(draft),
    calling.odds(draft, called(draft).length ? called(draft) : players(), "prepare").drawn,
  ];
}

/** @param {string} title @param {Calling} draft @param {string} key */
function openPreparing(title, draft, key) {
  const { prepare, fieldsOf } = game.calling;
  const send = (/** @type {Calling} */ typed) => prepare(fieldsOf(typed));
  openForm({ title, verb: "Save", key, draft, fields: drawFields, send });
}

/** @param {number} [id] */
function openPrepared(id) {
  const one = preparedOf(id);
  if (!isGM()) return;
  if (!one) return openPreparing("Prepare a roll", game.calling.blank(), "prepare");
  openEdit({
    title: "Edit a prepared roll",
    verb: "Save",
    key: `prepare ${id}`,
    kind: game.calling,
    record: () => preparedOf(id) ?? one,
    fields: (draft) => drawFields(draft, preparedOf(id)),
    send: ({ fields, was }) => game.calling.prepare({ ...fields, prepared: id, was }),
  });
}

reopeners.prepare = openPrepared;

/** The calls that one command made, as far as they are loaded. @param {TableEvent} event @param {Call} call */
function madeWith({ type, seq, at }, call) {
  const calls = [call];
  for (const step of [-1, 1]) {
    for (let next = seq + step; ; next += step) {
      const event = state.events.get(next);
      const other = event?.type === type && event.at === at && event.call;
      if (!other || other.label !== call.label || calls.some((c) => c.seat === other.seat)) break;
      calls.push(other);
    }
  }
  return calls;
}

/** @param {() => Calling} start */
const prepareAgain = (start) =>
  button("Prepare again", () => openPreparing("Prepare it again", start(), ""), "link bare again");

/** For a line of the log: the first of those that were called together. @param {TableEvent} event */
export function prepareCallAgain(event) {
  if (!(isGM() && event.type === "roll_called" && event.call)) return null;
  const calls = madeWith(event, event.call);
  const first = calls.every(({ id }) => id >= event.seq);
  return first && prepareAgain(() => game.calling.draftOfPast(calls));
}

/** For a roll that was looked up, whose call may be far back in the log. @param {Roll} roll */
export const prepareRollAgain = (roll) =>
  isGM() && prepareAgain(() => game.calling.draftOfRoll(roll));

/** @param {Prepared} one */
function termsOf(one) {
  const draft = game.calling.draftOf(one);
  const who = draft.seats.length || one.lost_seats ? draft.seats.map(seatName) : ["Every player"];
  return listed([listed(who), ...game.calling.terms(draft)], " · ");
}

/** @param {Prepared} one */
function openCalling(one) {
  openForm({
    title: "Call for a prepared roll",
    verb: "Call for it",
    draft: { prepared: one.id, seats: intendedSeats(one) },
    fields(draft) {
      const now = preparedOf(one.id) ?? one;
      return [
        h("p.label", now.label, " ", privacyTag(now)),
        hint(listed(game.calling.terms(game.calling.draftOf(now)), " · ")),
        drawMissing(now),
        whoRolls(draft),
      ];
    },
    async send(draft) {
      // With no seats, the table would call on those that were just unticked.
      if (!called(draft).length) return showError("Pick who rolls.");
      const done = await act("call_prepared", { prepared: one.id, seats: called(draft) });
      if (done) openInPlay({});
      return done;
    },
    outOfDate: () => !preparedOf(one.id),
  });
}

/** @param {Prepared} one @param {number} index @param {Prepared[]} all */
function drawRow(one, index, all) {
  const { id: prepared, label } = one;
  /** @param {string} sign @param {string} way @param {number} to */
  const mover = (sign, way, to) =>
    button(sign, () => all[to] && act("move_prepared", { prepared, place: to + 1 }), {
      class: "icon",
      "aria-label": `Move ${label} ${way}`,
      "aria-disabled": !all[to],
    });
  /** @param {string} verb @param {() => unknown} onclick */
  const control = (verb, onclick, style = "quiet small") =>
    button(verb, onclick, { class: style, "aria-label": `${verb} ${label}` });
  const asked = { title: "Remove this prepared roll?", consequence: label, verb: "Remove it" };
  const remove = withConfirmation(asked, () => act("remove_prepared", { prepared }));
  return h(
    "li.prepared",
    { key: prepared },
    h("p", h("b", label), " ", privacyTag(one), " ", one.called && tag("called")),
    hint(termsOf(one)),
    drawMissing(one),
    buttons(
      control("Call…", () => openCalling(one), "small"),
      control("Edit", () => openPrepared(prepared)),
      control("Remove", remove),
      all.length > 1 && [mover("↑", "up", index - 1), mover("↓", "down", index + 1)],
    ),
  );
}

export function drawPrepared() {
  const { prepared, setup } = state.table;
  if (!isGM() || setup.practice) return null;
  return h(
    "section.card.stack",
    { key: "prepared", id: "prepared" },
    h("h2", "Prepared rolls"),
    hint("Only you see these. The next few wait above your call form, in this order."),
    prepared.length > 0 && h("ul.rows", prepared.map(drawRow)),
    buttons(button("Prepare a roll", () => openPrepared())),
  );
}
