/** @file Stepping through the match so far. It only reads, and the match goes on meanwhile. */

import { getTable } from "./api.js";
import { button, fill, html, set } from "./dom.js";
import { icon } from "./icons.js";
import { pause } from "./motion.js";
import { say } from "./words.js";

/** @import { Table } from "./types.js" */

/**
 * @typedef {object} Viewer
 * @property {(table: Table) => Promise<void>} present Shows a position.
 * @property {() => void} onClose
 * @property {() => void} onSilence Hears that the service has not answered.
 * @property {(text: string) => void} tell
 */
/** @typedef {(wish: number) => Promise<boolean>} Step */

const REST = 450;
/** More than a finger gets ahead. A key that is held down would else run on long after. */
const MOST_STEPS = 12;

/** The replay's controls, and the position that they stand at. */
export class Replay {
  /** @type {Table | undefined} */
  #past;
  #length = 0;
  #moves = 0;
  #playing = false;
  /** Counts the guest's wishes, so that an answer to an earlier one is dropped. */
  #wish = 0;
  /** @type {Step[]} The step that is being taken, and those that wait for it. */
  #steps = [];
  /** Resolves once the screen has caught up. */
  #shown = Promise.resolve();
  #viewer;
  #slider = html("input", { type: "range", min: 0, "aria-label": say("replay") });
  #caption = html("p", { "aria-hidden": "true" });
  #playButton = button({ class: "square primary" }, () => this.#toggle());
  #backButton = button({ class: "back" }, () => this.#close());
  /** @type {Record<string, () => void>} */
  #keys = {
    Home: () => this.#seek(0),
    ArrowLeft: () => this.#step((wish) => this.#load(this.#earlier(), wish)),
    " ": () => this.#toggle(),
    ArrowRight: () => this.#step((wish) => this.#advance(wish)),
    End: () => this.#seek(this.#length),
    Escape: () => this.#close(),
  };

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    /** @type {(name: Parameters<typeof icon>[0], label: string, key: string) => Element} */
    const step = (name, label, key) =>
      button({ class: "square", "aria-label": label }, this.#keys[key], icon(name));
    this.#slider.addEventListener("input", () => this.#seek(this.#slider.valueAsNumber));
    /** The controls, which are hidden while the replay is closed. */
    this.element = html(
      "section",
      { class: "replay panel", "aria-label": say("replay"), hidden: true },
      html("div", { class: "scrubber" }, this.#slider, this.#caption),
      html(
        "div",
        { class: "steps" },
        step("first", say("first"), "Home"),
        step("earlier", say("earlier"), "ArrowLeft"),
        this.#playButton,
        step("later", say("later"), "ArrowRight"),
        step("last", say("last"), "End"),
      ),
      this.#backButton,
    );
  }

  /** Whether the replay is shown instead of the present. */
  get isOpen() {
    return !this.element.hidden;
  }

  /**
   * Opens the replay at a position.
   * @param {number} position
   */
  open(position) {
    this.element.hidden = false;
    this.#seek(position);
    this.#playButton.focus({ preventScroll: true });
    scrollTo(0, 0);
    this.element.parentElement?.scrollTo(0, 0);
  }

  /**
   * Keeps up with the match: its length, and whether it waits for this guest.
   * @param {Table} table
   */
  follow(table) {
    const wanted = table.choices.length > 0;
    this.#length = table.length;
    this.#moves = table.page.moveNumber ?? table.length;
    this.#backButton.textContent = wanted ? say("backToTurn") : say("backToMatch");
    this.#backButton.classList.toggle("primary", wanted);
    this.#showPosition();
    // The host has taken back what is on screen.
    if (this.isOpen && this.#position > this.#length) this.#seek(this.#length);
  }

  /**
   * Acts on a key, and returns whether it meant something.
   * @param {string} key
   */
  press(key) {
    this.#keys[key]?.();
    return key in this.#keys;
  }

  /** Stops playing, and drops every answer that is still on its way. */
  stop() {
    this.#newWish();
  }

  get #position() {
    return this.#past?.position ?? 0;
  }

  #earlier() {
    return this.#past?.page.lines.find((line) => line.position < this.#position)?.position ?? 0;
  }

  #close() {
    this.stop();
    this.element.hidden = true;
    this.#viewer.onClose();
  }

  #newWish(playing = false) {
    this.#playing = playing;
    this.#steps = [];
    set(this.#playButton, { "aria-label": playing ? say("pause") : say("play") });
    fill(this.#playButton, icon(playing ? "pause" : "play"));
    return ++this.#wish;
  }

  async #toggle() {
    const wish = this.#newWish(!this.#playing);
    if (!this.#playing) return;
    if (this.#position === this.#length) await this.#load(0, wish);
    while (wish === this.#wish && (await this.#advance(wish))) {
      await this.#shown;
      await pause(REST);
    }
    if (wish === this.#wish) this.stop();
  }

  /**
   * Goes on to the end of the next line of the move list, and returns whether it could.
   * @param {number} wish
   */
  async #advance(wish) {
    while (this.#position < this.#length && (await this.#load(this.#position + 1, wish))) {
      if (this.#past?.page.lines[0]?.position === this.#position) return true;
    }
    return false;
  }

  /** @param {number} position */
  #seek(position) {
    this.stop();
    this.#step((wish) => this.#load(position, wish));
  }

  /**
   * Takes a step after those that wait, because only they can tell where it starts.
   * @param {Step} step
   */
  async #step(step) {
    if (this.#playing) this.stop();
    const [steps, wish] = [this.#steps, this.#wish];
    if (steps.length < MOST_STEPS) steps.push(step);
    if (steps.length > 1) return;
    while (steps.length && wish === this.#wish) {
      await steps[0](wish);
      steps.shift();
    }
  }

  /**
   * Has a position shown, and returns whether it has come and is still wished for.
   * @param {number} position
   * @param {number} wish
   */
  async #load(position, wish) {
    const { status, body } = await getTable(position);
    if (wish !== this.#wish) return false;
    if (status === 200) {
      this.#past = body;
      this.#shown = this.#viewer.present(body);
    } else {
      this.stop();
      if (body?.message) this.#viewer.tell(body.message);
      else this.#viewer.onSilence();
    }
    this.#showPosition();
    return status === 200;
  }

  #showPosition() {
    const [position, length] = [this.#position, this.#length];
    const move = this.#past?.page.moveNumber ?? position;
    const spoken = say("position", { position: move, length: this.#moves });
    set(this.#slider, { max: length, "aria-valuetext": spoken });
    this.#slider.valueAsNumber = position;
    this.#slider.style.setProperty("--share", `${(100 * position) / (length || 1)}%`);
    this.#caption.textContent = `${move} / ${this.#moves}`;
  }
}
