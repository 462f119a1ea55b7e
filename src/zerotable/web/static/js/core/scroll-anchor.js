// Keeping the roll's form in place on the screen while cards above it come and go.

const HOLD_MS = 6000;

let touchedAt = Number.NEGATIVE_INFINITY;

for (const type of ["pointerdown", "keydown", "input"]) {
  addEventListener(type, ({ target }) => {
    const inside = target instanceof Element && target.closest(".composer");
    touchedAt = inside ? performance.now() : Number.NEGATIVE_INFINITY;
  });
}

export const isFormInUse = () => performance.now() - touchedAt < HOLD_MS;

/** The form has been sent, so it no longer has to stay in place. */
export function releaseForm() {
  touchedAt = Number.NEGATIVE_INFINITY;
}

/** Browsers do not anchor a page that is scrolled to its top, and Safari never does. @param {() => void} draw */
export function keepingFormStill(draw) {
  const form = isFormInUse() ? document.querySelector(".composer form") : null;
  const top = form?.getBoundingClientRect().top ?? 0;
  draw();
  const moved = form?.isConnected ? form.getBoundingClientRect().top - top : 0;
  if (moved) scrollBy(0, moved);
}
