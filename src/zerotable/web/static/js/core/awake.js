// Keeping the screen on. Only a secure context can, such as a shared table's address.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** A browser lets go of the lock whenever the page is hidden. */
function renew() {
  lock?.then((held) => held?.release());
  const possible = wanted && !document.hidden;
  lock = possible ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
}

/** @param {boolean} whether */
export function stayAwake(whether) {
  if (whether === wanted) return;
  wanted = whether;
  renew();
}

document.addEventListener("visibilitychange", renew);
