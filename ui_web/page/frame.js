/** @file What every game has around it: the header, messages, the last moves, and announcements. */

import { button, fill, html, set, spoken } from "./dom.js";
import { icon } from "./icons.js";
import { openMenu } from "./menu.js";
import { say } from "./words.js";

/** @import { Host, Screen, Table } from "./types.js" */

const READING_TIME = 4000;
/** The one that the page began with: when a cover is needed, the service may be gone. */
const LOGO = document.querySelector(".cover img") ?? undefined;

/**
 * Replaces the whole page by a message.
 * @param {string} heading
 * @param {string} text
 */
export function showCover(heading, text) {
  LOGO?.classList.remove("waiting");
  const message = html("section", { role: "alert" }, html("h1", {}, heading), html("p", {}, text));
  fill(document.body, html("main", { class: "cover" }, LOGO, message));
  document.title = heading;
}

/** The page around a game's screen. */
export class Frame {
  #emblem = html("span", { class: "emblem" });
  #headline = html("h1");
  #link = html("span", { class: "link" });
  #outage = html("div", { class: "outage", role: "alert" });
  #message = html("p", { class: "message", role: "alert" });
  #absence = html("p", { class: "absence", "aria-live": "polite" });
  #announcer = html("p", { class: "spoken", role: "status" });
  #lines = html("ol", { class: "lines" });
  #aside = html("p", { class: "aside" });
  #messageTimer = 0;
  #screen;
  #replayButton;
  #table;

  /**
   * @param {Table} table
   * @param {Screen} screen
   * @param {Element} replayControls
   * @param {Host} host
   */
  constructor(table, screen, replayControls, host) {
    this.#table = table;
    this.#screen = screen;
    const menu = button(
      { class: "square quiet", "aria-label": say("menu"), "aria-haspopup": "dialog" },
      () => openMenu(this.#table.page.title, screen.help(this.#table)),
      icon("menu"),
    );
    this.#replayButton = button(
      { class: "open-replay" },
      () => host.replay(this.#table.view.over ? 0 : this.#table.length),
      icon("play"),
      say("replay"),
    );
    const history = html(
      "section",
      { class: "history panel", "aria-label": say("lastMoves") },
      html("div", { class: "heading" }, html("h2", {}, say("lastMoves")), this.#replayButton),
      this.#lines,
    );
    const status = html("div", { class: "status" }, this.#headline, this.#absence);
    const app = html(
      "main",
      { class: `app ${table.view.game}` },
      html("header", {}, this.#emblem, status, this.#link, menu),
      html("div", { class: "stage" }, ...screen.stage),
      html("div", { class: "alerts" }, this.#outage, this.#message),
      html("div", { class: "side" }, replayControls, ...screen.side, this.#aside, history),
      this.#announcer,
    );
    fill(document.body, app);
    this.showLink(document.body.dataset.link !== "offline");
  }

  /**
   * Shows a table's headline and last moves, and reads out what is new.
   * @param {Table} table
   * @param {boolean} live
   */
  show(table, live) {
    const { position, length, page } = table;
    const { headline, title, lines } = page;
    const since = live ? this.#table.position : position - 1;
    const news = lines.filter((line) => line.position > since).reverse();
    const told = news.map((line) => `${line.token}: ${line.text}.`);
    this.#table = table;
    this.#announcer.textContent = [...told, this.#screen.summary(table)].join(" ");
    this.#headline.textContent = live ? headline : say("replay");
    this.showAbsence(false);
    document.title = `${this.#headline.textContent} · ${title}`;
    fill(this.#emblem, ...(live ? this.#screen.emblem(table) : [icon("play")]));
    fill(this.#lines, ...lines.map((line) => this.#row(line)));
    if (!lines.length) fill(this.#lines, html("li", { class: "empty" }, say("noMoves")));
    this.#aside.textContent = table.view.over ? say("stayForMore") : say("watching");
    this.#aside.hidden = !live || !(table.view.over || table.seat === null);
    this.#replayButton.hidden = !live || length === 0;
    set(document.body, {
      "data-version": table.version,
      "data-position": position,
      "data-live": String(live),
      "data-over": String(table.view.over),
      "data-forced": table.page.forced,
    });
  }

  /**
   * Shows whether the page is in touch with the service.
   * @param {boolean} connected
   */
  showLink(connected, cause = say("offlineDetail")) {
    if (connected) {
      fill(this.#link, icon("check"), html("span", {}, say("connected")));
      fill(this.#outage);
      this.tell(this.#message.textContent ?? "");
    } else {
      this.showAbsence(false);
      fill(this.#link, icon("offline"), spoken(say("offline")));
      fill(this.#outage, html("strong", {}, say("offline")), " ", cause);
    }
  }

  /**
   * Shows whether the person whom the headline names has no screen before them.
   * @param {boolean} absent
   */
  showAbsence(absent) {
    const text = absent ? say("absent") : "";
    if (this.#absence.textContent !== text) this.#absence.textContent = text;
  }

  /**
   * Shows a message for a moment; an empty one takes the last away.
   * @param {string} text
   */
  tell(text) {
    this.warn(text);
    this.#message.classList.remove("warning");
    if (text) this.#messageTimer = setTimeout(() => this.tell(""), READING_TIME);
  }

  /**
   * Shows a message until the next one.
   * @param {string} text
   */
  warn(text) {
    clearTimeout(this.#messageTimer);
    this.#message.classList.add("warning");
    this.#message.textContent = text;
  }

  /** @param {import("./types.js").Line} line */
  #row(line) {
    const words = html("span", {}, spoken(`${line.token}: `), line.text);
    return html("li", { class: line.marked && "marked" }, ...this.#screen.token(line), words);
  }
}
