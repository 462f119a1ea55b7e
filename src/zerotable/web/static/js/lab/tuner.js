// The tuner: the chances that a designer wants, the rulings that may move, and the best of them.

import { addRow, button, removeRow } from "../core/controls.js";
import { h } from "../core/dom.js";
import { binding, cell, field, group, select } from "../core/fields.js";
import { readAddress, TUNER } from "./address.js";
import { drawCard } from "./answer.js";
import { asCell } from "./grids.js";
import { requests, searchRequest } from "./loading.js";
import { lab, theGame, tryRules, valueFor } from "./state.js";

const AIM = {
  pool: "Dice",
  skillset: "Skillset",
  aspects: "Aspects",
  tier: "Tier",
  budget: "Budget",
  chance: "Chance",
};
/** What an aim means where it says nothing. @type {Values} */
const AIM_DEFAULTS = { skillset: "0", tier: "1", budget: "0" };

export function drawTuner() {
  const { params } = lab;
  if (!params.vary.length && !params.aims.length) {
    const { vary, aims } = readAddress(theGame().search ?? "");
    Object.assign(params, { vary, aims });
  }
  const about = requests.about(searchRequest());
  const { progress = 0, candidates } = /** @type {LabSearch | undefined} */ (about.reply) ?? {};
  const method = candidates ? "exact" : `${Math.floor(100 * progress)}% searched`;
  const form = h("div.stack", drawAims(params.aims), drawVaried(params.vary));
  const title = "Which rules give the chances that you want?";
  return drawCard(TUNER, title, about, method, candidates && drawCandidates(candidates), form);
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
  const add = addRow("Add an aim", () => aims.push({ ...aims.at(-1) }));
  return group("Aims", "stack tight", [rows, add], "the chance that every Aspect reaches a Tier");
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

/** A list, since no phone has room for a column for each ruling and aim. @param {LabSchemas["Candidates"]} candidates */
function drawCandidates({ finding, close, notes, table, queries }) {
  const items = table.rows.map((row, place) => {
    const figures = table.head.map((head, column) => {
      const ruling = theGame().rulings.find(({ key }) => key === head);
      const { text } = asCell(row[column]);
      const look = ruling ? "ruling" : head === "Abolishes" && "abolishes";
      return text && h("span", { class: look }, ruling?.label ?? head, " ", h("b", text));
    });
    const show = () => {
      tryRules(queries[place]);
      lab.params.question = "";
      scrollTo(0, 0);
    };
    const props = { class: "small", "aria-label": `Try candidate ${place + 1}` };
    return h("li.row", h("p", figures), button("Try", show, props));
  });
  return [
    h("p.finding", { class: !close && "notice warn" }, finding),
    notes.map((note) => h("p.notice", note)),
    h("h3", table.title),
    h("ul.candidates", items),
  ];
}
