// Text in an SVG, which does not wrap by itself.

import { h } from "../core/dom.js";

/** Coin is theme.css's font for ¤. */
export const FONT = { "font-family": "Coin, system-ui, sans-serif", "font-size": 12 };
export const LINE_HEIGHT = 16;

const canvas = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
// Bold, so that there is room to spare when a saved chart is opened with other fonts.
canvas.font = `bold ${FONT["font-size"]}px ${FONT["font-family"]}`;

/** The width of the widest of some lines. @param {string[]} lines */
export const widthOf = (lines) =>
  Math.ceil(Math.max(0, ...lines.map((line) => canvas.measureText(line).width)));

/** Breaks at spaces, and between the letters of a word that is too wide. @param {string} words @param {number} width */
export function wrap(words, width) {
  const parts = words
    .split(/(?= )/)
    .flatMap((word) => (widthOf([word]) > width ? word.split(/(?!\p{M})/u) : word));
  const lines = [parts.shift() ?? ""];
  for (const part of parts) {
    if (widthOf([lines.at(-1) + part]) > width) lines.push(part.trimStart());
    else lines[lines.length - 1] += part;
  }
  return lines;
}

/** `y` is the first line's baseline. @param {string | Child[]} lines @param {number} x @param {number} y @param {Props} [props] */
export const text = (lines, x, y, props) =>
  (Array.isArray(lines) ? lines : [lines]).map((line, row) =>
    h("text", { x, y: y + row * LINE_HEIGHT, ...props }, line),
  );

export const MIDDLE = { "text-anchor": "middle" };
export const END = { "text-anchor": "end" };
export const BOLD = { "font-weight": 700 };
