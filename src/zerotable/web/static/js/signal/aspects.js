// Naming a roll's Aspects, and the GM's saved sets of them.

import { act } from "../core/actions.js";
import { addRow, button, group, input, removeRow } from "../core/controls.js";
import { h } from "../core/dom.js";
import { eventsInOrder, isGM, opening, redraw, state } from "../core/store.js";

const PUBLISHED = ["Speed", "Accuracy", "Size"].map((name) => ({ name, decides: "" }));

let nextId = 0;

/** @param {Aspect[]} aspects Rows to edit. */
export const copyAspects = (aspects) => aspects.map((aspect) => ({ ...aspect, id: nextId++ }));

/** @param {Aspect[]} rows */
export const namedAspects = (rows) =>
  rows
    .filter((row) => (row.name + row.decides).trim())
    .map(({ name, decides }) => ({ name, decides }));

/** A form starts from the Aspects that this seat last used. */
export function usualAspects() {
  const own = eventsInOrder().filter(({ by }) => by === state.table.you);
  const used = own.map(({ roll, call }) => (roll?.game === "signal" ? roll : call)?.aspects);
  return copyAspects(used.findLast((aspects) => aspects?.length) ?? PUBLISHED);
}

/** @param {{aspects: ReturnType<typeof copyAspects>, setName?: string}} draft */
export function aspectsEditor(draft) {
  const rows = draft.aspects.map((row, place) =>
    h(
      "div.row.aspect-row",
      { key: row.id },
      input(row, "name", {
        "aria-label": `Aspect ${place + 1}`,
        placeholder: "Aspect",
        maxlength: 80,
      }),
      input(row, "decides", {
        "aria-label": `What Aspect ${place + 1} decides`,
        placeholder: "what it decides",
      }),
      removeRow(draft.aspects, row, row.name),
    ),
  );
  const add = () => draft.aspects.push(...copyAspects([{ name: "", decides: "" }]));
  const startSaving = () => Object.assign(draft, { setName: "" });
  return group(
    "Aspects",
    "stack tight",
    [
      isGM() && savedSets(draft),
      rows,
      h(
        "div.buttons",
        {},
        rows.length < opening.max_aspects && addRow("+ Aspect", add),
        isGM() &&
          draft.setName === undefined &&
          button("Save as a set", startSaving, { class: "quiet" }),
      ),
      draft.setName !== undefined && saving(draft),
    ],
    "the parts of the outcome, each won or lost by itself",
  );
}

/** @param {Parameters<typeof aspectsEditor>[0]} draft */
function savedSets(draft) {
  // Only the set that is in the rows can be forgotten, so a slip of the thumb loses nothing.
  const inRows = JSON.stringify(namedAspects(draft.aspects));
  const sets = Object.entries(state.table.setup.aspect_sets).map(([name, aspects]) =>
    h(
      "span.saved-set",
      { key: name },
      button(name, () => Object.assign(draft, { aspects: copyAspects(aspects) }), {
        class: "small",
      }),
      JSON.stringify(namedAspects(aspects)) === inRows &&
        button("✕", () => act("save_aspects", { name, aspects: [] }), {
          class: "icon small",
          "aria-label": `Forget the set ${name}`,
        }),
    ),
  );
  return h("div.buttons", {}, sets);
}

/** @param {Parameters<typeof aspectsEditor>[0]} draft */
function saving(draft) {
  const save = async () => {
    const set = { name: draft.setName, aspects: namedAspects(draft.aspects) };
    if (await act("save_aspects", set)) draft.setName = undefined;
    redraw();
  };
  // Enter would otherwise send the form around this row.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    save();
  };
  const props = {
    "aria-label": "The set's name",
    placeholder: "The set's name",
    maxlength: 80,
    onkeydown,
  };
  return h("div.saving", {}, input(draft, "setName", props), button("Save set", save));
}
