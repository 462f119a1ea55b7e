import assert from "node:assert/strict";
import { test } from "node:test";
import {
  coins,
  describeChange,
  groupsKept,
} from "../../../src/zerotable/web/static/js/board/pieces.js";
import {
  fromPlay,
  tally,
  toPlay,
  without,
} from "../../../src/zerotable/web/static/js/board/tally.js";

const upTo = (most, read) => Array.from({ length: most + 1 }, (_, total) => read(total));
const roll = {
  aspects: [{ name: "Speed" }, { name: "Size" }],
  standard_aspects: ["Currency", "Reputation"],
  dice: [3, 6, 6, 9, 9],
  free_groups: 1,
};
const lookups = {
  closed: ["Reputation"],
  meanings: { Currency: "pay" },
  read_as: { Speed: "Speed", Size: "Speed", Currency: "Currency" },
  totals: {
    Speed: upTo(33, (total) => ({
      tier: total < 6 ? -1 : Number(total >= 13),
      result: "so far",
      next: "More",
      amounts: {},
    })),
    Currency: upTo(33, (total) => ({ tier: null, amounts: { pay: total } })),
  },
  group_costs: [0, 0, 1, 3],
  amounts_by_groups: [0, 0, 1, 3].map((cost) => ({ groups: -cost, expenses: -4 })),
  reasons: { pay: "pay", groups: "groups", expenses: "expenses", fine: "fined" },
};
const sums = (play) => tally(roll, lookups, fromPlay(play));

test("the same dice in another order are the same play", () => {
  const [one, other] = [
    { Speed: [6, 9], Size: [3] },
    { Size: [3], Speed: [9, 6] },
  ];
  assert.equal(JSON.stringify(toPlay(fromPlay(one))), JSON.stringify(toPlay(fromPlay(other))));
});

test("taking a die back leaves its twins", () => {
  const placed = without(fromPlay({ Speed: [9, 9], Size: [9] }), "Speed", 9);
  assert.deepEqual(toPlay(placed), { Speed: [9], Size: [9] });
});

test("a group that two Aspects share is kept once", () => {
  const { kept, cost, nextCost, groups } = sums({ Speed: [9], Size: [9] });
  assert.deepEqual([kept, cost, nextCost], [1, 0, 1]);
  assert.deepEqual(groups[0], { face: 9, rolled: 2, left: 0, kept: true });
});

test("the net is the pay less groups and expenses", () => {
  assert.equal(sums({ Speed: [9, 9], Currency: [6, 6] }).net, 12 - 1 - 4);
});

test("the amounts are added up by reason, whichever reasons the look-ups name", () => {
  const Speed = upTo(33, (total) => ({ amounts: total < 6 ? { fine: -1 } : {} }));
  const fining = { ...lookups, totals: { ...lookups.totals, Speed } };
  assert.deepEqual(tally(roll, fining, fromPlay({ Speed: [3] })).amounts, [
    { words: "expenses", amount: -4 },
    { words: "fined", amount: -2 },
  ]);
});

test("a play that buys a group reads its totals from the look-ups for that", () => {
  const tight = { ...lookups, totals_once_bought: { Currency: upTo(33, () => ({ amounts: {} })) } };
  const net = (play) => tally(roll, tight, fromPlay(play)).net;
  assert.equal(net({ Speed: [9], Currency: [9] }), 9 - 4);
  assert.equal(net({ Speed: [6], Currency: [9] }), -1 - 4);
});

test("an empty Aspect is in play and harmed, and an empty standard one is neither", () => {
  const { inPlay, harmed } = sums({ Speed: [9] });
  assert.deepEqual([inPlay.map(({ name }) => name), harmed], [["Speed", "Size"], ["Size"]]);
});

test("an Aspect that can do nothing for the character is not offered", () => {
  assert.deepEqual(
    sums({}).aspects.map(({ name }) => name),
    ["Speed", "Size", "Currency"],
  );
});

test("a draft that arrives before its added dice reads as the highest total", () => {
  assert.equal(sums({ Speed: [10, 10, 10, 10] }).aspects[0].tier, 1);
});

test("a move is told by the Aspects that it changed, and by what its group cost", () => {
  const [one, two] = [sums({ Speed: [9] }), sums({ Speed: [9], Size: [6] })];
  assert.equal(
    describeChange(one, two),
    "Size 6, so far. More. Unlocked for 1¤: numbers cost 1¤ in all.",
  );
  assert.equal(describeChange(two, one), "Size is empty. 1¤ back: numbers cost 0¤ in all.");
});

test("money has a true minus, and nothing has no sign", () => {
  assert.deepEqual([coins(-1200), coins(3, true), coins(0, true)], ["−1,200¤", "+3¤", "0¤"]);
});

test("groups past the free ones count as unlocked", () => {
  assert.equal(groupsKept({ free_groups: 2 }, 2), "2 of 2 numbers used");
  assert.equal(groupsKept({ free_groups: 2 }, 3), "2 free + 1 unlocked");
});
