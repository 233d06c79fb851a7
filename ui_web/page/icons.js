/** @file The icons, as strokes in a square of 24. */

import { picture, svg } from "./dom.js";

const STROKES = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  offline: "M3 9a14 14 0 0 1 18 0M6.5 13a9 9 0 0 1 11 0M12 18v.1M4 3l16 18",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  close: "M6 6l12 12M18 6L6 18",
  eye: "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  computer: "M5 9h14v10H5zM12 9V4.5M9.5 14v.1M14.5 14v.1",
  bulb: "M9.5 16.5c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10 20.5h4",
  first: "M6 6v12M18 6l-7 6 7 6",
  earlier: "M15 6l-7 6 7 6",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  later: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
};

/**
 * Returns an icon in the colour of the text around it.
 * @param {keyof typeof STROKES} name
 */
export function icon(name) {
  return picture("icon", "0 0 24 24", svg("path", { d: STROKES[name] }));
}
