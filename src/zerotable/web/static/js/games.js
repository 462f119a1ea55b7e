// The one place where a game plugs in.

import { follow } from "./core/live.js";
import { initState } from "./core/store.js";
import { doublezero } from "./doublezero/game.js";
import { signal } from "./signal/game.js";
import { game } from "./table/game.js";

const GAMES = { doublezero, signal };

/** Load a table into the store, with its game, and follow it. @param {Opening} opening */
export function openTable(opening) {
  initState(opening);
  Object.assign(game, GAMES[opening.table.setup.game]());
  follow();
}
