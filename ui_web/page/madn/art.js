/** @file The pawns, the badges, the die and the empty board. A square is 100 wide. */

import { html, picture, svg } from "../dom.js";

/** @import { Home, Plan, Point } from "../types.js" */

/**
 * Each colour's own symbol, so that nothing depends on colour alone.
 * @type {Record<string, string>}
 */
const SYMBOLS = {
  yellow: "M0-9a9 9 0 1 0 .01 0Z",
  green: "M0-11 11 8H-11Z",
  red: "M0-12 11 0 0 12-11 0Z",
  black: "M-8-8H8V8H-8Z",
  blue: "M0-12 3.3-4.3 11.4-3.7 5.2 1.8 7.1 9.7 0 5.5-7.1 9.7-5.2 1.8-11.4-3.7-3.3-4.3Z",
  purple: "M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5Z",
};
const BODY = "M32 24A32 12 0 0 1-32 24C-30 8-14-6-10-26H10C14-6 30 8 32 24Z";
const BODY_SHADE = "M32 24A32 12 0 0 1 8 35.6C22 26 10-2 4-26H10C14-6 30 8 32 24Z";
const HEAD_SHADE = "M12-52.7A19 19 0 1 1-14.7-26A22 22 0 0 0 12-52.7Z";
/** The pips of each face, as places in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * Returns a circle.
 * @param {string} className
 * @param {Point} centre
 * @param {number} r
 */
export function circle(className, [cx, cy], r) {
  return svg("circle", { class: className, cx, cy, r });
}

/**
 * Returns text around a point.
 * @param {string} className
 * @param {Point} centre
 * @param {string} text
 */
export function label(className, [x, y], text) {
  return svg("text", { class: className, x, y, dy: ".35em" }, text);
}

/**
 * Returns a pawn that stands on the origin.
 * @param {string} colour
 */
export function pawn(colour) {
  return svg(
    "g",
    { class: "pawn", "data-colour": colour },
    svg("ellipse", { class: "shadow", cx: 4, cy: 29, rx: 38, ry: 14 }),
    svg("path", { class: "wood", d: BODY }),
    svg("path", { class: "shade", d: BODY_SHADE }),
    svg("path", { class: "streak", d: "M-7-14Q-11 0-21 14" }),
    circle("wood", [0, -38], 19),
    svg("path", { class: "shade", d: HEAD_SHADE }),
    circle("gleam", [-6, -45], 4.5),
    svg("path", { class: "symbol", d: SYMBOLS[colour], transform: "translate(0 15)" }),
  );
}

/**
 * Returns a colour's disc with its symbol, 48 wide around the origin.
 * @param {string} colour
 */
export function disc(colour) {
  const symbol = svg("path", { class: "symbol", d: SYMBOLS[colour] });
  return svg("g", { "data-colour": colour }, circle("disc", [0, 0], 22.5), symbol);
}

/**
 * Returns a colour's disc for use in text.
 * @param {string} colour
 */
export function badge(colour) {
  return picture("badge", "-24 -24 48 48", disc(colour));
}

/**
 * Returns a die; one that is still to be rolled shows a question mark.
 * @param {number | null} face
 */
export function die(face) {
  const pips = (face ? PIPS[face - 1] : []).map((place) => {
    const [across, down] = [(place % 3) - 1, Math.floor(place / 3) - 1];
    return circle("pip", [50 + across * 25.5, 47.5 + down * 24.5], face === 1 ? 12.5 : 10);
  });
  return picture(
    "die",
    "0 0 100 100",
    svg("rect", { class: "edge", y: 10, width: 100, height: 90, rx: 20 }),
    svg("rect", { class: "face", width: 100, height: 95, rx: 20 }),
    ...(face ? pips : [label("unknown", [50, 48], "?")]),
  );
}

/**
 * Returns a dot for each piece, filled for those that are home.
 * @param {number} home
 * @param {number} count
 */
export function homeDots(home, count) {
  const dots = Array.from({ length: count }, (_dot, index) =>
    html("i", { class: index < home && "home" }),
  );
  return html("span", { class: "dots" }, ...dots);
}

/**
 * Returns the board without pieces; the colours that nobody plays are pale.
 * @param {Plan} plan
 * @param {string[]} seated
 */
export function emptyBoard(plan, seated) {
  const homes = Object.entries(plan.homes);
  const track = homes[0][1].way.slice(0, plan.track);
  return [
    svg("polygon", { class: "track", points: track.join(" ") }),
    ...track.map((point) => circle("square", point, 39)),
    ...homes.map(([colour, home]) => {
      const className = seated.includes(colour) ? "home" : "home vacant";
      return svg("g", { class: className, "data-colour": colour }, ...homeParts(plan, home));
    }),
  ];
}

/**
 * @param {Plan} plan
 * @param {Home} home
 */
function homeParts(plan, { way, yard, slots }) {
  const [[start, second], goal] = [way, way.slice(plan.track)];
  const heading = (Math.atan2(second[1] - start[1], second[0] - start[0]) * 180) / Math.PI;
  const turned = `translate(${second}) rotate(${heading})`;
  return [
    circle("ground", yard, plan.yardRadius),
    circle("halo", yard, plan.yardRadius + 20),
    circle("lit", yard, plan.yardRadius + 2),
    svg("polyline", { class: "lane", points: goal.join(" ") }),
    ...[...goal, ...slots].flatMap((point, index) => [
      circle("paper", point, 33),
      circle("tint", point, 33),
      label("letter", point, "abcdBBBB"[index]),
    ]),
    circle("start", start, 39),
    label("start-letter", start, "A"),
    svg("path", { class: "arrow", d: "M-7-14 9 0-7 14", transform: turned }),
  ];
}
