// The form for a game's rulings, made from their declarations. The table and the lab both use it.
// Values may be typed text or JSON, and one that is left out has its default. The server checks them.

import { h } from "./dom.js";
import { binding, field, menu, NOTE, NUMERIC, number, toggle } from "./fields.js";
import { quoted } from "./names.js";

/** A ruling's value as it would be typed. @param {Ruling} ruling @param {Loose} values */
export function typedValue({ key, default: usual }, values) {
  const value = key in values ? values[key] : usual;
  return Array.isArray(value) ? value.map(quoted).join(", ") : String(value ?? "none");
}

/** A ruling's value for reading. @param {Ruling} ruling @param {Loose} values */
export function shownValue(ruling, values) {
  const typed = typedValue(ruling, values);
  if (ruling.kind === "switch") return typed === "true" ? "yes" : "no";
  return typed || "none";
}

/** The rulings whose values differ. @param {Ruling[]} rulings @param {Loose} before @param {Loose} after */
export const changedRulings = (rulings, before, after) =>
  rulings.filter((it) => shownValue(it, before) !== shownValue(it, after));

/** A sentence for each change. @param {Ruling[]} rulings @param {Loose} before @param {Loose} after */
export const describeChanges = (rulings, before, after) =>
  changedRulings(rulings, before, after).map(
    (it) => `${it.label}: was ${shownValue(it, before)}, now ${shownValue(it, after)}.`,
  );

/** @param {string[]} sentences */
export const drawChanges = (sentences) =>
  h(
    "ul.changes",
    sentences.map((words) => h("li", words)),
  );

/** @param {Event} event */
function scrollToReason({ target }) {
  const details = /** @type {HTMLDetailsElement} */ (target);
  if (details.open) details.scrollIntoView({ block: "nearest" });
}

/** Where a ruling's default comes from, which opens on why. @param {Ruling} ruling @param {Loose} values */
function drawSource(ruling, values) {
  const { source, source_label, reason } = ruling;
  const usual = shownValue(ruling, {});
  // Otherwise a house rule would pass for the author's.
  const overruled = source === "stated" && shownValue(ruling, values) !== usual;
  return h(
    "details.source",
    { "data-source": source, ontoggle: scrollToReason },
    h("summary", overruled ? `${source_label} as ${usual}` : source_label),
    h("p.hint", `${reason} The default is ${usual}.`),
  );
}

/**
 * @param {Ruling[]} rulings @param {Loose} values
 * @param {(ruling: Ruling, value: string | boolean) => unknown} set
 * @param {object} [options]
 * @param {Loose} [options.before] The rulings that differ from these are marked.
 * @param {(ruling: Ruling) => Child} [options.drawNumber] Draws a number in place of its plain field.
 */
export function drawRulingsForm(rulings, values, set, { before = values, drawNumber } = {}) {
  const changed = changedRulings(rulings, before, values);
  /** @param {Ruling} ruling */
  function drawControl(ruling) {
    const { kind, label, choices } = ruling;
    const typed = typedValue(ruling, values);
    const model = binding(kind === "switch" ? typed === "true" : typed, (it) => set(ruling, it));
    /** @type {Choice[]} */
    const options = choices.map((name) => [name, name]);
    if (kind === "switch") return toggle(label, ...model);
    if (kind === "choice") return menu(label, ...model, options);
    if (kind === "names") return field(`${label}, with commas between`, ...model, NOTE);
    if (drawNumber) return drawNumber(ruling);
    // A limit that is left off is an empty field.
    const optional = ruling.default === null;
    const props = { ...NUMERIC, value: optional && typed === "none" ? "" : typed };
    return number(label, ...model, optional ? "none" : "", props);
  }
  return rulings.map((ruling) =>
    h(
      "div.setting",
      { key: ruling.key, class: changed.includes(ruling) && "changed" },
      drawControl(ruling),
      h("p.hint", { id: `${ruling.key}-meaning` }, ruling.meaning),
      ruling.source && drawSource(ruling, values),
    ),
  );
}
