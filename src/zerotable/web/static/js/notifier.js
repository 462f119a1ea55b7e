// A service worker that only shows notifications. A tap on one goes back to its table.

/** @param {Loose} event */
function goToTable(event) {
  const { clients } = /** @type {Loose} */ (self);
  const isTable = (/** @type {Loose} */ { url }) =>
    new URL(url).pathname === event.notification.data;
  const focus = (/** @type {Loose[]} */ pages) =>
    pages.find(isTable)?.focus() ?? clients.openWindow(event.notification.data);
  event.notification.close();
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then(focus));
}

addEventListener("notificationclick", goToTable);
