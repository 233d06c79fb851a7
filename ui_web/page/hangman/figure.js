/** @file The picture of the misses: a gallows, and a figure that grows on it stroke by stroke. */

import { picture, svg } from "../dom.js";

const GALLOWS = [
  ["beam", "M18 90H82"],
  ["beam", "M29 90V10H68"],
  ["beam", "M29 26 45 10"],
  ["rope", "M68 10V23.5"],
];
const HEAD = "M0-7.5a7.5 7.5 0 1 1-.01 0";
const [TRUNK, LEGS] = ["M0 7.5V29", ["M0 29-9 44", "M0 29 9 44"]];
const HANGING = [HEAD, TRUNK, "M0 12-10 23", "M0 12 10 23", ...LEGS];
const CHEERING = [HEAD, TRUNK, "M0 14-12 4", "M0 14 12 4", ...LEGS];

/**
 * Returns the picture; a winner stands free.
 * @param {{wrong: number, won: boolean, over: boolean, misses: number}} view
 * @param {boolean} justMissed Whether the last stroke is drawn before the guest's eyes.
 */
export function figure({ wrong, won, over, misses }, justMissed) {
  // Where more than six misses are allowed, the first of them build the gallows.
  const count = wrong - (misses - HANGING.length);
  const gallows = GALLOWS.map(([kind, d], index) =>
    svg("path", { class: index < GALLOWS.length + count ? kind : `${kind} unbuilt`, d }),
  );
  const strokes = (won ? CHEERING : HANGING.slice(0, Math.max(0, count))).map((d, index) => {
    const classes = [index ? "limb" : "head", justMissed && index === count - 1 ? "growing" : ""];
    return svg("path", { class: classes.join(" "), d, pathLength: 1 });
  });
  // The smile fades with every miss.
  const smile = won ? 1.8 : 1.2 - 0.5 * count;
  const face = [
    svg("path", { class: "mouth", d: `M-3 ${3.2 - smile / 2}q3 ${2 * smile} 6 0` }),
    over && count === HANGING.length
      ? svg("path", { class: "mouth", d: "M-3.6-2.5l2 2m0-2-2 2M1.6-2.5l2 2m0-2-2 2" })
      : svg("path", { class: "eyes", d: "M-2.6-1.5v.01M2.6-1.5v.01" }),
  ];
  const transform = `translate(68 ${won ? 43.5 : 31})`;
  return picture(
    "figure",
    "0 0 100 100",
    ...gallows.reverse(),
    svg("g", { transform }, ...strokes, ...(strokes.length ? face : [])),
  );
}
