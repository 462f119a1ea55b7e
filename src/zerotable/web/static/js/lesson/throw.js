// Getting a pool's dice: the reader's real ones, or the page's.

import { dice } from "../board/pieces.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { die, hint } from "../core/elements.js";

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const randomFace = () => FACES[Math.floor(Math.random() * FACES.length)];

/** Rolls those that have not been typed. @param {number[]} faces @param {number} size */
export function rollTheRest(faces, size) {
  while (faces.length < size) faces.push(randomFace());
}

/** @param {number[]} faces Those so far. @param {number} size */
export function drawKeypad(faces, size) {
  const keys = FACES.map((face) => {
    const props = { class: "bare", "aria-label": `Add a die that shows ${face}` };
    return button(die(face), () => faces.push(face), { ...props, "data-repeats": true });
  });
  const typed = faces.map((face, place) => {
    const props = { class: "bare", "aria-label": `Take back ${face}` };
    return button(die(face, "small"), () => faces.splice(place, 1), props);
  });
  return [
    hint(`Have real d10s? Roll ${dice(size)}, and tap what each one shows. A 0 is a 10.`),
    h("div.keypad", keys),
    h("div.wrap.typed-dice", typed),
  ];
}

/** @param {number[]} faces @param {number} size */
export const describeTyped = (faces, size) =>
  faces.length ? `${faces.length} of ${size} entered. Tap a small one to take it back.` : "";

/** @param {number[]} faces @param {number} size */
export const rollButton = (faces, size) =>
  button(faces.length ? "Roll the rest" : "Roll for me", () => rollTheRest(faces, size), "primary");
