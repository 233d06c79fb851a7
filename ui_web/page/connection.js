/** @file Keeps in touch with the service, and passes each table on once and in order. */

import { getTable, meansGone, openStream } from "./api.js";

/** @import { Table } from "./types.js" */
/** @typedef {"connected" | "offline" | "gone"} Link */

const LONGEST_GREETING = 5000;
/** Two heartbeats and a little. A phone that has slept keeps dead connections open. */
const LONGEST_SILENCE = 8000;
const RETRIES = [300, 1000, 2000, 3000];

/** The stream of one link. It opens again, with a full table, whenever there is doubt. */
export class Connection {
  /** @type {EventSource | undefined} */
  #stream;
  /** @type {Table | undefined} */
  #latest;
  /** @type {Link | undefined} */
  #link;
  #failures = 0;
  #timer = 0;
  #onTable;
  #onLink;
  #onPing;

  /**
   * @param {(table: Table) => void} onTable
   * @param {(link: Link, cause?: string) => void} onLink
   * @param {(absent: boolean) => void} onPing Hears whether the one in turn is absent.
   */
  constructor(onTable, onLink, onPing) {
    this.#onPing = onPing;
    this.#onTable = onTable;
    this.#onLink = onLink;
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.#lose());
    addEventListener("pageshow", (event) => event.persisted && this.open());
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
  }

  /** Opens the stream anew. */
  open() {
    if (this.#link === "gone") return;
    this.#stream?.close();
    const [stream, known] = [openStream(), this.#latest];
    this.#stream = stream;
    this.#expectWithin(LONGEST_GREETING);
    stream.addEventListener("error", () => this.#lose());
    stream.addEventListener("gone", () => this.end());
    stream.addEventListener("ping", ({ data }) => {
      this.#expectWithin(LONGEST_SILENCE);
      this.#onPing(JSON.parse(data).absent);
    });
    stream.addEventListener("message", ({ data }) => {
      this.#failures = 0;
      this.#expectWithin(LONGEST_SILENCE);
      // What a new stream says first is the truth, even if the host has gone back to a backup.
      this.take(JSON.parse(data), this.#latest === known);
      this.#report("connected");
    });
  }

  /**
   * Passes a table on, unless it is known or has been overtaken.
   * @param {Table} table
   */
  take(table, evenIfOlder = false) {
    const latest = this.#latest;
    if (latest && table.version < latest.version && !evenIfOlder) return;
    this.#latest = table;
    if (JSON.stringify(table) !== JSON.stringify(latest)) this.#onTable(table);
  }

  /** Counts as out of touch until a new stream speaks, because a request has had no answer. */
  doubt() {
    if (!this.#isOffline) this.#lose();
  }

  /** Gives up for good, because the link has been revoked. */
  end() {
    this.#stream?.close();
    clearTimeout(this.#timer);
    this.#report("gone");
  }

  get #isOffline() {
    return this.#link === "offline";
  }

  async #lose() {
    if (this.#link === "gone") return;
    this.#stream?.close();
    this.#report("offline");
    this.#after(RETRIES[Math.min(this.#failures++, RETRIES.length - 1)], () => this.open());
    // A stream does not say why it has failed.
    const { status, body } = await getTable();
    if (meansGone(status)) this.end();
    else if (status === 200) this.take(body);
    else if (body?.message && this.#isOffline) this.#onLink("offline", body.message);
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    this.#after(milliseconds, () => this.#lose());
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  /** @param {Link} link */
  #report(link) {
    if (link === this.#link) return;
    this.#link = link;
    this.#onLink(link);
  }
}
