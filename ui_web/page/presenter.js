/** @file Shows tables one after the other, each with the step that led to it. */

/** @import { Frame } from "./frame.js" */
/** @import { Screen, Table } from "./types.js" */
/** @typedef {{table: Table, live: boolean}} Showing */

/** Further behind than this, nobody wants to see how it came about. */
const LONGEST_BACKLOG = 8;
/** In the replay, quick taps want to get somewhere, so only the last move is played out. */
const LONGEST_REPLAY_BACKLOG = 1;

/** The queue between tables that arrive at any time and animations that take theirs. */
export class Presenter {
  /** @type {Showing[]} */
  #queue = [];
  /** @type {Showing | undefined} */
  #shown;
  /** @type {Promise<void> | undefined} */
  #running;
  #frame;
  #screen;

  /**
   * @param {Frame} frame
   * @param {Screen} screen
   */
  constructor(frame, screen) {
    this.#frame = frame;
    this.#screen = screen;
  }

  /** Whether every table has been shown. */
  get isIdle() {
    return this.#running === undefined;
  }

  /**
   * Shows a table after those that wait, and resolves once none is left.
   * @param {Table} table
   * @param {boolean} live False for a position of the replay.
   */
  present(table, live) {
    this.#queue = [...this.#queue.filter((waiting) => waiting.live === live), { table, live }];
    this.#running ??= Promise.resolve().then(() => this.#run());
    return this.#running;
  }

  async #run() {
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        const pace = this.#paceFor(next);
        if (pace) await this.#screen.animate(next.table, pace, next.live);
        this.#screen.show(next.table, next.live);
        this.#frame.show(next.table, next.live);
        this.#shown = next;
      }
    } finally {
      this.#running = undefined;
    }
  }

  /**
   * Returns what multiplies the time of a table's step: less to catch up, and 0 to skip it.
   * @param {Showing} next
   */
  #paceFor({ table, live }) {
    const [shown, backlog] = [this.#shown, this.#queue.length];
    const longest = live ? LONGEST_BACKLOG : LONGEST_REPLAY_BACKLOG;
    if (shown?.live !== live || document.hidden || backlog > longest) return 0;
    const steps = table.position - shown.table.position;
    return steps === 1 || (live && steps > 1) ? 2 / (2 + backlog) : 0;
  }
}
