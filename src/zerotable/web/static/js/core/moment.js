// A roll's moment: its dice land once, and any tap or key skips the rest. The styles do the moving.

const MOMENT_MS = 1000;
const MOST_REMEMBERED = 50;

/** When each moment began. @type {Map<string, number>} */
const began = new Map();

/** The class that animates a thing, for as long as it is new on this page. @param {string} key */
export function landing(key) {
  if (!began.has(key)) began.set(key, performance.now());
  if (began.size > MOST_REMEMBERED) began.delete([...began.keys()][0]);
  return performance.now() - Number(began.get(key)) < MOMENT_MS && "landing";
}

function skip() {
  for (const element of document.querySelectorAll(".landing")) {
    for (const animation of element.getAnimations({ subtree: true })) {
      if (animation.effect?.getTiming().iterations === 1) animation.finish();
    }
  }
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, skip, { capture: true });
