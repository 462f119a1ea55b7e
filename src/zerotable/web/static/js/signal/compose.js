// Gathering a Signal Zero pool.

import { button, field, form, NUMERIC, submit, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { coins, count, meter, roller } from "../core/pieces.js";
import { Question } from "../core/question.js";
import { isGM, page, sheetOf, state } from "../core/store.js";
import { terms as callTerms } from "../table/calls.js";
import * as shared from "../table/focus.js";
import { againstEditor, namedAgainst } from "./against.js";
import { aspectsEditor, copyAspects, namedAspects, usualAspects } from "./aspects.js";
import { chosen, drawPlain, drawTraits, putExtrasAway } from "./traits.js";

/** @typedef {{goal: string, chance: string, share: number, die?: string, group?: string}} Goal */

/** @typedef {{size: number, cost: number, free_groups: number, needs_approval: boolean}} Preview */

/** @type {Question<Preview>} */
const preview = new Question();
/** @type {Question<{goals: Goal[]}>} */
const odds = new Question();

const draft = {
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

/** @param {Call} [call] */
export function drawPool(call) {
  const sheet = shared.rollingSheet(call);
  const traits = call?.asked ? {} : chosen(sheet);
  const { standard, visibility } = draft;
  const own = { against: namedAgainst(draft.against), standard, visibility };
  const terms = traits && { ...traits, ...(call ? { call: call.id } : own) };
  const opponents = draft.against.map(({ character }) => sheetOf(character));
  const context = [sheet, opponents, state.table.setup, call];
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
      putExtrasAway();
      Object.assign(draft, { against: [], expenses: "", opposes: null });
    }
  };
  return form(
    "stack",
    send,
    shared.rollHeading(call, "Make a roll"),
    call ? drawTerms(call) : drawOpposing(),
    !call?.asked && [shared.characterChoice(sheet, call), sheet ? drawTraits(sheet) : drawPlain()],
    !call && aspectsEditor(draft),
    h("p.notice.bad", { role: "alert" }, known?.problem),
    goals && drawOdds(goals),
    !call && drawMore(sheet),
    shared.typedDice(draft, "9 9 6 4 0", !pool?.needs_approval),
    h(
      "div.dock",
      {},
      pool
        ? drawSummary(pool, goals)
        : h(
            "p",
            {},
            !terms && (sheet ? "Tap an Attribute and a Behavior" : "Type the number of dice"),
          ),
      submit(pool?.needs_approval ? "Ask to roll" : "Roll", { disabled: !terms }),
    ),
  );
}

/** @param {Preview} pool @param {Goal[] | false | null | undefined} goals */
function drawSummary({ size, cost, free_groups }, goals) {
  // The odds come later than the pool, and the last pool's must not stand beside this one.
  const chance = goals && (odds.stale ? "…" : goals[0].chance);
  return h(
    "p",
    { class: preview.stale && "stale" },
    h("b.figure", {}, count(size, "die", "dice"), cost > 0 && ` for ${coins(cost)}`),
    h("small", {}, count(free_groups, "group"), chance && ` · wins all ${chance}`),
  );
}

/** @param {Call} call */
function drawTerms(call) {
  const aspects = call.aspects.map(({ name, decides }) =>
    h(
      "li",
      { class: decides && "told" },
      h("b", {}, name),
      decides && h("small", {}, ` ${decides}`),
    ),
  );
  const rest = [
    call.asked && callTerms({ ...call, aspects: [], against: [], expenses: 0 }),
    ...call.against.map(
      ({ name, rank }) => `+${count(rank, "die", "dice")} from the opponent's ${name}`,
    ),
    call.expenses > 0 && `${coins(call.expenses)} of expenses to pay`,
  ].filter(Boolean);
  return h(
    "div.terms",
    {},
    h("ul.stakes", { "aria-label": "Aspects" }, h("li.hint", {}, "Aspects to win"), aspects),
    rest.map((line) => h("p.hint", {}, line)),
  );
}

function drawOpposing() {
  const stop = button("Don't", () => Object.assign(draft, { opposes: null }), { class: "link" });
  return draft.opposes && h("p.terms", {}, `Opposing the roll of ${roller(draft.opposes)}. `, stop);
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
