// Gathering a Signal Zero pool.

import {
  button,
  checkboxes,
  field,
  form,
  group,
  NUMERIC,
  radios,
  submit,
  toggle,
} from "../core/controls.js";
import { h } from "../core/dom.js";
import { coins, count, meter, ranked, roller } from "../core/pieces.js";
import { Question } from "../core/question.js";
import { isGM, page, state } from "../core/store.js";
import { terms as callTerms } from "../table/calls.js";
import { openEditor } from "../table/editor.js";
import * as shared from "../table/focus.js";
import { againstEditor, namedAgainst } from "./against.js";
import { aspectsEditor, copyAspects, namedAspects, usualAspects } from "./aspects.js";

/** @typedef {{goal: string, chance: string, share: number, die?: string, group?: string}} Goal */

/** @type {Question<{size: number, cost: number, free_groups: number, needs_approval: boolean}>} */
const preview = new Question();
/** @type {Question<{goals: Goal[]}>} */
const odds = new Question();

const draft = {
  character: undefined,
  attribute: "",
  behavior: "",
  skillset: "",
  /** @type {Set<string>} */
  extras: new Set(),
  pool: "",
  rank: "",
  aspects: usualAspects(),
  /** @type {Against[]} */
  against: [],
  expenses: "",
  standard: true,
  /** @type {SignalRoll | null} */
  opposes: null,
  label: "",
  visibility: "public",
  dice: "",
};

/** Start a roll that will show beside another. @param {SignalRoll} roll */
export function oppose(roll) {
  Object.assign(draft, { opposes: roll, aspects: copyAspects(roll.aspects) });
  shared.turnTo({ mode: "roll", call: null, roll: null });
}

/** @param {string} kind @param {Ranks} [ranks] @returns {[string, Child][]} */
const options = (kind, ranks = {}) =>
  Object.entries(ranks).map(([name, rank]) => [`${kind}:${name}`, ranked(name, rank)]);

/** @param {Sheet} sheet */
function traitsOf({ data }) {
  return {
    attribute: options("attribute", data.attributes),
    behavior: options("behavior", data.behaviors),
    reputation: options("reputation", data.reputations),
    equipment: options("equipment", data.equipment),
    skillset: options("skillset", data.skillsets),
  };
}

/** What is ticked and still on the sheet. Null until it is enough to roll. @param {Sheet} [sheet] */
function chosen(sheet) {
  if (!sheet) return draft.pool.trim() ? { pool: draft.pool, skillset: draft.rank || 0 } : null;
  const traits = traitsOf(sheet);
  const present = Object.values(traits).flatMap((list) => list.map(([id]) => id));
  for (const kind of /** @type {const} */ (["attribute", "behavior", "skillset"])) {
    if (!present.includes(draft[kind])) draft[kind] = "";
    if (kind !== "skillset" && traits[kind].length === 1) draft[kind] = traits[kind][0][0];
  }
  const use = [draft.attribute, draft.behavior, ...draft.extras, draft.skillset];
  const complete = draft.attribute && draft.behavior;
  return complete ? { character: sheet.id, use: use.filter((id) => present.includes(id)) } : null;
}

/** @param {Call} [call] */
export function drawPool(call) {
  const sheet = shared.rollingSheet(draft, call);
  const traits = call?.asked ? {} : chosen(sheet);
  const { standard, visibility } = draft;
  const own = { against: namedAgainst(draft.against), standard, visibility };
  const terms = traits && { ...traits, ...(call ? { call: call.id } : own) };
  const context = [sheet, state.table.setup, call];
  const known = terms && preview.put("POST", `${page}/pool`, terms, context);
  const pool = known?.answer;
  const aspects = namedAspects(call?.aspects ?? draft.aspects);
  // The odds hang on how many Aspects there are, so typing a name need not ask again.
  const unnamed = aspects.map((_, place) => `#${place}`);
  const goals =
    pool &&
    aspects.length > 0 &&
    odds.put("POST", `${page}/odds`, { ...terms, aspects: unnamed }, context).answer?.goals;
  const send = async () => {
    const rest = {
      aspects,
      label: draft.label,
      expenses: draft.expenses || 0,
      opposes: draft.opposes?.id,
    };
    if (await shared.roll("signal_roll", { ...terms, ...(call ? {} : rest) }, draft)) {
      Object.assign(draft, { extras: new Set(), against: [], expenses: "", opposes: null });
    }
  };
  return form(
    "stack",
    send,
    shared.rollHeading(call, "Make a roll"),
    call ? drawTerms(call) : drawOpposing(),
    !call?.asked && [
      shared.characterChoice(draft, sheet, call),
      sheet ? drawTraits(sheet) : drawPlain(),
    ],
    !call && aspectsEditor(draft),
    h("p.notice.bad", { role: "alert" }, known?.problem),
    goals && drawOdds(goals),
    !call && drawMore(sheet),
    !pool?.needs_approval && shared.typedDice(draft, "9 9 6 4 0"),
    h(
      "div.dock",
      {},
      pool
        ? h(
            "p",
            {},
            h(
              "b.figure",
              {},
              count(pool.size, "die", "dice"),
              pool.cost > 0 && ` for ${coins(pool.cost)}`,
            ),
            h(
              "small",
              {},
              count(pool.free_groups, "group"),
              goals && ` · wins all ${goals[0].chance}`,
            ),
          )
        : h(
            "p",
            {},
            !terms && (sheet ? "Tap an Attribute and a Behavior" : "Type the number of dice"),
          ),
      submit(pool?.needs_approval ? "Ask to roll" : "Roll", { disabled: !terms }),
    ),
  );
}

