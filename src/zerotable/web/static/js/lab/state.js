// What the lab's page is asking, and the changes to it that several controls make.

import { changedRulings, describeChanges, typedValue } from "../core/rulings.js";
import { tryStorage } from "../core/storage.js";
import { labTable } from "../core/transport.js";
import { readAddress, whatIf } from "./address.js";

/** `main.js` fills it in before the first drawing. */
export const lab = {
  games: /** @type {LabGame[]} */ ([]),
  params: /** @type {LabParams} */ ({}),
  /** The last address of each game that is not shown. @type {Record<string, LabParams>} */
  byGame: {},
  /** Those at which this browser has a seat. */
  tables: /** @type {LabTable[]} */ ([]),
  /** Whether Unpin has been pressed, after which moving a control pins nothing. */
  unpinned: false,
  /** The x that is being read, by its chart. @type {Record<string, number | undefined>} */
  pointed: {},
  /** Each ruling that a slider holds out of its way, and what it was. @type {Map<Ruling, {by: Ruling, was: string}>} */
  pushed: new Map(),
  /** Whether a phone lists the open topic's other questions. */
  listing: false,
  /** The controls that a phone shows. */
  drawer: "",
  /** The room for an answer, in pixels. */
  width: 0,
};

export const theGame = (key = lab.params.game) =>
  /** @type {LabGame} */ (lab.games.find(({ game }) => game === key));

/** The table that the page was opened from, if this browser has a seat there. */
export const ownTable = () => lab.tables.find(({ id }) => id === labTable);

export const openTab = () => lab.params.question || theGame().tabs[0].id;

/** @param {string} id */
export const tabOf = (id) => /** @type {LabTab} */ (theGame().tabs.find((it) => it.id === id));

/** @param {Ruling} ruling */
export const valueFor = (ruling) => typedValue(ruling, lab.params.values);

/** The first change of a ruling pins the rules that it replaces. @param {Ruling} ruling @param {string} value */
export function setValue(ruling, value) {
  const changes = theGame().rulings.includes(ruling) && value !== valueFor(ruling);
  if (changes && !lab.params.pinned && !lab.unpinned) pin();
  lab.pushed.delete(ruling);
  if (value === typedValue(ruling, {})) delete lab.params.values[ruling.key];
  else lab.params.values[ruling.key] = value;
}

/**
 * A slider pushes along the rulings that it would contradict, and they go back as it does.
 * @param {Ruling} ruling @param {number} value
 */
export function slide(ruling, value) {
  setValue(ruling, String(value));
  for (const [other, { by, was }] of lab.pushed) if (by === ruling) setValue(other, was);
  /** @param {Ruling} from @param {1 | -1} way */
  const push = (from, way) => {
    for (const other of theGame().rulings) {
      const [low, high] = way > 0 ? [from, other] : [other, from];
      if (low.not_above !== high.key) continue;
      if (Number(valueFor(low)) > Number(valueFor(high))) {
        const was = valueFor(other);
        setValue(other, valueFor(from));
        lab.pushed.set(other, { by: ruling, was });
      }
      push(other, way);
    }
  };
  push(ruling, 1);
  push(ruling, -1);
}

/** The rulings among `values`, in their own order and without those that have their default. @param {Loose} values @returns {Values} */
export function rulesIn(values = lab.params.values, game = theGame()) {
  const changed = changedRulings(game.rulings, {}, values);
  return Object.fromEntries(changed.map((it) => [it.key, typedValue(it, values)]));
}

/** The rules and their edition, without the roll or what is pinned. */
export function rulesQuery() {
  const { game, edition } = lab.params;
  return whatIf({ game, values: rulesIn(), edition });
}

export function changesSincePinning() {
  const { pinned, values } = lab.params;
  return pinned ? describeChanges(theGame().rulings, pinned, values) : [];
}

/** Other rules for the same roll. @param {Values} rules @param {Ruling[]} rulings Those to set. */
export function useRules(rules, rulings = theGame().rulings) {
  for (const ruling of rulings) setValue(ruling, typedValue(ruling, rules));
}

export function pin() {
  lab.params.pinned = rulesIn();
}

/** Draws the rules of a query over the pinned ones, or else over those that it replaces. @param {string} query @param {Ruling[]} [rulings] */
export function tryRules(query, rulings) {
  if (!lab.params.pinned) pin();
  useRules(readAddress(query).values, rulings);
}

/** @param {string} game */
export function switchGame(game) {
  lab.byGame[lab.params.game] = lab.params;
  // The address holds only the game that is shown, so the other waits in this tab's storage.
  tryStorage(() => {
    sessionStorage.setItem(`lab ${lab.params.game}`, JSON.stringify(lab.params));
    lab.byGame[game] ??= JSON.parse(sessionStorage.getItem(`lab ${game}`) ?? "null");
  });
  lab.params = lab.byGame[game] ?? readAddress(theGame(game).start);
}
