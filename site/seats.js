// How a table's pages hear, in every tab, that its current seat has changed.

/** @param {string} table */
const channel = (table) =>
  new BroadcastChannel(`seat ${new URL(`../t/${table}`, import.meta.url)}`);

/** @param {string} table */
export function tellSeatChanged(table) {
  const pages = channel(table);
  pages.postMessage(null);
  pages.close();
}

/** @param {string} table @param {() => void} hear */
export const onSeatChanged = (table, hear) => channel(table).addEventListener("message", hear);
