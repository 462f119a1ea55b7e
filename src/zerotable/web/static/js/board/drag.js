// Dragging a die with a mouse, pen or finger. A press that does not travel stays a tap.

const TRAVEL_PX = 8;
/** A finger that sets off sooner is scrolling. */
const HOLD_MS = 250;

/** When the die under the pointer comes loose. */
let looseAt = Number.POSITIVE_INFINITY;

/**
 * The handlers of a button that holds a die.
 * @param {(aspect: string | null) => void} drop Null where the die lands on no Aspect.
 */
export const draggable = (drop) => ({
  onpointerdown: (/** @type {PointerEvent} */ press) => drag(press, drop),
  // Only a listener that was there before the touch can keep it from scrolling.
  ontouchmove(/** @type {TouchEvent} */ move) {
    if (move.timeStamp >= looseAt) move.preventDefault();
  },
});

/** @param {PointerEvent} press @param {Parameters<typeof draggable>[0]} drop */
function drag(press, drop) {
  const held = /** @type {HTMLElement} */ (press.currentTarget);
  const face = held.querySelector(".die:last-of-type");
  if (press.button !== 0 || !face) return;
  const ghost = /** @type {HTMLElement} */ (face.cloneNode(true));
  const listening = new AbortController();
  /** @type {HTMLElement | null} */
  let over = null;
  looseAt = press.timeStamp + (press.pointerType === "mouse" ? 0 : HOLD_MS);
  const timer = setTimeout(() => held.toggleAttribute("data-loose", true), HOLD_MS);

  /** @param {PointerEvent} move */
  function follow(move) {
    const travelled = Math.hypot(move.clientX - press.clientX, move.clientY - press.clientY);
    if (move.pointerId !== press.pointerId || !(ghost.isConnected || travelled > TRAVEL_PX)) return;
    if (move.timeStamp < looseAt) return finish(move);
    ghost.className = "die ghost";
    ghost.style.translate = `${move.clientX}px ${move.clientY}px`;
    if (!ghost.isConnected) document.body.append(ghost);
    over?.removeAttribute("data-over");
    over = document.elementFromPoint(move.clientX, move.clientY)?.closest("[data-aspect]") ?? null;
    over?.setAttribute("data-over", "");
  }

  /** @param {PointerEvent} end */
  function finish(end) {
    if (end.pointerId !== press.pointerId) return;
    listening.abort();
    clearTimeout(timer);
    held.removeAttribute("data-loose");
    looseAt = Number.POSITIVE_INFINITY;
    over?.removeAttribute("data-over");
    if (!ghost.isConnected) return;
    ghost.remove();
    if (end.type === "pointercancel") return;
    // The click that ends a drag is not also a tap.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, { capture: true });
    setTimeout(() => removeEventListener("click", swallow, { capture: true }));
    drop(over?.dataset.aspect ?? null);
  }

  const { signal } = listening;
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", finish, { signal });
  addEventListener("pointercancel", finish, { signal });
}
