// The tuner: the chances that a designer wants, the rulings that may move, and the best of them.

import { addRow, button, removeRow } from "../core/controls.js";
import { h } from "../core/dom.js";
import { hint } from "../core/elements.js";
import { binding, cell, field, group, select } from "../core/fields.js";
import { readAddress, TUNER } from "./address.js";
import { drawCard } from "./answer.js";
import { asCell } from "./grids.js";
import { requests, searchRequest } from "./loading.js";
import { lab, setValue, theGame, tryRules, valueFor } from "./state.js";

const AIM = {
  pool: "Dice",
  skillset: "Skillset",
  aspects: "Aspects",
  tier: "Tier",
  pay: "Pay",
  budget: "Budget",
  chance: "Chance",
};
/** What an aim means where it says nothing. @type {Values} */
const AIM_DEFAULTS = { skillset: "0", tier: "1", pay: "0", budget: "0" };

export function drawTuner() {
  const { params } = lab;
  if (!params.vary.length && !params.aims.length) {
    const { vary, aims } = readAddress(theGame().search ?? "");
    Object.assign(params, { vary, aims });
  }
  const about = requests.about(searchRequest());
  const { progress = 0, candidates } = /** @type {LabSearch | undefined} */ (about.reply) ?? {};
  const method = candidates ? "exact" : `${Math.floor(100 * progress)}% searched`;
  return drawCard(TUNER, about, method, {
    finding:
      candidates && h("p.finding", { class: !candidates.close && "far" }, candidates.finding),
    controls: h("div.stack", drawAims(params.aims), drawVaried(params.vary)),
    content: candidates && drawCandidates(candidates),
  });
}

/** @param {Values[]} aims */
function drawAims(aims) {
  const rows = aims.map((aim, place) => {
    const name = `Aim ${place + 1}`;
    const fields = Object.entries(AIM).map(([key, label]) => {
      const set = (/** @type {string} */ text) =>
        text || !(key in AIM_DEFAULTS) ? Object.assign(aim, { [key]: text }) : delete aim[key];
      const props = { placeholder: AIM_DEFAULTS[key], "aria-label": `${name}: ${label}` };
      return field(label, ...binding(aim[key], set), props);
    });
    return h("div.row.aim", h("b", name), h("div", fields), removeRow(aims, aim, name));
  });
  const last = aims.at(-1) ?? readAddress(theGame().search ?? "").aims[0];
  const add = addRow("Add an aim", () => aims.push({ ...last }));
  const meaning = "the chance of a Tier on every Aspect, with at least that many ¤ of pay";
  return group("Aims", "stack tight", [rows, add], meaning);
}

/** @param {LabParams["vary"]} vary */
function drawVaried(vary) {
  const rulings = theGame().rulings.filter(({ kind }) => kind !== "names");
  const around = (/** @type {Ruling} */ ruling) => {
    const value = Number(valueFor(ruling)) || 0;
    const span = `${Math.max(ruling.least, value - 2)}-${value + 2}`;
    return { key: ruling.key, values: ruling.kind === "number" ? span : "true,false" };
  };
  /** @type {Choice[]} */
  const choices = rulings.map((ruling) => [ruling, ruling.label]);
  const rows = vary.map((row, place) => {
    const ruling = rulings.find(({ key }) => key === row.key);
    const chosen = binding(ruling, (it) => it && Object.assign(row, around(it)));
    const name = ruling?.label ?? row.key;
    return h(
      "div.row.varied",
      select(...chosen, ruling ? choices : [[ruling, name], ...choices], `Ruling ${place + 1}`),
      cell(`Values of ${name}`, "1-3,5", row, "values"),
      removeRow(vary, row, name),
    );
  });
  const unused = rulings.find(({ key }) => !vary.some((row) => row.key === key));
  const add = unused && addRow("Vary another ruling", () => vary.push(around(unused)));
  return group("Rulings to vary", "stack tight", [rows, add], "the others stay as you have them");
}

/** @param {string} query A candidate's rules. @param {LabSchemas["AimedRoll"]} roll */
function tryCandidate(query, { values, question }) {
  tryRules(query);
  for (const it of theGame().situation) if (it.key in values) setValue(it, values[it.key]);
  lab.params.question = question;
  scrollTo(0, 0);
}

/** A list, since no phone has room for a column for each ruling and aim. @param {LabSchemas["Candidates"]} candidates */
function drawCandidates({ notes, table, queries, rolls }) {
  const items = table.rows.map((row, place) => {
    const name = `Try candidate ${place + 1}`;
    const show = (/** @type {number} */ aim) => () => tryCandidate(queries[place], rolls[aim]);
    const figures = table.head.map((head, column) => {
      const { text } = asCell(row[column]);
      const figure = [head, " ", h("b", text)];
      const aim = rolls.findIndex((_, at) => head === `Aim ${at + 1}`);
      const props = { class: "link bare", "aria-label": `${head} ${text}: ${name}` };
      if (aim >= 0) return button(figure, show(aim), props);
      const isRuling = theGame().rulings.some(({ label }) => label === head);
      const look = isRuling ? "ruling" : head === "Abolishes" && "abolishes";
      return text && h("span", { class: look }, figure);
    });
    const props = { class: "small", "aria-label": name };
    return h("li.row", h("p", figures), button("Try", show(0), props));
  });
  return [
    notes.map((note) => h("p.notice", note)),
    h("h3", table.title),
    rolls.length > 1 && hint("Try shows the roll of Aim 1. Tap another aim's chance for its roll."),
    h("ul.candidates", items),
  ];
}
