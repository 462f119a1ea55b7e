// Asking for each roller's odds while the GM sets a call's terms. Nothing waits for the answers.

import { Query } from "../core/query.js";

/** One request at a time, so that a large party never fills the table's queue for advice. */
let queue = Promise.resolve();

/**
 * A query for each roller in each form, so that nobody is shown another's last odds.
 * @template Asked, Answer @param {(asked: Asked) => Promise<Answer>} ask
 */
export function queriesByKey(ask) {
  /** @type {Map<string, Query<Asked, Answer>>} */
  const queries = new Map();
  const enqueue = (/** @type {Asked} */ asked) => {
    const answer = queue.then(() => ask(asked));
    queue = Promise.allSettled([answer]).then(() => {});
    return answer;
  };
  return (/** @type {string} */ key) => {
    const query = queries.get(key) ?? new Query(enqueue);
    queries.set(key, query);
    return query;
  };
}

/** From the least chance to the greatest, once all are known. @param {({share: number, chance: string} | undefined)[]} odds */
export function span(odds) {
  const known = odds.filter((one) => one !== undefined).sort((a, b) => a.share - b.share);
  if (!known.length || known.length < odds.length) return "…";
  return [...new Set([known[0].chance, known.at(-1)?.chance])].join(" to ");
}
