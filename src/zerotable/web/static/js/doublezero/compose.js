// Setting up a DoubleZero roll.

import { field, form, group, NUMERIC, radios, submit } from "../core/controls.js";
import { h } from "../core/dom.js";
import { meter, ranked } from "../core/pieces.js";
import { Question } from "../core/question.js";
import { isGM, page, state } from "../core/store.js";
import { terms as callTerms } from "../table/calls.js";
import * as shared from "../table/focus.js";
import { edgeChoice } from "./edge.js";

/**
 * @typedef {{quality: string, name: string, rolls: string, chance: string, share: number}} Band
 * @typedef {{target: number, success: string, qualities: Band[]}} AtEdge
 */

const MANY_SKILLS = 16;

/** @type {Question<{base: number, working: string | null, edges: Record<number, AtEdge>}>} */
const preview = new Question();
/** The call and the sheet that a called Skill was last picked for. */
let answering = "";

const draft = {
  edge: 5,
  label: "",
  visibility: "public",
  dice: "",
  search: "",
  // A tapped Skill and a typed Base Chance push each other out.
  chosen: { pick: "", base: "" },
  get pick() {
    return this.chosen.pick;
  },
  set pick(pick) {
    this.chosen = { pick, base: "" };
  },
  get base() {
    return this.chosen.base;
  },
  set base(base) {
    this.chosen = { pick: "", base };
  },
};

/** @param {Sheet | undefined} sheet @param {"skill" | "attribute"} kind */
function picks(sheet, kind) {
  return Object.entries(sheet?.data[`${kind}s`] ?? {}).map(([name, value]) => ({
    id: `${kind}:${name}`,
    name,
    rating: value.rating ?? value,
    terms: { [kind]: name },
  }));
}

/** @param {Call} [call] */
export function drawCheck(call) {
  const sheet = shared.rollingSheet(call);
  const [skills, attributes] = [picks(sheet, "skill"), picks(sheet, "attribute")];
  const all = [...skills, ...attributes];
  const now = `${call?.id} ${sheet?.id}`;
  if (call?.skill && now !== answering) {
    draft.pick = all.find(({ name }) => name.toLowerCase() === call.skill?.toLowerCase())?.id ?? "";
  }
  answering = now;
  const picked = all.find(({ id }) => id === draft.pick)?.terms;
  const chosen = call?.asked ? {} : (picked ?? (draft.base.trim() ? { base: draft.base } : null));
  const terms = chosen && { call: call?.id, character: sheet?.id, ...chosen };
  const known = terms && preview.put("POST", `${page}/check`, terms, [sheet, state.table.setup]);
  const edge = call ? call.edge : draft.edge;
  const odds = edge ? known?.answer?.edges[edge] : undefined;
  const asks = state.table.setup.approval && !call && !isGM();
  const { label, visibility } = draft;
  const chips = (/** @type {typeof all} */ list) =>
    radios(
      "pick",
      draft,
      "pick",
      list.map(({ id, name, rating }) => [id, ranked(name, rating)]),
    );
  const found = skills.filter(({ name }) =>
    name.toLowerCase().includes(draft.search.trim().toLowerCase()),
  );
  return form(
    "stack",
    () => shared.roll("doublezero_roll", { ...terms, edge: draft.edge, label, visibility }, draft),
    shared.rollHeading(call, "Make a roll"),
    call ? h("p.terms", {}, callTerms(call)) : edgeChoice(draft),
    !call?.asked && [
      shared.characterChoice(sheet, call),
      skills.length > MANY_SKILLS && field("Find a Skill", draft, "search", { type: "search" }),
      skills.length > 0 &&
        group("Skill", "chips", chips(skills.length > MANY_SKILLS ? found : skills)),
      sheet && group("Attribute alone", "chips", chips(attributes), "when you lack the Skill"),
      h(
        "div.inline",
        {},
        field(sheet ? "Or type a Base Chance" : "Base Chance", draft, "base", {
          ...NUMERIC,
          placeholder: "2–30",
        }),
      ),
    ],
    h("p.notice.bad", { role: "alert" }, known?.problem),
    odds && known?.answer && drawOdds(known.answer, Number(edge), odds),
    !call && [shared.labelField(draft), shared.visibilityChoice(draft)],
    shared.typedDice(draft, "07", !asks && (isGM() || (call ?? draft).visibility !== "blind")),
    h(
      "div.dock",
      {},
      odds
        ? h(
            "p",
            { class: preview.stale && "stale" },
            h("b.figure", {}, `Target ${odds.target}`),
            h("small", {}, `${odds.success} to succeed`),
          )
        : h(
            "p",
            {},
            terms
              ? edge
                ? ""
                : "The GM keeps the Target secret"
              : sheet
                ? "Tap a Skill"
                : "Type a Base Chance",
          ),
      submit(asks ? "Ask the GM" : "Roll", { disabled: !terms }),
    ),
  );
}

/** @param {{base: number, working: string | null}} base @param {number} edge @param {AtEdge} odds */
function drawOdds({ base, working }, edge, odds) {
  const rows = odds.qualities.map(({ quality, name, rolls, chance, share }) =>
    h(
      "tr",
      { class: quality },
      h("th", { scope: "row" }, name),
      h("td", {}, rolls),
      h("td.grow", {}, meter(share)),
      h("td", {}, chance),
    ),
  );
  const product = `Base Chance ${base} × Edge ${edge} = Target ${odds.target}`;
  return h(
    "table.odds",
    { class: preview.stale && "stale" },
    h("caption", {}, working && h("small", {}, working), product),
    h("tbody", {}, rows),
  );
}
