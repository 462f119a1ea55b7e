// The parts of the GM's call for a roll that are the same in every game.

import { sendForm } from "../core/actions.js";
import { button, form, minor } from "../core/controls.js";
import { announce, h } from "../core/dom.js";
import { changesIn, mergeUpdates, startEdit } from "../core/edits.js";
import { buttons, listed, small, warning } from "../core/elements.js";
import { checkboxes, group } from "../core/fields.js";
import { formOf, GM, seatChoices, show, state } from "../core/store.js";
import { openInPlay } from "./focus.js";
import { game } from "./game.js";
import { nextForm } from "./roll-form.js";
import { dock, visibilityChoice } from "./rolling.js";
import { showToast } from "./toast.js";

/** How many of the prepared rolls that are yet to be called are listed above the form. */
const UP_NEXT = 4;
const SAVED = "Saved with your prepared rolls";

/** @returns {Calling} */
export const blankCall = () => ({ seats: [], label: "", visibility: "public" });

export const players = () => state.table.seats.map(({ id }) => id).filter((id) => id !== GM);

/** Those of the ticked seats that are still at the table. @param {{seats: number[]}} draft */
export const called = ({ seats }) =>
  state.table.seats.map(({ id }) => id).filter((id) => seats.includes(id));

/** @param {number | undefined} id */
export const preparedOf = (id) => state.table.prepared.find((one) => one.id === id);

/** Who a prepared roll is for, where it names nobody too. @param {Prepared} prepared */
export function intendedSeats(prepared) {
  const { seats } = game.calling.draftOf(prepared);
  return seats.length || prepared.lost_seats ? seats : players();
}

/** The seats and traits of a prepared roll that no longer exist. @param {Prepared | undefined} prepared */
export function drawMissing(prepared) {
  const traits = prepared?.game === "signal" ? listed(prepared.lost_traits) : "";
  const losses = [
    prepared?.lost_seats && "A player in it has left the table.",
    traits && `No longer on a sheet, so at the Rank that you prepared: ${traits}.`,
  ];
  return losses.some(Boolean) && warning(listed(losses, " "));
}

/** @param {{seats: number[]}} draft @param {string} [hint] */
export function whoRolls(draft, hint) {
  const all = () => draft.seats.push(...players().filter((id) => !draft.seats.includes(id)));
  const names = seatChoices("").filter(([id]) => id !== GM);
  const choices = [
    checkboxes(draft.seats, [...names, ...game.calling.others]),
    names.length > 2 && button("All players", all, "quiet"),
  ];
  return group("Who rolls", "chips", choices, hint);
}

/** Tapping a prepared roll opens its own call form. @param {{id?: number}} upNext */
function drawUpNext(upNext) {
  const { prepared } = state.table;
  const next = prepared.filter((one) => !one.called || one.id === upNext.id).slice(0, UP_NEXT);
  const chips = next.map(({ id, label }) => {
    const taken = id === upNext.id;
    const take = () => Object.assign(upNext, { id: taken ? undefined : id });
    const props = { key: id, class: ["small", taken && "primary"], "aria-pressed": taken };
    return button(h("span.clip", label), take, props);
  });
  const all = () => {
    show("table");
    queueMicrotask(() => document.getElementById("prepared")?.scrollIntoView());
  };
  return prepared.length > 0 && group("Prepared", "buttons", [chips, minor("See all", all)]);
}

function newCall() {
  const { blank, kept, fieldsOf } = game.calling;
  const draft = nextForm("call", blank, kept);
  return { key: "call", draft, toCall: () => fieldsOf(draft), toKeep: () => fieldsOf(draft) };
}

/** It follows the prepared roll, except in what is changed here. @param {Prepared} one */
function preparedCall(one) {
  const { calling } = game;
  const draftOf = (/** @type {Prepared} */ one) => ({
    ...calling.draftOf(one),
    seats: intendedSeats(one),
  });
  const [kind, key, prepared] = [{ ...calling, draftOf }, `call ${one.id}`, one.id];
  const edit = formOf(key, () => startEdit(kind, one));
  mergeUpdates(kind, edit, one);
  // One that is for every player is for those who have joined since, too.
  if (!Object.keys(changesIn(kind, edit).fields).length) {
    for (const draft of [edit.draft, edit.start]) draft.seats = intendedSeats(one);
  }
  const toKeep = () => {
    const { fields, was } = changesIn(kind, edit);
    return { ...fields, prepared, was };
  };
  const toCall = () => ({ ...calling.fieldsOf(edit.draft), prepared, was: edit.was });
  return { key, draft: edit.draft, toCall, toKeep };
}

export function drawCallForm() {
  const { calling } = game;
  const upNext = formOf("up next", () => /** @type {{id?: number}} */ ({}));
  const from = preparedOf(upNext.id);
  const { key, draft, toCall, toKeep } = from ? preparedCall(from) : newCall();
  const seats = called(draft);
  const closeForm = () => {
    upNext.id = undefined;
    openInPlay({});
  };
  const call = () => sendForm(key, () => calling.call(toCall()), closeForm);
  const saved = () => {
    closeForm();
    showToast(SAVED); // an emptied form alone would look like lost work
    announce(SAVED);
  };
  const prepare = () => sendForm(key, () => calling.prepare(toKeep()), saved);
  const odds = calling.odds(draft, seats, "call");
  // Who sees it is chosen far down the form, so it is said again beside the button.
  const summary = [`${calling.summary(draft)}, ${draft.visibility}`, small(odds.headline)];
  return form(
    call,
    drawUpNext(upNext),
    drawMissing(from),
    whoRolls(draft),
    calling.fields(draft, "call"),
    visibilityChoice(draft),
    odds.drawn,
    buttons(minor(from ? "Save the changes for later" : "Save for later", prepare)),
    dock(seats.length ? summary : "Pick who rolls", "Call for it", seats.length),
  );
}
