/** @file Hangman on the page: the figure, the word and the letters. */

import { confetti } from "../confetti.js";
import { button, fill, html, set } from "../dom.js";
import { icon } from "../icons.js";
import { sound } from "../sound.js";
import { say } from "../words.js";
import { balloons } from "./balloons.js";
import { figure } from "./figure.js";
import { spelled, word } from "./word.js";

/** @import { HangmanTable, Host, Key, Kit, Line, Screen } from "../types.js" */

/** @implements {Screen<HangmanTable>} */
export class HangmanScreen {
  /** @type {HangmanTable | undefined} */
  #table;
  #picture = html("div");
  #sheet = html("div", { class: "sheet panel" });
  #keyboard = html("div", { class: "keyboard", role: "group", "aria-label": say("letters") });
  #buttons;
  #hint;
  #kit;
  #host;

  /**
   * @param {Kit} kit
   * @param {Host} host
   */
  constructor(kit, host) {
    this.#kit = kit.hangman;
    this.#host = host;
    // They stay for the whole match, so that the focus does too.
    this.#buttons = this.#kit.keys.map((key) => button({}, () => this.#guess(key)));
    this.#hint = button(
      { class: "primary hint" },
      () => this.#askForHint(),
      icon("bulb"),
      this.#kit.hint.label,
    );
    this.stage = [html("div", { class: "picture" }, this.#picture, this.#hint), this.#sheet];
    this.side = [fill(this.#keyboard, ...this.#buttons)];
  }

  /**
   * @param {HangmanTable} table
   * @param {boolean} live
   */
  show(table, live) {
    const { view, page, choices } = table;
    const before = this.#table ?? table;
    this.#table = table;
    const dots = Array.from({ length: view.misses }, (_dot, index) =>
      html("i", { class: index < view.wrong && "missed" }),
    );
    const draw = page.balloons ? balloons : figure;
    fill(this.#picture, draw(view, view.wrong > before.view.wrong));
    const caption = html("p", { class: "caption" }, page.caption);
    const clue = page.clue && html("p", { class: "clue" }, this.#cased(page.clue));
    const slots = page.slots.map(({ glyph, kind }) => ({
      glyph: glyph && this.#cased(glyph),
      kind,
    }));
    fill(
      set(this.#sheet, { "data-won": view.won }),
      // At the end the caption announces the word, so the clue must not come between them.
      ...(view.over ? [clue, caption] : [caption, clue]),
      word(slots, before.page.slots),
      html(
        "p",
        { class: "misses" },
        page.misses,
        !page.balloons && html("span", { class: "dots" }, ...dots),
      ),
    );
    for (const [index, { letter, label, command }] of this.#kit.keys.entries()) {
      const [hit, offered] = [page.tried[letter], choices.includes(command)];
      const outcome = hit ? say("hit", { letter: label }) : say("miss", { letter: label });
      this.#buttons[index].textContent = this.#cased(label);
      set(this.#buttons[index], {
        class: letter in page.tried && (hit ? "hit" : "miss"),
        "aria-label": letter in page.tried && outcome,
        "aria-disabled": !offered,
        "data-command": offered && command,
      });
    }
    const { command } = this.#kit.hint;
    set(this.#hint, {
      hidden: !live || !page.hints || table.seat === null || view.over,
      "data-command": page.hints && choices.includes(command) && command,
    });
    this.#keyboard.hidden = !live;
  }

  /**
   * Only sounds the guess. The style sheet moves the rest, so the next letter need not wait.
   * @param {HangmanTable} table
   * @param {number} _pace
   * @param {boolean} live
   */
  async animate({ view }, _pace, live) {
    if (view.over) sound(view.won ? "won" : "lost");
    else sound(view.wrong > (this.#table?.view.wrong ?? 0) ? "miss" : "hit");
    if (view.won && live) confetti();
  }

  /** @param {string} typed */
  press(typed) {
    if (typed === "?" && this.#askForHint()) return true;
    const key = this.#kit.keys.find(({ letter }) => letter === typed.toLowerCase());
    if (key) this.#guess(key);
    return key !== undefined;
  }

  /** @param {HangmanTable} table */
  emblem({ seat, view }) {
    return view.won ? [icon("check")] : seat === null ? [icon("eye")] : [];
  }

  /** @param {Line} line */
  token({ token, marked }) {
    return [
      html(
        "b",
        { class: marked ? "letter miss" : "letter hit", "aria-hidden": "true" },
        this.#cased(token),
      ),
    ];
  }

  /** @param {HangmanTable} table */
  summary({ view, page }) {
    const opening = view.over ? page.headline : `${page.caption}.`;
    return [opening, view.clue && `${view.clue}.`, spelled(page.slots)].filter(Boolean).join(" ");
  }

  help() {
    return this.#kit.help;
  }

  /**
   * Returns a text with the capital ẞ, if the match is drawn in capitals.
   * @param {string} text
   */
  #cased(text) {
    return this.#table?.page.capitals ? text.replaceAll("ß", "ẞ") : text;
  }

  /** Returns whether a hint could be asked for. */
  #askForHint() {
    const { command } = this.#kit.hint;
    const offered = (this.#table?.page.hints && this.#table.choices.includes(command)) ?? false;
    if (offered) this.#host.act(command);
    return offered;
  }

  /** @param {Key} key */
  #guess({ letter, label, command }) {
    const table = this.#table;
    if (!table || table.view.over) return;
    if (table.choices.includes(command)) this.#host.queue(command);
    else if (table.seat === null) this.#host.tell(say("watching"));
    else if (letter in table.page.tried) this.#host.tell(say("alreadyTried", { letter: label }));
  }
}