/** @param {Call} call */
function drawTerms(call) {
  const aspects = call.aspects.map(({ name, decides }) =>
    h("li", {}, h("b", {}, name), decides && h("small", {}, ` ${decides}`)),
  );
  const rest = callTerms({ ...call, aspects: [] });
  return h(
    "div.terms",
    {},
    h("ul.stakes", { "aria-label": "Aspects" }, aspects),
    rest && h("p", {}, rest),
  );
}

function drawOpposing() {
  const stop = button("Don't", () => Object.assign(draft, { opposes: null }), { class: "link" });
  return draft.opposes && h("p.terms", {}, `Opposing the roll of ${roller(draft.opposes)}. `, stop);
}

/** @param {Sheet} sheet */
function drawTraits(sheet) {
  const traits = traitsOf(sheet);
  const price = state.table.setup.rulings.extra_trait_cost;
  const one = (/** @type {string} */ legend, /** @type {"attribute" | "behavior"} */ kind) => {
    const add = button(`Add one to ${sheet.data.name}`, () => openEditor(sheet), { class: "link" });
    return group(
      legend,
      "chips",
      traits[kind].length ? radios(kind, draft, kind, traits[kind]) : add,
      "pick one",
    );
  };
  const any = (/** @type {string} */ legend, /** @type {[string, Child][]} */ list) => {
    const hint =
      price && list.length > 1 ? `first free, then ${coins(price)} each` : "if it applies";
    return list.length > 0 && group(legend, "chips", checkboxes(draft.extras, list), hint);
  };
  const skillsets = radios("skillset", draft, "skillset", [...traits.skillset, ["", "None"]]);
  return h(
    "div.trait-groups",
    {},
    one("Attribute", "attribute"),
    one("Behavior", "behavior"),
    any("Reputation", traits.reputation),
    any("Equipment", traits.equipment),
    traits.skillset.length > 0 && group("Skillset", "chips", skillsets, "keeps more groups"),
    h("p.purse-note", {}, "Purse ", h("b", {}, coins(sheet.data.currency ?? 0))),
  );
}

function drawPlain() {
  return h(
    "div.inline",
    {},
    field("Dice in the pool", draft, "pool", NUMERIC),
    field("Skillset Rank", draft, "rank", { ...NUMERIC, placeholder: 0 }),
  );
}

/** @param {Goal[]} goals */
function drawOdds(goals) {
  const rows = goals.map(({ goal, chance, share }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, goal),
      h("td.grow", {}, meter(share)),
      h("td", {}, chance),
    ),
  );
  const [{ die, group: kept }] = goals;
  const more = [die && `${die} with one more die`, kept && `${kept} with one more group`].filter(
    Boolean,
  );
  return h(
    "div",
    { class: odds.stale && "stale" },
    h("table.odds", {}, h("caption", {}, "Your odds, with the best play"), h("tbody", {}, rows)),
    more.length > 0 && h("p.hint", {}, `Winning all would be ${more.join(", or ")}.`),
  );
}

/** @param {Loose} terms */
export function stakes(terms) {
  const standard = state.table.setup.rulings.standard_aspects.join(", ");
  return [
    h("div.inline", {}, field("Expenses in ¤", terms, "expenses", { ...NUMERIC, placeholder: 0 })),
    standard && toggle("Offer the standard Aspects", terms, "standard", standard),
  ];
}

/** @param {Sheet} [sheet] */
function drawMore(sheet) {
  const opposes = (/** @type {Sheet} */ other) =>
    isGM() ? other !== sheet : other.seat !== state.table.you;
  const set = [
    draft.against.length > 0 && count(draft.against.length, "opponent's trait"),
    draft.expenses && "expenses",
    draft.visibility !== "public" && draft.visibility,
  ].filter(Boolean);
  return [
    shared.labelField(draft),
    h(
      "details",
      {},
      h(
        "summary",
        {},
        "Opponent, expenses, privacy",
        set.length > 0 && h("b", {}, `: ${set.join(", ")}`),
      ),
      h(
        "div.stack",
        {},
        againstEditor("Opponent's traits", draft.against, opposes),
        stakes(draft),
        shared.visibilityChoice(draft),
      ),
    ),
  ];
}
