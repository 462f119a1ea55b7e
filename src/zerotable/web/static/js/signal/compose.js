// Gathering a Signal Zero pool.

import { act } from "../core/actions.js";
import { form } from "../core/controls.js";
import { h } from "../core/dom.js";
import { count, hint, listed, oddsRow, small } from "../core/elements.js";
import { Query } from "../core/query.js";
import { GM, isGM, isMine, sheetOf, state } from "../core/store.js";
import { api } from "../core/transport.js";
import { picksOf, rollForm } from "../table/roll-form.js";
import * as rolling from "../table/rolling.js";
import { againstEditor, namedAgainst } from "./against.js";
import * as stakes from "./aspects.js";
import { drawAsking } from "./baggage.js";
import { blankPool, drawOpposing, opposed, opposedBy } from "./opposing.js";
import { drawPicks } from "./picking.js";
import { coins, dice, fromOpponent } from "./pieces.js";
import * as situation from "./situation.js";
import { chosen, pickedIn, ticked, unpaid } from "./traits.js";

const preview = new Query(/** @type {typeof api.preview<"signal_roll">} */ (api.preview));
const odds = new Query(api.odds);

/** @param {SignalCall} [call] */
export function drawRollForm(call) {
  const { draft, sending, visibility } = rollForm(call, blankPool);
  const { seat, sheet, choice } = rolling.rollingAs(call);
  const picks = picksOf({ seat, sheet }, visibility, pickedIn);
  const traits = call?.asked ? {} : chosen(picks, sheet);
  const given = situation.withAnyReason(draft.situation);
  const own = {
    against: namedAgainst(draft.against),
    situation: given,
    standard: draft.standard,
    visibility,
  };
  const terms = traits && { ...traits, ...(call ? { call: call.id } : own) };
  const opponents = draft.against.map(({ character }) => sheetOf(character));
  const context = [sheet, opponents, state.table.setup, call];
  const known = terms && preview.request({ type: "signal_roll", ...terms }, context);
  const pool = known?.answer;
  // The odds depend on how many Aspects there are, so typing a name need not ask again.
  const aspects = (call?.aspects ?? stakes.namedAspects(draft.aspects)).map(
    (_, place) => `#${place}`,
  );
  const goals =
    pool && aspects[0] ? odds.request({ ...terms, aspects }, context).answer?.goals : undefined;
  const typed = rolling.typedDice(draft, "9 9 6 4 0", pool?.needs_approval && rolling.NOT_YET);
  const send = sending(async () => {
    picks.secret = visibility !== "public";
    const rest = !call && {
      ...stakes.stakesOf(draft),
      situation: situation.situationOf(draft.situation),
      label: draft.label,
      opposes: opposed(draft),
    };
    const done = await act("signal_roll", { ...terms, ...rest, dice: typed.dice });
    if (done?.at(-1)?.roll) picks.extras = unpaid(picks.extras);
    return done;
  });
  const names = sheet && !call?.asked ? ticked(picks, sheet).map(({ name }) => name) : [];
  const tap = sheet?.seat === GM ? "Tap its traits" : "Tap an Attribute and a Behavior";
  const prompt = !terms && (sheet ? tap : "Type the number of dice");
  const verb = pool?.needs_approval ? "Ask to roll" : "Roll";
  return form(
    send,
    rolling.rollHeading(call),
    call ? drawTerms(call) : drawOpposing(draft),
    !call?.asked && [choice, drawPicks(picks, sheet)],
    !call && stakes.aspectsEditor(draft),
    rolling.drawProblem(known?.problem, call),
    goals && drawOdds(goals),
    call ? drawAsking(call) : [rolling.labelField(draft), drawMore(draft, sheet)],
    typed.drawn,
    rolling.dock(
      pool ? drawSummary(pool, goals) : prompt,
      verb,
      terms,
      preview.stale,
      listed(names),
    ),
  );
}

/** @param {Schemas["PoolPreview"]} pool @param {Schemas["GoalChance"][]} [goals] */
function drawSummary({ size, cost, free_groups }, goals) {
  // The last pool's price and odds must not stand beside these traits.
  const chance = goals && ` · wins all ${odds.stale ? "…" : goals[0].chance}`;
  const price = cost > 0 ? ` for ${coins(cost)}` : ", free";
  const figure = h("b.figure", dice(size), preview.stale ? " …" : price);
  return [figure, small(count(free_groups, "group"), chance)];
}

/** @param {SignalCall} call */
function drawTerms(call) {
  const { id, asked, aspects, against, expenses } = call;
  const named = aspects.map(({ name, decides }) =>
    h("li", { class: decides && "told" }, h("b", name), decides && small(` ${decides}`)),
  );
  const list = h(
    "ul.stakes.wrap",
    { "aria-label": "Aspects" },
    h("li.hint", "Aspects to win"),
    named,
  );
  const added = [
    against.map((trait) => hint(fromOpponent(trait))),
    call.situation && hint(situation.situationText(call.situation)),
    expenses > 0 && hint(`${coins(expenses)} of expenses to pay`),
  ];
  const rivals = opposedBy(call) && hint(`This roll is ${opposedBy(call)}`);
  return h("div.terms.well", list, rivals, asked ? hint(state.table.call_terms[id]) : added);
}

/** @param {Schemas["GoalChance"][]} goals */
function drawOdds(goals) {
  const rows = goals.map((goal) => oddsRow(goal.goal, goal));
  const table = h("table.odds", h("caption", "Your odds, with the best play"), h("tbody", rows));
  const [{ die, group }] = goals;
  const gains = [die && `${die} with one more die`, group && `${group} with one more group`];
  const more = (die || group) && hint(`Winning all would be ${listed(gains, ", or ")}.`);
  return h("div", { class: odds.stale && "stale" }, table, more);
}

/** @param {import("./opposing.js").PoolDraft} draft @param {Sheet} [sheet] */
function drawMore(draft, sheet) {
  const opposes = (/** @type {Sheet} */ other) => (isGM() ? other !== sheet : !isMine(other));
  draft.situation ??= situation.situationRow();
  const set = listed([
    draft.against.length > 0 && count(draft.against.length, "opponent's trait"),
    draft.situation.dice && "dice for the situation",
    draft.expenses && "expenses",
    !draft.standard && "no standard Aspects",
    draft.visibility !== "public" && draft.visibility,
  ]);
  const fields = [
    againstEditor("Opponent's traits", draft.against, opposes),
    isGM() && situation.situationField(draft.situation),
    stakes.expensesField(draft),
    stakes.standardToggle(draft),
    !draft.opposes?.secret && rolling.visibilityChoice(draft),
  ];
  const summary = h("summary", "Opponent, expenses, privacy", set && h("b", `: ${set}`));
  return h("details", summary, h("div.stack", fields));
}
