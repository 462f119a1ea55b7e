// Pinning one set of rules, and how the next differs from it.

import { button, minor } from "../core/controls.js";
import { h } from "../core/dom.js";
import { buttons } from "../core/elements.js";
import { drawChanges } from "../core/rulings.js";
import { changesSincePinning, lab, pin, useRules } from "./state.js";

function unpin() {
  lab.params.pinned = null;
  lab.unpinned = true;
}

export const pinButton = () =>
  lab.params.pinned ? button("Unpin", unpin, "small") : button("Pin these rules", pin, "small");

export function drawPinned() {
  const { pinned } = lab.params;
  const changes = changesSincePinning();
  const advice = pinned
    ? "Pinned. Now change a ruling: the pinned rules stay on the charts, dashed."
    : `${lab.unpinned ? "Pin these rules, then change" : "Change"} a ruling to compare.`;
  const actions = changes.length > 0 && [
    minor("Back to the pinned", () => useRules(pinned ?? {})),
    minor("Pin these instead", pin),
  ];
  return h(
    "section.pinned",
    { "aria-label": "Pinned rules", class: pinned && "held" },
    changes.length ? drawChanges(changes) : h("p", advice),
    buttons(actions, pinButton()),
  );
}
