// One hint for the GM, the first time that buying groups turns a profit.

import { coins } from "../board/pieces.js";
import { button, minor } from "../core/controls.js";
import { promptCard } from "../core/elements.js";
import { formOf, state } from "../core/store.js";
import { roller } from "../table/card.js";
import { openHouseRules } from "../table/house-rules.js";
import { setup } from "./traits.js";

/** @param {SignalRoll} roll */
function describeProfit(roll) {
  const { pay = 0, groups = 0 } = (roll.status === "done" && roll.result?.amounts) || {};
  const profit = `${roller(roll)} spent ${coins(-groups)} to unlock numbers, and was paid ${coins(pay)}.`;
  return groups < 0 && pay > -groups ? profit : "";
}

export function drawMoneyTip() {
  const tip = formOf("money tip", () => ({ about: "", done: false }));
  if (tip.done || !setup().rulings.pay_with_bought_groups) return null;
  const rolls = [...state.rolls.values()].map(({ roll }) => /** @type {SignalRoll} */ (roll));
  tip.about ||= rolls.map(describeProfit).find(Boolean) ?? "";
  const dismiss = () => Object.assign(tip, { done: true });
  const see = button("See the money rules", () => dismiss() && openHouseRules(), "small");
  const text = `${tip.about} The published rules allow that, so purses grow fast. A house rule can keep money tight.`;
  return tip.about && promptCard("That roll made a profit", text, see, minor("Leave it", dismiss));
}
