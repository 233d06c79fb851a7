/** @file Where pieces stand on a board, and which of them a tap means. */

import { say } from "../words.js";

/** @import { MadnTable, Pieces, Plan, Point } from "../types.js" */
/** @typedef {{colour: string, position: number, point: Point}} Spot */

/** A tap this close is on a piece. */
const ON = 50;
/** A tap this close to a legal move, or to the die, counts. */
const NEAR = 120;
const SIDE_BY_SIDE = 40;

/**
 * Returns where each piece stands; two on one square stand side by side.
 * @param {Plan} plan
 * @param {Pieces} pieces
 * @returns {Spot[]}
 */
export function spotsOf(plan, pieces) {
  return Object.entries(pieces).flatMap(([colour, own]) =>
    own.map((position, index) => {
      const { slots, way } = plan.homes[colour];
      const [first, last] = [own.indexOf(position), own.lastIndexOf(position)];
      const [x, y] = position < 0 ? slots[index] : way[position];
      const aside = position < 0 ? 0 : (index - (first + last) / 2) * SIDE_BY_SIDE;
      return { colour, position, point: [x + aside, y] };
    }),
  );
}

/**
 * Returns the points of a way. One from the yard begins at the last of the pieces that wait there.
 * @param {Plan} plan
 * @param {string} colour
 * @param {number[]} way
 * @param {Pieces} pieces Before the move.
 */
export function pointsOf(plan, colour, way, pieces) {
  const home = plan.homes[colour];
  const waiting = pieces[colour].filter((position) => position < 0).length;
  return way.map((at) => (at < 0 ? home.slots[Math.max(waiting - 1, 0)] : home.way[at]));
}

/**
 * Returns the command that a tap on the board gives, or else why it gives none.
 * @param {Plan} plan
 * @param {MadnTable} table
 * @param {Point} tap
 * @returns {{command: string} | {reason: string}}
 */
export function meaningOf(plan, { view, page }, tap) {
  /** @param {Point} point */
  const distanceTo = ([x, y]) => Math.round(Math.hypot(x - tap[0], y - tap[1]));
  if (page.rolls) {
    const onDie = page.rolls.length === 1 && distanceTo([0, 0]) < NEAR;
    return onDie ? { command: page.rolls[0] } : { reason: say("tapDie") };
  }
  if (!page.moves || !view.moves_for) return { reason: say("notYourTurn") };

  const own = spotsOf(plan, view.pieces).filter((spot) => spot.colour === view.moves_for);
  const { way: points } = plan.homes[view.moves_for];
  const hits = page.moves.flatMap(({ command, way }) => {
    const pieces = own.filter((spot) => spot.position === way[0]);
    const toPiece = Math.min(...pieces.map((spot) => distanceTo(spot.point)));
    return [
      { command, isTarget: false, distance: toPiece },
      // On a square that holds one move's piece and is another's target, the piece is meant.
      { command, isTarget: true, distance: distanceTo(points[way[way.length - 1]]) + 0.5 },
    ];
  });
  const least = Math.min(...hits.map((hit) => hit.distance));
  const touched = own.find((spot) => distanceTo(spot.point) < ON);
  const stuck = touched && page.stuck?.[touched.position];
  if (stuck && least > ON) return { command: stuck };
  if (least > NEAR) return { reason: say("tapRinged") };
  const [meant, other] = hits.filter((hit) => hit.distance === least);
  if (!other) return { command: meant.command };
  return { reason: meant.isTarget ? say("twoPieces") : say("twoWays") };
}
