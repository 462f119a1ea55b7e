// Signal Zero, as the table's screens know it.

import { number } from "../core/fields.js";
import { state } from "../core/store.js";
import { approval } from "./amend.js";
import { questionFor } from "./baggage.js";
import { drawBoard } from "./board.js";
import { calling } from "./call.js";
import { drawOutcome, drawWatched, rollActions } from "./cards.js";
import { drawRollForm } from "./compose.js";
import { drawPurse } from "./purse.js";
import { SECTIONS } from "./traits.js";
import { GLOSSARY, LESSON } from "./words.js";

/** The highest Tier that has a line stands for those above it. @param {SignalRoll} roll */
function resultsOf({ result }) {
  const top = Number(state.game.results.lines.at(-1)?.result);
  const piles = Object.values(result?.aspects ?? {});
  return piles.flatMap(({ tier }) => (tier === null ? [] : String(Math.min(tier, top))));
}

/** @returns {Game} */
export const signal = () => ({
  emblem: "10",
  glossary: GLOSSARY,
  lesson: LESSON,
  rankWord: "Rank",
  traitsWord: "traits",
  approved: "the traits and Aspects",
  visibilities: ["public", "private"],
  sections: SECTIONS,
  drawStart: (start) => number("Purse in ¤", start, "currency", 0),
  drawBelongings: drawPurse,
  drawRollForm,
  calling,
  approval,
  questionFor,
  drawBoard,
  drawWatched,
  drawOutcome,
  resultsOf,
  rollActions,
  contestOf: (/** @type {SignalRoll} */ roll) => roll.contest ?? roll.id,
});
