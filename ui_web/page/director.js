/** @file Decides what is shown and what is sent. Nothing is shown before it is stored. */

import { meansGone, moveOn, postCommand } from "./api.js";
import { Connection } from "./connection.js";
import { Frame, showCover } from "./frame.js";
import { Presenter } from "./presenter.js";
import { Replay } from "./replay.js";
import { sound } from "./sound.js";
import { say } from "./words.js";

/** @import { Link } from "./connection.js" */
/** @import { Host, Screen, Table } from "./types.js" */
/** @typedef {{screen: Screen, frame: Frame, presenter: Presenter, replay: Replay}} Parts */

/** Long enough to read why a move is forced. */
const FORCED_DELAY = 750;

/**
 * Returns what a table needs said about it, if anything.
 * @param {Table} table
 * @param {Table | undefined} before
 */
function noteOn(table, before) {
  if (!before) return table.seat === null && !table.view.over ? say("watching") : "";
  return table.position < before.position ? say("takenBack") : "";
}

/**
 * Returns why the page is probably out of touch. A host who leaves a finished match stops serving.
 * @param {Table | undefined} table
 */
function likelyCause(table) {
  return table?.view.over ? say("hostLeft") : say("offlineDetail");
}

/** One guest's visit to one match. */
export class Director {
  /** @type {Parts | undefined} */
  #parts;
  /** @type {Table | undefined} */
  #table;
  /** @type {number | undefined} */
  #forcedVersion;
  #forcedTimer = 0;
  #sending = false;
  /** @type {string[]} */
  #queued = [];
  #createScreen;
  #connection = new Connection(
    (table) => this.#receive(table),
    (link, cause) => this.#linkChanged(link, cause),
    (absent) => this.#parts?.frame.showAbsence(absent && this.#isReady),
  );

  /** @param {(table: Table, host: Host) => Screen} createScreen */
  constructor(createScreen) {
    this.#createScreen = createScreen;
    this.#connection.open();
  }

  /**
   * Acts on a key, and returns whether it meant something.
   * @param {string} key
   */
  press(key) {
    if (!this.#parts) return false;
    const { replay, screen } = this.#parts;
    return replay.isOpen ? replay.press(key) : screen.press(key);
  }

  /** @param {Table} table */
  #receive(table) {
    const before = this.#table;
    this.#table = table;
    this.#parts ??= this.#build(table);
    this.#parts.frame.tell(noteOn(table, before));
    this.#parts.replay.follow(table);
    if (table.next || !this.#parts.replay.isOpen) this.#showPresent();
    else if (table.choices.length && !before?.choices.length) sound("yourTurn");
  }

  /** @param {Link} link */
  #linkChanged(link, cause = likelyCause(this.#table)) {
    document.body.dataset.link = link;
    if (link !== "connected") this.#queued = [];
    if (link === "gone") {
      this.#parts?.replay.stop();
      this.#parts = undefined;
      showCover(say("gone"), say("goneDetail"));
    } else if (this.#parts) {
      this.#parts.frame.showLink(link === "connected", cause);
      if (link === "connected") this.#forcedVersion = undefined;
      this.#settle();
    } else {
      showCover(say("offline"), cause);
    }
  }

  /**
   * @param {Table} table
   * @returns {Parts}
   */
  #build(table) {
    /** @type {Host} */
    const host = {
      act: (command) => this.#send(command),
      queue: (command) => (this.#isReady ? this.#send(command) : this.#queued.push(command)),
      tell: (text) => frame.tell(text),
      replay: (position) => replay.open(position),
    };
    const screen = this.#createScreen(table, host);
    /** @type {Replay} */
    const replay = new Replay({
      present: (past) => presenter.present(past, false),
      onClose: () => this.#showPresent(),
      onSilence: () => this.#connection.doubt(),
      tell: host.tell,
    });
    const frame = new Frame(table, screen, replay.element, host);
    const presenter = new Presenter(frame, screen);
    return { screen, frame, presenter, replay };
  }

  async #showPresent() {
    const table = this.#table;
    if (!table) return;
    this.#markReady(false);
    await this.#parts?.presenter.present(table, true);
    if (table.next) moveOn(table.next);
    else this.#settle();
  }

  /** Whether the present position is on screen and at rest, so that input can mean it. */
  get #isReady() {
    if (!this.#parts || this.#sending) return false;
    return this.#parts.presenter.isIdle && !this.#parts.replay.isOpen;
  }

  /** Takes input again, and plays a forced move: only once, or a full disk would make a loop. */
  #settle() {
    this.#markReady(this.#isReady);
    if (this.#isReady && this.#queued.length) {
      const [next, ...rest] = this.#queued.filter((one) => this.#table?.choices.includes(one));
      this.#queued = rest;
      if (next) this.#send(next);
    }
    const [forced, version] = [this.#table?.page.forced, this.#table?.version];
    if (!this.#isReady || !forced || version === this.#forcedVersion) return;
    this.#forcedTimer = setTimeout(() => this.#send(forced, true), FORCED_DELAY);
  }

  /** @param {boolean} ready */
  #markReady(ready) {
    clearTimeout(this.#forcedTimer);
    document.body.dataset.ready = String(ready);
  }

  /** @param {string} command */
  async #send(command, byItself = false) {
    const [table, frame] = [this.#table, this.#parts?.frame];
    if (!table || !frame || !this.#isReady) return;
    if (command === table.page.forced) this.#forcedVersion = table.version;
    this.#sending = true;
    this.#markReady(false);
    frame.tell("");
    const { status, body } = await postCommand(table.version, command);
    this.#sending = false;
    if (status === 200) {
      this.#connection.take(body);
    } else if (meansGone(status)) {
      this.#connection.end();
    } else if (status === 409) {
      this.#connection.take(body.table);
      if (!byItself) frame.tell(say("movedOn"));
    } else if (status === 0) {
      // The move may have been stored all the same, and only a fresh table can tell.
      if (this.#table?.version === table.version) frame.warn(say("notConfirmed"));
      this.#connection.open();
    } else if (status >= 500) {
      frame.warn(`${say("notStored")} ${body.message}`);
    } else {
      frame.tell(body.message);
    }
    this.#settle();
  }
}
