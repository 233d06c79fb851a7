/** @file MÄDN on the page: it puts the board, the seats, the card and the ending together. */

import { confetti } from "../confetti.js";
import { fill, html, set } from "../dom.js";
import { icon } from "../icons.js";
import { pause } from "../motion.js";
import { sound } from "../sound.js";
import { say } from "../words.js";
import { badge, die } from "./art.js";
import { Board } from "./board.js";
import { Card } from "./card.js";
import { aftermath, podium } from "./ending.js";
import { seatItems } from "./seats.js";
import { meaningOf } from "./spots.js";

/** @import { Ending, Help, Host, Kit, Line, MadnTable, Point } from "../types.js" */
/** @import { Prompt, RollStep, Screen } from "../types.js" */

const LAPSE = 900;
/** The others may play on for the places, but not before the winner has been cheered. */
const CHEERING = 3500;
const SILENCE = { detail: "", note: "" };

/** @implements {Screen<MadnTable>} */
export class MadnScreen {
  /** @type {Board | undefined} */
  #board;
  /** @type {MadnTable | undefined} The table on screen, while it is the present one and at rest. */
  #present;
  /** @type {MadnTable | undefined} */
  #shown;
  /** @type {string | null | undefined} */
  #inTurn;
  #surface = html("div", { class: "surface" });
  #podium = html("section", { class: "podium", hidden: true });
  #seats = html("ul", { class: "seats", "aria-label": say("players") });
  #aftermath = html("div", { class: "aftermath", hidden: true });
  #card;
  #kit;
  #host;

  /**
   * @param {Kit} kit
   * @param {Host} host
   */
  constructor(kit, host) {
    this.#kit = kit.madn;
    this.#host = host;
    this.#card = new Card(host, (index) => this.#board?.highlight(index));
    this.stage = [this.#surface, this.#podium];
    this.side = [this.#seats, this.#card.element, this.#aftermath];
  }

  /**
   * @param {MadnTable} table
   * @param {boolean} live
   */
  show(table, live) {
    const { view, page } = table;
    const board = this.#boardFor(table);
    const finished = live && view.over ? page.ending : null;
    if (!this.#shown && table.seat && !view.over) {
      this.#host.tell(say("yourColour", { colour: board.plan.homes[table.seat].name }));
    }
    this.#present = live ? table : undefined;
    this.#shown = table;
    board.seat(page.seats);
    board.light(view.turn, view.die);
    board.place(view.pieces);
    board.offer(view.moves_for ?? "", page.moves ?? []);
    fill(set(this.#seats, { "data-count": page.seats.length }), ...seatItems(board.plan, table));
    this.#showCard(table);
    if (page.rolls) this.#card.offerRolls(page.rolls);
    if (page.moves) this.#card.offerMoves(page.moves, board.plan.squares);
    this.#showPodium(live ? page.ending : null);
    fill(this.#aftermath, ...(finished ? aftermath(finished, page.seats, this.#host) : []));
    this.#aftermath.hidden = !finished;
    this.#seats.hidden = this.#card.element.hidden = !live || view.over;
    if (!live) return;
    if (table.choices.length && view.turn !== this.#inTurn) sound("yourTurn");
    this.#inTurn = view.turn;
  }

  /**
   * @param {MadnTable} table
   * @param {number} pace
   * @param {boolean} live
   */
  async animate(table, pace, live) {
    const { step, ending } = table.page;
    const [board, before] = [this.#boardFor(table), this.#shown ?? table];
    this.#present = undefined;
    this.#showPodium(null);
    board.offer("", []);
    // The guest has done what the card asked for.
    if (before.page.rolls) this.#showCard(before, SILENCE);
    if (before.page.moves) this.#showCard(before, { ...before.page.prompt, note: "" });
    if (step?.kind === "roll") {
      board.place(table.view.pieces);
      await this.#roll(board, before, step, pace);
    } else if (step) {
      await board.travel(step, table.view.pieces, pace);
    }
    if (!live || !ending?.won) return;
    this.#showPodium(ending);
    sound("won");
    confetti();
    if (!table.view.over) await pause(CHEERING * pace);
  }

  /** @param {string} key */
  press(key) {
    return this.#card.press(key);
  }

  /** @param {MadnTable} table */
  emblem({ view, page }) {
    const winners = page.ending?.won ? page.ending.places[0].colours : [];
    return (view.turn ? [view.turn] : winners).map(badge);
  }

  /** @param {Line} line */
  token({ actor, token }) {
    return [badge(actor), die(Number(token))];
  }

  /** @param {MadnTable} table */
  summary({ choices, view, page }) {
    if (view.over) return page.headline;
    return choices.length ? `${page.headline}. ${page.prompt.detail} ${page.prompt.note}` : "";
  }

  /**
   * @param {MadnTable} table
   * @returns {Help}
   */
  help({ page }) {
    const { rules, help } = this.#kit;
    const inForce = page.rules.map((name) => (name in rules ? `${name}: ${rules[name]}` : name));
    return inForce.length ? [[say("houseRules"), inForce], ...help] : help;
  }

  /** @param {MadnTable} table */
  #boardFor({ page }) {
    if (!this.#board) {
      this.#board = new Board(this.#kit.boards[page.board], (point) => this.#tap(point));
      this.#surface.append(this.#board.element);
    }
    return this.#board;
  }

  /**
   * @param {Board} board
   * @param {MadnTable} before
   * @param {RollStep} roll
   * @param {number} pace
   */
  async #roll(board, before, { colour, face, opening, lapse }, pace) {
    board.light(colour, null);
    sound("die");
    await this.#card.tumble(pace);
    if (!lapse) return;
    board.light(colour, face);
    this.#showCard(before, lapse, face);
    if (!opening) sound("noMove");
    await pause(LAPSE * pace);
  }

  /**
   * Shows a table's card with nothing to press.
   * @param {MadnTable} table
   * @param {Prompt} prompt
   * @param {number | null} face
   */
  #showCard({ seat, view, page }, prompt = page.prompt, face = view.die) {
    const [latest] = page.lines;
    const standIn = page.seats.some(({ colour, computer }) => colour === seat && computer !== null);
    const aside = standIn
      ? html("p", {}, icon("computer"), html("span", {}, say("computerSeat")))
      : latest &&
        html(
          "p",
          { class: "latest", "aria-hidden": "true" },
          ...this.token(latest),
          html("span", {}, latest.text),
        );
    this.#card.show(view.turn, prompt, face, aside);
  }

  /** @param {Ending | null} ending */
  #showPodium(ending) {
    this.#podium.hidden = !ending;
    this.#surface.classList.toggle("covered", ending !== null);
    fill(this.#podium, ...(ending ? podium(ending) : []));
  }

  /** @param {Point} point */
  #tap(point) {
    if (!this.#present || !this.#board) return;
    const meaning = meaningOf(this.#board.plan, this.#present, point);
    if ("command" in meaning) this.#host.act(meaning.command);
    else this.#host.tell(this.#present.seat === null ? say("watching") : meaning.reason);
  }
}
