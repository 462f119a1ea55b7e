// The parts of a roll's form that are the same in every game.

import { act } from "../core/actions.js";
import { button, minor, submit } from "../core/controls.js";
import { h } from "../core/dom.js";
import { buttons, eyebrow, hint, refused, tag } from "../core/elements.js";
import { binding, field, menu, NOTE, segments } from "../core/fields.js";
import { formOf, GM, isGM, isMine, seatName, state } from "../core/store.js";
import { openEditor } from "./editor.js";
import { openInPlay } from "./focus.js";
import { game } from "./game.js";
import { helpButton } from "./help.js";

const AUDIENCES = {
  public: ["Public", "everyone"],
  private: ["Private", "the roller and the GM"],
  blind: ["Blind", "the GM alone"],
};

/** Whose sheet the form rolls from, and the field that changes it. @param {Call} [call] */
export function rollingAs(call, seat = call?.seat ?? state.table.you) {
  const sheets = state.table.characters.filter((sheet) => sheet.seat === seat);
  // For each seat, as the GM rolls for others too. Null is no character.
  const picked = formOf("roll as", () => /** @type {Record<number, number | null>} */ ({}));
  const wanted = call?.asked ? call.character : picked[seat];
  const sheet = wanted === null ? undefined : (sheets.find(({ id }) => id === wanted) ?? sheets[0]);
  if (!sheets.length) return { seat, sheet, choice: offerSheet(seat) };
  const shown = binding(sheet?.id ?? null, (id) => Object.assign(picked, { [seat]: id }));
  /** @type {Choice[]} */
  const names = sheets.map(({ id, data }) => [id, data.name]);
  const needless = sheet && sheets.length === 1 && !isGM();
  return {
    seat,
    sheet,
    choice: !needless && menu("Roll as", ...shown, [...names, [null, "No character"]]),
  };
}

/** @param {number} seat */
function offerSheet(seat) {
  const whose = seat === GM ? "a non-player" : isGM() ? "their" : "your";
  const make = button(`Make ${whose} character`, () => openEditor(undefined, seat), "link bare");
  return hint(make, ` to roll by tapping its ${game.traitsWord}.`);
}

/** @param {{visibility: string}} roll */
export const privacyTag = ({ visibility }) => visibility !== "public" && tag(visibility);

/** @param {Child} above @param {Child} title @param {Child} tools @param {Child} [below] */
export const heading = (above, title, tools, below) =>
  h("div.call-head", above && eyebrow(above), title, h("div.tools.row", tools), below);

/** @param {Call} [call] */
export function rollHeading(call) {
  const title = h("h2", call?.label || "Make a roll", call && [" ", privacyTag(call)]);
  if (!call) return heading(null, title, helpButton());
  const whose = isMine(call) ? "" : ` for ${seatName(call.seat)}`;
  const above = `${call.asked ? "Approved" : "The GM calls for a roll"}${whose}`;
  const later = !state.table.setup.practice && minor("Later", () => openInPlay({ call: null }));
  return heading(above, title, [later, helpButton()]);
}

/** Why a roll cannot be made. An approved one cannot be changed, so it can be given up. @param {string} [problem] @param {Call} [call] */
export function drawProblem(problem, call) {
  const giveUp = async () =>
    call && (await act("cancel_call", { call: call.id })) && openInPlay({});
  const mayCancel = problem && call && (call.asked || isGM());
  return [refused(problem), mayCancel && buttons(button("Give up this roll", giveUp))];
}

/** @param {{visibility: Visibility}} draft */
export function visibilityChoice(draft) {
  const names = Object.fromEntries(game.visibilities.map((key) => [key, AUDIENCES[key][0]]));
  const [, audience] = AUDIENCES[draft.visibility];
  return segments("Who sees it", draft, "visibility", names, `seen by ${audience}`);
}

/** @param {{label: string}} draft */
export const labelField = (draft) =>
  field("What for", draft, "label", { placeholder: "optional", ...NOTE });

/**
 * The field for real dice, and what it sends. Those that cannot be sent now are kept.
 * @param {{dice: string}} draft @param {string} example @param {string | false} [obstacle]
 */
export function typedDice(draft, example, obstacle) {
  const why = isGM() || state.table.setup.typed_dice ? obstacle : "this table takes no typed dice";
  const typed = draft.dice.trim() || null;
  if (why)
    return { dice: null, drawn: typed && hint(`Your dice (${typed}) are set aside: ${why}.`) };
  const props = { placeholder: `optional, such as ${example}` };
  return { dice: typed, drawn: field("Your own dice", draft, "dice", props) };
}

export const NOT_YET = "the roll needs a yes first";

/**
 * The form's last lines, which stay in sight. `ticked` may have scrolled out of it.
 * @param {Child} summary @param {string} verb @param {unknown} ready
 */
export const dock = (summary, verb, ready, stale = false, ticked = "") =>
  h(
    "div.dock.spread.wrap",
    ticked && h("small.ticked", ticked),
    h("p", { class: stale && "stale" }, summary),
    submit(verb, !ready),
  );
