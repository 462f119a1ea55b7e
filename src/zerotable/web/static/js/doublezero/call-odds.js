// Each called character's chance at each Edge Factor, for the GM alone.

import { h } from "../core/dom.js";
import { hint, small } from "../core/elements.js";
import { fold } from "../core/names.js";
import { seatName, state } from "../core/store.js";
import { api } from "../core/transport.js";
import { queriesByKey, span } from "../table/call-odds.js";
import { chosen, pickedByCall } from "./base.js";

const question = queriesByKey(/** @type {typeof api.preview<"doublezero_roll">} */ (api.preview));

const sheets = () => /** @type {DoubleZeroSheet[]} */ (state.table.characters);

/** Without the Skill, they would roll the Attribute that it has on another sheet. @param {string} name @param {DoubleZeroSheet} sheet */
function wouldRoll(name, sheet) {
  const skills = sheets().flatMap(({ data }) => Object.entries(data.skills ?? {}));
  const theirs = skills.filter(([skill]) => fold(skill) === fold(name));
  const names = [name, ...theirs.map(([, { attribute }]) => attribute)];
  return names.map((one) => chosen(pickedByCall(one, sheet), sheet)).find(Boolean);
}

/** @type {CallKind<import("./call.js").Draft>["odds"]} */
export function odds({ skill, edge }, seats, place) {
  const { edges } = /** @type {DoubleZeroFacts} */ (state.game);
  const rollers = sheets().filter(({ seat }) => seats.includes(seat));
  if (!rollers.length) return {};
  if (!skill.trim()) return { drawn: hint("Name a Skill or an Attribute to see their chances.") };
  const rows = rollers.map((sheet) => {
    const terms = wouldRoll(skill, sheet);
    const asked = terms && {
      type: /** @type {const} */ ("doublezero_roll"),
      character: sheet.id,
      ...terms,
    };
    return {
      sheet,
      known: asked && question(`${place} ${sheet.id}`).request(asked, [sheet, state.table.setup]),
    };
  });
  const bodies = rows.map(({ sheet, known }) => {
    const answer = known?.stale ? null : known?.answer;
    const about = known ? answer?.working || known.problem || "…" : `has no ${skill.trim()}`;
    const cells = edges.map((at) =>
      h("td", { class: at === edge && "set" }, answer?.edges[at].success ?? "…"),
    );
    const name = h(
      "th",
      { colspan: edges.length, scope: "rowgroup" },
      sheet.data.name,
      small(about),
    );
    return h("tbody", { key: sheet.id }, h("tr", name), known && h("tr", cells));
  });
  const heads = edges.map((at) => h("th", { scope: "col", class: at === edge && "set" }, at));
  const caption = h("caption", "Chance of success at each Edge Factor", small("only you see this"));
  const bare = seats.filter((seat) => !rollers.some((sheet) => sheet.seat === seat));
  const chances = rows.flatMap(({ known }) => {
    if (!known || (known.problem && !known.stale)) return [];
    const chance = !known.stale ? known.answer?.edges[edge].success : undefined;
    return [chance ? { chance, share: Number.parseFloat(chance) } : undefined];
  });
  return {
    headline: chances.length ? `${span(chances)} to succeed` : "",
    drawn: [
      h("table.odds-grid.by-edge.tall", caption, h("thead", h("tr", heads)), bodies),
      bare.map((seat) => hint(`${seatName(seat)} has no character.`)),
    ],
  };
}
