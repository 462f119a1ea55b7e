// What the Play tab is turned to, and the parts of a roll's form that both games share.

import { act } from "../core/actions.js";
import { button, checkboxes, field, group, menu, radios } from "../core/controls.js";
import { h } from "../core/dom.js";
import { tag } from "../core/pieces.js";
import { letGo } from "../core/steady.js";
import {
  announce,
  GM,
  isGM,
  isSignal,
  redraw,
  seatName,
  sheetsOf,
  show,
  state,
} from "../core/store.js";
import { openEditor } from "./editor.js";
import { helpButton } from "./glossary.js";

const PHONE_PX = 736;

/**
 * For `call` and `roll`, undefined means "the first that is mine" and null means "none".
 * `shown` is the call that the form is answering, which another call does not push aside.
 * @type {{mode: string, call?: number | null, roll?: number | null, shown?: number}}
 */
export const focus = { mode: "call" };

/** @param {Partial<typeof focus>} subject */
export function turnTo(subject) {
  letGo();
  Object.assign(focus, subject);
  state.result = null;
  show("play");
}

/** Bring what has just appeared under the eyes and the keyboard. @param {string} id */
export function land(id) {
  redraw();
  queueMicrotask(() => {
    scrollTo(0, 0);
    const subject = document.getElementById(id);
    subject?.focus({ preventScroll: true });
    // On a phone, the dice need the room that the header takes.
    const pane = subject?.closest(".pane")?.getBoundingClientRect();
    if (id === "board" && pane && innerWidth < PHONE_PX) scrollTo(0, pane.top - 4);
  });
}

/**
 * Roll, or ask to, and turn to whatever comes of it.
 * @param {string} type @param {Loose} terms @param {{label: string, dice: string}} draft
 */
export async function roll(type, terms, draft) {
  const events = await act(type, { ...terms, dice: draft.dice.trim() || null });
  if (!events) return false;
  letGo();
  const made = events.at(-1)?.roll;
  const asked = events.at(-1)?.type === "roll_requested";
  Object.assign(draft, { label: "", dice: "" });
  Object.assign(focus, { call: undefined, roll: made?.id });
  state.result = asked ? null : (made?.id ?? "blind");
  if (asked) announce("Asked. Your roll waits for approval.");
  land(made?.status === "open" ? "board" : "result");
  return true;
}

/** For each seat, as the GM rolls for others too. Null is no character. @type {Map<number, number | null>} */
const rollingAs = new Map();

/** Whose sheet the form rolls from. @param {Call} [call] */
export function rollingSheet(call) {
  const seat = call?.seat ?? state.table.you;
  const sheets = sheetsOf(seat);
  const wanted = call?.asked ? call.character : rollingAs.get(seat);
  return wanted === null ? undefined : (sheets.find(({ id }) => id === wanted) ?? sheets[0]);
}

/** @param {Sheet | undefined} sheet @param {Call} [call] */
export function characterChoice(sheet, call) {
  const seat = call?.seat ?? state.table.you;
  const sheets = sheetsOf(seat);
  if (!sheets.length) {
    const what =
      seat === GM ? "a non-player character" : isGM() ? "their character" : "your character";
    const make = button(`Make ${what}`, () => openEditor(undefined, seat), { class: "link" });
    return h("p.hint", {}, make, ` to roll by tapping its ${isSignal() ? "traits" : "Skills"}.`);
  }
  if (sheet && sheets.length === 1 && !isGM()) return null;
  const options = sheets.map(({ id, data }) => /** @type {[number, string]} */ ([id, data.name]));
  const shown = {
    get character() {
      return sheet?.id ?? null;
    },
    set character(id) {
      rollingAs.set(seat, id);
    },
  };
  return menu("Roll as", shown, "character", [...options, [null, "No character"]]);
}

/** @param {Call | undefined} call @param {string} title */
export function rollHeading(call, title) {
  if (!call) return h("div.call-head", {}, h("h2", {}, title), h("div.tools", {}, helpButton()));
  const whose = call.seat === state.table.you ? "" : ` for ${seatName(call.seat)}`;
  return h(
    "div.call-head",
    {},
    h("p.eyebrow", {}, call.asked ? `Approved${whose}` : `The GM calls for a roll${whose}`),
    h("h2", {}, call.label || title, " ", call.visibility !== "public" && tag(call.visibility)),
    h(
      "div.tools",
      {},
      !state.table.setup.practice &&
        button("Later", () => turnTo({ call: null }), { class: "quiet small" }),
      helpButton(),
    ),
  );
}

/** @param {Loose} draft */
export function visibilityChoice(draft) {
  /** @type {import("../core/controls.js").Option[]} */
  const options = [
    ["public", "Public"],
    ["private", "Private"],
  ];
  if (!isSignal()) options.push(["blind", "Blind"]);
  const seen = { public: "everyone", private: "the roller and the GM", blind: "the GM alone" };
  const hint = `seen by ${seen[/** @type {"public"} */ (draft.visibility)]}`;
  return group("Who sees it", "segments", radios("visibility", draft, "visibility", options), hint);
}

/** @param {Loose} draft */
export const labelField = (draft) =>
  field("What for", draft, "label", { placeholder: "optional", maxlength: 2000 });

/** Dice in a field that has gone are not sent. @param {Loose} draft @param {string} example */
export function typedDice(draft, example, possible = true) {
  const allowed = possible && (isGM() || state.table.setup.typed_dice);
  if (!allowed) draft.dice = "";
  const props = { placeholder: `optional, such as ${example}` };
  return allowed && field("Your own dice", draft, "dice", props);
}

/** @param {Set<number>} chosen Those of the chosen seats that are still at the table. */
export const stillSeated = (chosen) =>
  state.table.seats.map(({ id }) => id).filter((id) => chosen.has(id));

/** Nobody stays ticked, so that a second tap is not a second call. @param {Set<number>} called */
export function afterCalling(called) {
  called.clear();
  letGo();
  show("play");
}

/** @param {Set<number>} called @param {[number, string][]} [others] Who can be called besides the players. */
export function whoRolls(called, others = []) {
  const players = state.table.seats.filter(({ id }) => id !== GM);
  const options = players.map(({ id, name }) => /** @type {[number, string]} */ ([id, name]));
  const all = () => players.map(({ id }) => called.add(id));
  return group("Who rolls", "chips", [
    checkboxes(called, [...options, ...others]),
    players.length > 2 && button("All players", all, { class: "quiet" }),
  ]);
}
