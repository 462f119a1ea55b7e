// Setting up a DoubleZero roll.

import { drawBands } from "../board/bands.js";
import { act } from "../core/actions.js";
import { h } from "../core/dom.js";
import { hint, small } from "../core/elements.js";
import { Query } from "../core/query.js";
import { isGM, state } from "../core/store.js";
import { api } from "../core/transport.js";
import { asOpened } from "../table/focus.js";
import { blankRoll, picksOf, rollForm } from "../table/roll-form.js";
import * as rolling from "../table/rolling.js";
import { chosen, drawBase, pickedByCall, pickedIn } from "./base.js";
import { edgeChoice } from "./edge.js";

const preview = new Query(/** @type {typeof api.preview<"doublezero_roll">} */ (api.preview));

const blank = () => ({ ...blankRoll(), edge: 5, search: "", called: /** @type {Loose} */ ({}) });

/** @param {DoubleZeroCall} [call] */
export function drawRollForm(call) {
  const { draft, sending, visibility } = rollForm(call, blank, ["visibility", "edge"]);
  const { seat, sheet, choice } = rolling.rollingAs(call);
  // A Skill that is called for is picked in that call's form alone.
  if (call?.skill) draft.called[sheet?.id ?? 0] ??= pickedByCall(call.skill, sheet);
  const picks = draft.called[sheet?.id ?? 0] ?? picksOf({ seat, sheet }, visibility, pickedIn);
  const base = call?.asked ? {} : chosen(picks, sheet);
  const terms = base && { call: call?.id, character: sheet?.id, ...base };
  const context = [sheet, state.table.setup];
  const known = terms && preview.request({ type: "doublezero_roll", ...terms }, context);
  const edge = call ? call.edge : draft.edge;
  const odds = edge ? known?.answer?.edges[edge] : undefined;
  const asks = state.table.setup.approval && !call && !isGM();
  const blind = visibility === "blind" && !isGM() && "you may not see a blind roll";
  const { dice, drawn } = rolling.typedDice(draft, "07", blind || (asks && rolling.NOT_YET));
  const send = sending(() => {
    picks.secret = visibility !== "public";
    const own = !call && { edge: draft.edge, label: draft.label, visibility };
    return act("doublezero_roll", { ...terms, ...own, dice });
  });
  const skilled = Object.keys(/** @type {DoubleZeroSheet} */ (sheet)?.data.skills ?? {}).length > 0;
  const prompt = skilled ? "Tap a Skill." : sheet ? "Tap an Attribute." : "Type a Base Chance.";
  const lacking =
    sheet &&
    call?.skill &&
    `${sheet.data.name} has no ${call.skill}. Tap an Attribute, or another Skill.`;
  const shown = terms && !preview.stale ? odds : undefined;
  const chance = shown && [h("b", shown.success), " to succeed. ", small(known?.answer?.working)];
  const ownTerms = [`Seen by ${rolling.audienceOf(draft)}`];
  return rolling.drawRollView(call, draft, {
    send,
    help: shown && hint(shown.working),
    body: [
      call ? h("p.well", asOpened("terms", state.table.call_terms[call.id])) : edgeChoice(draft),
      !call?.asked && [choice, drawBase(picks, draft, sheet)],
      !call && rolling.termsButton(ownTerms, () => rolling.visibilityChoice(draft)),
      drawn,
      edge && h("div.chances", shown && drawBands(shown.qualities)),
    ],
    problem: known?.problem,
    line: terms ? (edge ? chance : "The GM keeps the Target secret.") : lacking || prompt,
    figure: terms && edge && h("b.figure", shown ? `Target ${shown.target}` : "…"),
    verb: asks ? "Ask the GM" : "Roll",
    ready: Boolean(terms),
  });
}
