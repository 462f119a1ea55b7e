// Ignoring a tap on a control that has just moved or appeared. Every page loads this by itself.

/** Long enough for a double tap, and for a finger that is already on its way. */
const SETTLE_MS = 500;
const LONGEST_PRESS_MS = 5000;
const CONTROLS = "a, button, input, label, select, summary";
/** Where a second tap means something: one more die, or selecting a word. */
const REPEATS = "[data-repeats], input:not([type=checkbox], [type=radio], [type=file])";

/** @typedef {{at: number, x: number, y: number, control: Element | null, box?: DOMRect}} Press */

/** Where the controls were before each recent redraw. @type {{until: number, boxes: Map<Element, ReturnType<typeof measure>>}[]} */
let layouts = [{ until: new Event("load").timeStamp, boxes: new Map() }];
/** The latest, and the one before it. @type {Press[]} */
let presses = [];

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** A button whose text has changed counts as a new one. @param {Element} control */
function measure(control) {
  const worded = control.matches("button:not([data-repeats])");
  const words = worded && (control.getAttribute("aria-label") ?? control.textContent);
  return { box: control.getBoundingClientRect(), words };
}

/** @param {Event} event */
function recordLayout({ timeStamp }) {
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS);
  const boxes = new Map([...controls].map((control) => [control, measure(control)]));
  layouts = layouts.filter(({ until }) => timeStamp - until < LONGEST_PRESS_MS);
  layouts.push({ until: timeStamp, boxes });
}

/** A browser gives a tap just beside a control to that control. @param {DOMRect} box @param {{x: number, y: number}} point */
const nearest = ({ left, right, top, bottom }, { x, y }) => ({
  x: Math.min(right, Math.max(left, x)),
  y: Math.min(bottom, Math.max(top, y)),
});

/** @param {DOMRect | undefined} box @param {{x: number, y: number}} point */
const contains = (box, { x, y }) =>
  box && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

/** @param {Element} control */
function isAccidental(control) {
  const [press, last] = presses;
  const [since, now] = [press.at - SETTLE_MS, measure(control)];
  const again = last?.at > since && contains(last.box, press);
  if (again && !(last.control === control && control.matches(REPEATS))) return true;
  const point = nearest(now.box, press);
  return layouts.some(({ until, boxes }) => {
    const was = boxes.get(control);
    return until > since && !(was?.words === now.words && contains(was.box, point));
  });
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function guard(event) {
  const control = controlOf(event);
  // A click that counts no presses comes from a key or a screen reader.
  const pointed = presses[0] && (event.type !== "click" || event.detail > 0);
  if (control && pointed && isAccidental(control)) drop(event);
}

/** @param {PointerEvent} event */
function start(event) {
  const [control, { timeStamp: at, x, y }] = [controlOf(event), event];
  presses = [{ at, x, y, control, box: control?.getBoundingClientRect() }, presses[0]];
  recordLayout(event);
  guard(event);
}

const FIRST = { capture: true };
addEventListener("beforedraw", recordLayout);
addEventListener("pointerdown", start, FIRST);
addEventListener("mousedown", guard, FIRST); // which opens a menu, or a phone's keyboard
addEventListener("click", guard, FIRST);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), FIRST);
