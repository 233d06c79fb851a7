/** @file The gentle picture of the misses: a bear with balloons, of which each miss lets one fly. */

import { picture, svg } from "../dom.js";

const [FUR, MUZZLE, PAWS, FACE] = ["#b5783e", "#f6ddb0", "#96602f", "#33210f"];
const [CHEEK, SCARF, STRING, SUN] = ["#ee917c", "#dc3b35", "#6e6248", "#f2c641"];
const HAND = "41 68";

/** The last flies first. */
const BUNCH = [
  { colour: "#f2b705", held: [39, 36], far: [74, 36] },
  { colour: "#dc3b35", held: [27, 44], far: [93, 38] },
  { colour: "#2f7de1", held: [51, 41], far: [84, 32] },
  { colour: "#1fafb5", held: [19, 30], far: [72, 22] },
  { colour: "#e96aa8", held: [59, 28], far: [94, 25] },
  { colour: "#8a5bd6", held: [31, 21], far: [80, 19] },
  { colour: "#f08432", held: [46, 19], far: [88, 15] },
  { colour: "#2e9e5b", held: [17, 15], far: [75, 8] },
  { colour: "#dc3b35", held: [60, 13], far: [95, 8] },
  { colour: "#2f7de1", held: [38, 10], far: [84, 5] },
];

/**
 * Returns the picture.
 * @param {{wrong: number, won: boolean, over: boolean, misses: number}} view
 * @param {boolean} justMissed Whether the last balloon flies before the guest's eyes.
 */
export function balloons({ wrong, won, over, misses }, justMissed) {
  const left = misses - wrong;
  const strings = BUNCH.slice(0, left).map(({ held }) => line(`M${held}L${HAND}`, 0.35, STRING));
  const bunch = BUNCH.slice(0, misses).map(({ colour, held, far }, index) => {
    const classes = ["balloon", index >= left && "flown", justMissed && index === left && "flying"];
    const balloon = svg(
      "g",
      { class: classes.filter(Boolean).join(" ") },
      index >= left && line("M0 9q2 2.5 0 5t0 5", 0.8, STRING),
      svg("path", { d: "M0 8l1.3 2.3h-2.6z", fill: colour }),
      oval(0, 0, 7.6, colour, 1.16),
      line("M-5-2.6a5.3 5.3 0 0 1 2.6-3.1", 1.1, "#fff9"),
    );
    balloon.style.setProperty("--held", `${held[0]}px, ${held[1]}px`);
    balloon.style.setProperty("--far", `${far[0]}px, ${far[1]}px`);
    return balloon;
  });
  return picture(
    "meadow",
    "0 0 100 100",
    oval(9, 58, 5, SUN),
    svg("path", { d: "M-400 77H-50q50 6 100 0t100 0H500V300H-400z", fill: "#aed0a2" }),
    svg("path", { d: "M-400 85H-50q50-5 100 0t100 0H500V300H-400z", fill: "#70b682" }),
    ...strings,
    ...bunch.reverse(),
    ...bear(won, over && !won),
  );
}

/**
 * @param {boolean} won
 * @param {boolean} lost
 */
function bear(won, lost) {
  const waving = won ? "78 63" : lost ? "74 84" : "76 75";
  /** @param {(side: number) => SVGElement[]} parts */
  const mirrored = (parts) => [-1, 1].flatMap(parts);
  const smile = won
    ? svg("path", { d: "M57.3 67a2.7 2.7 0 0 0 5.4 0z", fill: FACE })
    : line("M57.9 67.5q2.1 2 4.2 0", 0.7, FACE);
  return [
    line(`M54 77L${lost ? "46 84" : HAND}M66 77L${waving}`, 5.2, FUR),
    oval(60, 83, 9.5, FUR, 1.15),
    oval(60, 85, 6, MUZZLE, 1.1),
    line("M54 73.5h12M64.5 74l1 5.5", 3.4, SCARF),
    ...mirrored((side) => [
      oval(60 + 6 * side, 93, 4.8, PAWS, 0.65),
      oval(60 + 8 * side, 55.5, 3.9, FUR),
      oval(60 + 8 * side, 55.5, 2.1, MUZZLE),
    ]),
    oval(60, 63, 11, FUR, 0.88),
    oval(60, 66.6, 5, MUZZLE, 0.82),
    oval(60, 64.6, 1.7, FACE, 0.7),
    ...mirrored((side) => [
      oval(60 + 4.3 * side, 61, 1.3, FACE),
      oval(60 + 7.6 * side, 65.3, 1.8, CHEEK, 0.75),
    ]),
    lost ? oval(60, 68.2, 1.1, FACE) : smile,
  ];
}

/**
 * @param {number} cx
 * @param {number} cy
 * @param {number} rx
 * @param {string} fill
 */
function oval(cx, cy, rx, fill, squash = 1) {
  return svg("ellipse", { cx, cy, rx, ry: rx * squash, fill });
}

/**
 * @param {string} d
 * @param {number} width
 * @param {string} stroke
 */
function line(d, width, stroke) {
  return svg("path", { d, stroke, "stroke-width": width, fill: "none" });
}
