// A chart's colours, markers and strokes. Each part has its light colour as an attribute, so a chart
// needs no stylesheet. charts.css switches the lab's to the dark one.

/** @param {string[]} colours @returns {Props} */
const colour = ([light, dark]) => ({
  class: "themed",
  color: light,
  fill: "currentColor",
  vars: { "--on-light": light, "--on-dark": dark },
});

export const TEXT = colour(["#1c2430", "#e8eef0"]);
export const MUTED = colour(["#566070", "#a3b1b8"]);
export const BACKGROUND = colour(["#ffffff", "#14191d"]);

/** Told apart with the common kinds of colour blindness too. Each line also has its own shape. */
export const LINES = [
  ["#0b6aa8", "#5cb8f5"],
  ["#c8500a", "#ff9d57"],
  ["#8a4a9c", "#d3a0f0"],
  ["#0a7f5c", "#45dcb0"],
  ["#b02a50", "#ff85a6"],
  ["#8a6d00", "#e8d060"],
  ["#45505e", "#c3ccd4"],
].map(colour);

/** The layers of a stack, from the best result to the worst. */
export const LAYERS = [
  ["#123f63", "#c8ecff"],
  ["#2474ad", "#74bff0"],
  ["#6aaed8", "#3c86bd"],
  ["#b5d7ec", "#285679"],
  ["#dcd5c6", "#3a3733"],
].map(colour);

const SHAPES = [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "m-3.5-3.5h7v7h-7z",
  "m0-4.8 4.6 8h-9.2z",
  "m0-5 5 5-5 5-5-5z",
  "m0 4.8 4.6-8h-9.2z",
  "m-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z",
  "m-4.5-2h9v4h-9z",
];

/** A path of one series' marker. @param {number} shape @param {number} x @param {number} y */
export const marker = (shape, x, y) => `M${x} ${y}${SHAPES[shape % SHAPES.length]}`;

export const STROKE = { fill: "none", stroke: "currentColor", "stroke-linejoin": "round" };
/** How everything that is pinned looks. */
export const DASHED = { ...STROKE, "stroke-width": 1.75, "stroke-dasharray": "5 4" };
