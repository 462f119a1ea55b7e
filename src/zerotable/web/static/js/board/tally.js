// What a play comes to, from the server's look-ups. No rule is here: only adding up.

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Play} [play] @returns {Placed} */
export const fromPlay = (play = {}) =>
  Object.entries(play).flatMap(([aspect, dice]) => dice.map((face) => ({ aspect, face })));

/** @param {Placed} placed @param {string} name */
function diceOn(placed, name) {
  const faces = placed.filter(({ aspect }) => aspect === name).map(({ face }) => face);
  return faces.sort((a, b) => b - a);
}

/** The same for the same dice, whatever their order. @param {Placed} placed @returns {Play} */
export function toPlay(placed) {
  const aspects = [...new Set(placed.map(({ aspect }) => aspect))].sort();
  return Object.fromEntries(aspects.map((aspect) => [aspect, diceOn(placed, aspect)]));
}

/** Without one die of this face on this Aspect. @param {Placed} placed @param {string} aspect @param {number} face */
export function without(placed, aspect, face) {
  const place = placed.findLastIndex((die) => die.aspect === aspect && die.face === face);
  return placed.filter((_, other) => other !== place);
}

/** The Aspects that can take dice. @param {BoardRoll} roll @param {BoardLookups} lookups */
export function offered({ aspects, standard_aspects }, { closed, meanings }) {
  const extras = standard_aspects.filter((name) => !closed.includes(name));
  return [...aspects, ...extras.map((name) => ({ name, decides: meanings[name] }))];
}

/** @param {BoardRoll} roll @param {BoardLookups} lookups @param {Placed} placed */
export function tally(roll, lookups, placed) {
  const kept = new Set(placed.map(({ face }) => face)).size;
  const totals = { ...lookups.totals, ...(kept > roll.free_groups && lookups.totals_once_bought) };
  const aspects = offered(roll, lookups).map(({ name, decides }, place) => {
    const dice = diceOn(placed, name);
    const [total, readings] = [sum(dice), totals[lookups.read_as[name]]];
    // A draft can arrive a moment before the added dice that it uses.
    const reading = readings[Math.min(total, readings.length - 1)];
    return { name, decides, dice, total, standard: place >= roll.aspects.length, ...reading };
  });
  const used = aspects.flatMap(({ dice }) => dice);
  const groups = [...new Set(roll.dice)].reverse().map((face) => {
    const [rolled, out] = [roll.dice, used].map((all) => all.filter((die) => die === face).length);
    return { face, rolled, left: rolled - out, kept: out > 0 };
  });
  const cost = lookups.group_costs[kept];
  const lists = [...aspects.map((aspect) => aspect.amounts), lookups.amounts_by_groups[kept]];
  const amounts = Object.entries(lookups.reasons)
    .map(([reason, words]) => ({ words, amount: sum(lists.map((list) => list?.[reason] ?? 0)) }))
    .filter(({ amount }) => amount);
  return {
    aspects,
    inPlay: aspects.filter(({ standard, total }) => !standard || total),
    harmed: aspects.filter(({ tier }) => tier === -1).map(({ name }) => name),
    groups,
    kept,
    cost,
    nextCost: lookups.group_costs[kept + 1] ?? cost,
    amounts,
    net: sum(amounts.map(({ amount }) => amount)),
  };
}
