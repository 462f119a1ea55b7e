// The table's rulings. The server checks them; this only names them.

import { act, attempt } from "../core/actions.js";
import { button, field, menu, NUMERIC, toggle, upload } from "../core/controls.js";
import { openForm } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { ask } from "../core/http.js";
import { isGM, opening, page, state } from "../core/store.js";

/** @type {Record<string, string>} */
const NAMES = {
  target_succeeds: "A roll equal to the Target succeeds",
  quality_bands: "Quality bands",
  success_total: "Least total that succeeds",
  tier_two_total: "Least total for Tier 2",
  tier_step: "Points for each further Tier",
  extra_bad_below: "Extra bad below",
  points_per_coin: "Points on Currency for 1¤",
  empty_is_extra_bad: "An empty Aspect is extra bad",
  standard_aspects: "Standard Aspects",
  opponent_trait_cost: "¤ for each opponent's trait",
  free_groups: "Free groups, before a Skillset",
  group_cost: "¤ for each further group",
  extra_trait_cost: "¤ for each further Reputation or Equipment",
};

/** @param {unknown} value */
function shown(value) {
  if (Array.isArray(value)) return value.join(", ") || "none";
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
}

export function drawHouseRules() {
  const rows = Object.entries(state.table.setup.rulings).map(([key, value]) => {
    const usual = shown(opening.default_rulings[key]);
    const note = usual !== shown(value) && h("small", {}, ` (usually ${usual})`);
    return h("div", {}, h("dt", {}, NAMES[key] ?? key), h("dd", {}, shown(value), note));
  });
  return h(
    "section.card.stack",
    {},
    h("h2", {}, "House rules"),
    h("dl.rulings", {}, rows),
    isGM() && h("div.buttons", {}, button("Change house rules", openHouseRules)),
  );
}

function openHouseRules() {
  /** @type {Loose} */
  const draft = {};
  let listed = "";
  const fill = (/** @type {Loose} */ rulings) => {
    listed = rulings.standard_aspects?.join(", ") ?? "";
    Object.assign(draft, rulings, { listed });
  };
  const read = (/** @type {File} */ file) =>
    attempt(() =>
      ask("POST", `${page}/files/rules?name=${encodeURIComponent(file.name)}`, file).then(fill),
    );
  const send = () => {
    const { listed: typed, ...rulings } = draft;
    if (typed !== listed) {
      rulings.standard_aspects = typed
        .split(",")
        .filter((/** @type {string} */ name) => name.trim());
    }
    return act("change_table", { rulings });
  };
  fill(state.table.setup.rulings);
  openForm(
    "House rules",
    "Save",
    () => [
      h("p.hint", {}, "Rolls that are made or open keep the rules that they began with."),
      Object.keys(opening.default_rulings).map((key) => control(draft, key)),
      h(
        "div.buttons",
        {},
        upload("Read a rules file", read),
        button("Back to the defaults", () => fill(opening.default_rulings), { class: "quiet" }),
      ),
    ],
    send,
  );
}

/** @param {Loose} draft @param {string} key */
function control(draft, key) {
  if (key === "standard_aspects")
    return field(`${NAMES[key]}, with commas between`, draft, "listed");
  if (key === "quality_bands") {
    return menu(NAMES[key], draft, key, [
      ["strict", "strict: exactly below 10%, 20% and 50%"],
      ["rounded", "rounded: the parent game's table"],
    ]);
  }
  if (typeof opening.default_rulings[key] === "boolean") return toggle(NAMES[key], draft, key);
  return h("div.inline", {}, field(NAMES[key], draft, key, NUMERIC));
}
