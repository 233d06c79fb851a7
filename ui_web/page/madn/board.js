/** @file The board. It is given pieces, targets and ways, and knows no rules. */

import { fill, set, svg } from "../dom.js";
import { isLively, play } from "../motion.js";
import { sound } from "../sound.js";
import { say } from "../words.js";
import { circle, die, disc, emptyBoard, label, pawn } from "./art.js";
import { pointsOf, spotsOf } from "./spots.js";

/** @import { Move, MoveStep, Pieces, Plan, Point, Seat } from "../types.js" */
/** @typedef {import("./spots.js").Spot & {element: SVGGElement}} Standing */

const HOP = { duration: 140, lift: 30 };
const ENTRY = { duration: 350, lift: 80 };
const FLIGHT = { duration: 600, lift: 200 };
const FRAMES = 10;

/** @param {Point} point */
const translation = ([x, y]) => `translate(${x}px, ${y}px)`;

/** A board with its names, pieces and marks. */
export class Board {
  /** @type {Pieces} */
  #pieces = {};
  /** @type {Standing[]} */
  #standing = [];
  #seating = "";
  #ground = svg("g");
  #hub = svg("g", { class: "hub" });
  #marks = svg("g");
  #pawns = svg("g");
  #numbers = svg("g");

  /**
   * @param {Plan} plan
   * @param {(point: Point) => void} onTap
   */
  constructor(plan, onTap) {
    const { reach } = plan;
    const layers = [this.#ground, this.#hub, this.#marks, this.#pawns, this.#numbers];
    const viewBox = `${-reach} ${-reach} ${2 * reach} ${2 * reach}`;
    this.plan = plan;
    this.element = svg(
      "svg",
      { class: "board", viewBox, role: "img", "aria-label": say("board") },
      svg("g", { "aria-hidden": "true" }, ...layers),
    );
    this.element.addEventListener("click", ({ clientX, clientY }) => {
      const toBoard = this.element.getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
      onTap([x, y]);
    });
  }

  /**
   * Shows who sits where.
   * @param {Seat[]} seats
   */
  seat(seats) {
    const seating = JSON.stringify(seats.map(({ name }) => name));
    if (seating === this.#seating) return;
    this.#seating = seating;
    const colours = seats.map(({ colour }) => colour);
    fill(this.#ground, ...emptyBoard(this.plan, colours));
    for (const seat of seats) this.#addPlate(seat);
  }

  /**
   * Lights up the colour in turn, and shows its die in the middle.
   * @param {string | null} colour
   * @param {number | null} face
   */
  light(colour, face) {
    set(this.element, { "data-colour": colour });
    for (const part of this.#ground.querySelectorAll(".home, .plate")) {
      part.classList.toggle("in-turn", part.getAttribute("data-colour") === colour);
    }
    const shown = set(die(face), { x: -35, y: -35, width: 70, height: 70 });
    fill(this.#hub, ...(colour ? [circle("", [0, 0], 56), shown] : []));
  }

  /**
   * Puts the pieces down, from back to front.
   * @param {Pieces} pieces
   */
  place(pieces) {
    this.#pieces = pieces;
    this.#standing = spotsOf(this.plan, pieces)
      .sort((one, other) => one.point[1] - other.point[1])
      .map((spot) => ({ ...spot, element: pawn(spot.colour) }));
    for (const { element, point } of this.#standing) element.style.transform = translation(point);
    fill(this.#pawns, ...this.#standing.map(({ element }) => element));
  }

  /**
   * Rings and numbers the pieces that can move, and shows where each would go.
   * @param {string} colour
   * @param {Move[]} moves
   */
  offer(colour, moves) {
    const ways = moves.map(({ way }) => pointsOf(this.plan, colour, way, this.#pieces));
    const marks = ways.map(([origin, ...steps], index) =>
      svg(
        "g",
        { class: "mark", "data-colour": colour, "data-move": moves[index].command },
        ...steps.slice(0, -1).map((point) => circle("step", point, 16)),
        set(circle("target", steps[steps.length - 1], 52), { pathLength: 36 }),
        circle("ring-edge", origin, 56),
        circle("ring", origin, 56),
      ),
    );
    const numbers = ways.flatMap((points, index) => {
      // A piece that can go both ways carries its numbers on its targets.
      const twoWays = moves.filter(({ way }) => way[0] === moves[index].way[0]).length > 1;
      const [x, y] = points[twoWays ? points.length - 1 : 0];
      /** @type {Point} */
      const centre = [x + 52, y - 52];
      return [circle("number-disc", centre, 32), label("number", centre, String(index + 1))];
    });
    fill(this.#marks, ...marks);
    fill(this.#numbers, ...(moves.length > 1 ? numbers : []));
  }

  /**
   * Makes one of the moves on offer stand out, or with -1 none.
   * @param {number} chosen
   */
  highlight(chosen) {
    for (const [index, mark] of [...this.#marks.children].entries()) {
      mark.classList.toggle("chosen", index === chosen);
      mark.classList.toggle("passed", chosen >= 0 && index !== chosen);
    }
  }

  /**
   * Lets a piece hop along its way, and a captured one fly home.
   * @param {MoveStep} step
   * @param {Pieces} pieces After the move.
   * @param {number} pace
   */
  async travel({ colour, way, captured, goal }, pieces, pace) {
    const [origin, ...stops] = pointsOf(this.plan, colour, way, this.#pieces);
    const target = stops[stops.length - 1];
    this.place(pieces);
    const mover = this.#lift(colour, way[way.length - 1], origin);
    const victim = captured === null ? undefined : this.#lift(captured, -1, target);
    if (!mover) return;
    this.#pawns.append(mover.element);
    let from = origin;
    for (const to of [...stops.slice(0, -1), mover.point]) {
      await leap(mover.element, from, to, way[0] < 0 ? ENTRY : HOP, pace);
      const arrival = victim ? "capture" : goal ? "goal" : "hop";
      sound(to === mover.point ? arrival : "hop");
      from = to;
    }
    if (!victim) return;
    this.#pawns.append(victim.element);
    await leap(victim.element, target, victim.point, FLIGHT, pace);
  }

  /**
   * Takes the piece that has last come to a position, and puts it back on the point it came from.
   * @param {string} colour
   * @param {number} position
   * @param {Point} from
   */
  #lift(colour, position, from) {
    const piece = this.#standing
      .filter((it) => it.colour === colour && it.position === position)
      .pop();
    if (piece) piece.element.style.transform = translation(from);
    return piece;
  }

  /** @param {Seat} seat */
  #addPlate({ colour, name, partner }) {
    const { plate, plateAngle } = this.plan.homes[colour];
    const [widest, height] = this.plan.plateSize;
    const beside = partner ? height * 0.8 : 0;
    const text = label("name", [-beside / 2, 0], name);
    const transform = `translate(${plate}) rotate(${plateAngle})`;
    const group = svg("g", { class: "plate", "data-colour": colour, transform }, text);
    this.#ground.append(group);
    const width = () => text.getComputedTextLength() + height * 0.6 + beside;
    for (const kept = [...name]; width() > widest && kept.pop(); ) {
      text.textContent = `${kept.join("").trimEnd()}…`;
    }
    const [x, y] = [-width() / 2, -height / 2];
    group.prepend(svg("rect", { x, y, width: width(), height, rx: height / 2 }));
    if (partner) group.append(set(disc(partner), { transform: `translate(${y - x}) scale(1.1)` }));
  }
}

/**
 * @param {SVGGElement} element
 * @param {Point} from
 * @param {Point} to
 * @param {{duration: number, lift: number}} kind
 * @param {number} pace
 */
function leap(element, from, to, { duration, lift }, pace) {
  const keyframes = Array.from({ length: FRAMES + 1 }, (_frame, index) => {
    const progress = index / FRAMES;
    const eased = progress * progress * (3 - 2 * progress);
    const height = isLively() ? lift * Math.sin(Math.PI * progress) : 0;
    const [x, y] = [0, 1].map((axis) => from[axis] + (to[axis] - from[axis]) * eased);
    return { transform: translation([x, y - height]) };
  });
  element.style.transform = translation(to);
  return play(element, keyframes, duration * pace);
}
