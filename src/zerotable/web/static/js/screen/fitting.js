// Nobody scrolls a TV. The cards get the largest type that fits, and are shown a page at a time if none does.

/** In pixels at 1920×1080. The last is the least that reads across a room. */
const SIZES = [60, 52, 46, 40, 36, 32, 28];

let fitted = { cards: "", step: 0 };

/** @param {Element} stage */
const overflows = (stage) => stage.scrollHeight > stage.clientHeight + 1;

/**
 * While the same cards are shown the type only shrinks, or it would jump with each die.
 * @param {Element} stage @param {string} cards @param {number} largest
 */
export function fit(stage, cards, largest = SIZES[0]) {
  const scale = Math.sqrt((innerWidth * innerHeight) / (1920 * 1080));
  const same = `${cards} ${stage.clientWidth} ${innerHeight}`;
  let step = same === fitted.cards ? fitted.step : SIZES.findIndex((size) => size <= largest);
  for (; ; step++) {
    document.documentElement.style.fontSize = `${SIZES[step] * scale}px`;
    if (step === SIZES.length - 1 || !overflows(stage)) break;
  }
  fitted = { cards: same, step };
}

/** On to the first row that is not wholly in sight, and from the last back to the top. @param {Element} stage */
export function nextPage(stage) {
  const { top, bottom, height } = stage.getBoundingClientRect();
  const rows = [...stage.children].map((row) => row.getBoundingClientRect());
  const next = rows.find((row) => row.bottom > bottom + 1);
  // A row that is taller than the stage goes by in parts.
  const by = next && (next.top > top + 1 ? Math.min(next.top - top, height) : height * 0.8);
  stage.scrollTop = by ? stage.scrollTop + by : 0;
}
