// A practice table's Play tab. The table alone says which step it is at, so a reload loses none.

import { attempt } from "../core/actions.js";
import { h } from "../core/dom.js";
import { state } from "../core/store.js";
import { api, root } from "../core/transport.js";
import { drawCard } from "./card.js";
import { game } from "./game.js";
import { resultSection } from "./results.js";

export function drawPractice() {
  const [[call], [roll]] = [state.table.calls, state.table.open_rolls];
  if (roll) return [drawCoach("place"), game.drawBoard?.(roll)];
  if (!call) return [drawCoach("read"), drawResult()];
  const props = { key: call.id, id: "called", tabindex: -1, "data-call": call.id };
  const named = { ...props, "aria-label": "The next roll" };
  return [drawCoach("gather"), h("section.card.composer", named, game.drawRollForm(call))];
}

function drawResult() {
  const latest = [...state.rolls.values()].at(-1);
  return resultSection(latest && drawCard(latest, "large"), () => attempt(api.practiceAgain));
}

/** @param {"gather" | "place" | "read"} step */
function drawCoach(step) {
  const own = step === "read" && [" ", h("a", { href: root }, "Start a table of your own"), "."];
  const steps = Object.keys(game.lesson);
  const count = h("b", `Step ${steps.indexOf(step) + 1} of ${steps.length}. `);
  return h("p.coach.notice.warn", { key: "coach" }, count, game.lesson[step], own);
}
