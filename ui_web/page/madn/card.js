/** @file The turn card: what is happening, the die, and a button for everything the guest can do. */

import { button, fill, html, set, spoken } from "../dom.js";
import { isLively, pause, play } from "../motion.js";
import { say } from "../words.js";
import { die } from "./art.js";

/** @import { Host, Move, Prompt } from "../types.js" */

const TUMBLE = 450;
const TUMBLING_FACES = [3, 6, 2, 5, 1, 4];
const SHAKES = [
  "none",
  "translateY(-10%) rotate(-24deg) scale(.9)",
  "rotate(16deg) scale(.94)",
  "translateY(-3%) rotate(-7deg)",
  "none",
];

/** The card. While the focus is in it, it follows the choices as they come and go. */
export class Card {
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #prompt = html("p", { class: "prompt" });
  #options = html("div", { class: "options" });
  #tray = html("div", { class: "tray" });
  #host;
  #onPoint;

  element = html("div", { class: "card", tabindex: -1 }, this.#prompt, this.#options, this.#tray);

  /**
   * @param {Host} host
   * @param {(index: number) => void} onPoint Hears which move is pointed at, or -1.
   */
  constructor(host, onPoint) {
    this.#host = host;
    this.#onPoint = onPoint;
  }

  /**
   * Shows a prompt and a die, with nothing to press.
   * @param {string | null} colour
   * @param {Prompt} prompt
   * @param {number | null} face
   * @param {Element | undefined} aside What stands where the choices would.
   */
  show(colour, { detail, note }, face, aside) {
    if (this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.#buttons = [];
    set(this.element, { "data-colour": colour, "data-asks": null });
    fill(this.#prompt, html("strong", {}, detail), " ", html("span", {}, note));
    fill(this.#options, aside);
    fill(this.#tray, die(face), face !== null && spoken(say("face", { die: face })));
  }

  /**
   * Offers the die, or the six faces of a real one.
   * @param {string[]} commands
   */
  offerRolls(commands) {
    if (commands.length === 1) {
      const roll = this.#button(
        commands[0],
        { class: "roll", "aria-label": say("roll") },
        die(null),
      );
      this.#ask("roll", this.#tray, [roll]);
      return;
    }
    const faces = commands.map((command, index) => {
      const name = say("face", { die: index + 1 });
      return this.#button(command, { class: "face", "aria-label": name }, die(index + 1));
    });
    this.#ask("face", this.#options, faces);
  }

  /**
   * Offers moves, numbered as on the board.
   * @param {Move[]} moves
   * @param {Record<string, string>} squares What each position is called.
   */
  offerMoves(moves, squares) {
    const buttons = moves.map(({ command, label, way }, index) => {
      const [origin, target] = [squares[way[0]], squares[way[way.length - 1]]];
      const move = this.#button(
        command,
        {
          class: "move",
          "aria-label": `${index + 1}: ${label}. ${say("way", { origin, target })}`,
        },
        html("b", {}, String(index + 1)),
        html("span", {}, label),
      );
      move.addEventListener("focus", () => move.matches(":focus-visible") && this.#onPoint(index));
      move.addEventListener("pointerenter", () => this.#onPoint(index));
      move.addEventListener("pointerleave", () => this.#onPoint(-1));
      move.addEventListener("blur", () => this.#onPoint(-1));
      return move;
    });
    this.#ask(moves.length > 2 ? "many" : "move", this.#options, buttons);
  }

  /**
   * Lets the die tumble.
   * @param {number} pace
   */
  async tumble(pace) {
    if (!isLively()) return pause(TUMBLE * pace);
    const keyframes = SHAKES.map((transform) => ({ transform, easing: "ease-in-out" }));
    play(this.#tray, keyframes, TUMBLE * pace);
    for (const face of TUMBLING_FACES) {
      fill(this.#tray, die(face));
      await pause((TUMBLE * pace) / TUMBLING_FACES.length);
    }
  }

  /**
   * Acts on a key, and returns whether it meant something.
   * @param {string} key
   */
  press(key) {
    const buttons = this.#buttons;
    if (!buttons.length) return false;
    const focused = buttons.findIndex((each) => each.matches(":focus"));
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
    const numbered = this.element.dataset.asks === "roll" ? undefined : buttons[Number(key) - 1];
    if (step) buttons[focused < 0 ? 0 : (focused + step + buttons.length) % buttons.length].focus();
    else if (numbered) numbered.click();
    else if (key === " ") {
      buttons[0].focus();
      if (buttons.length === 1) buttons[0].click();
    } else return false;
    return true;
  }

  /**
   * @param {string} command
   * @param {import("../dom.js").Attributes} attributes
   * @param {Element[]} children
   */
  #button(command, attributes, ...children) {
    const act = () => this.#host.act(command);
    return button({ ...attributes, "data-command": command }, act, ...children);
  }

  /**
   * @param {string} kind
   * @param {Element} place
   * @param {HTMLButtonElement[]} buttons
   */
  #ask(kind, place, buttons) {
    this.#buttons = buttons;
    this.element.dataset.asks = kind;
    fill(place, ...buttons);
    if (document.activeElement === this.element) buttons[0].focus({ preventScroll: true });
  }
}
