// All that the table's screens know of their game. games.js fills it in.

export const game = /** @type {Game} */ ({});
