/** @file The end of a match: the podium, the moments to watch again, and the figures. */

import { button, html, picture, svg } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { badge, pawn } from "./art.js";

/** @import { Ending, Host, Seat } from "../types.js" */

const CROWN = "M-14-52-19-72-8-63 0-77 8-63 19-72 14-52Q0-56-14-52Z";

/**
 * Returns the podium's headline and its steps.
 * @param {Ending} ending
 */
export function podium({ headline, won, places }) {
  const steps = places.map(({ colours, name, note }, index) => {
    const crowned = won && index === 0;
    const pawns = colours.map((colour) =>
      picture(
        "",
        "-42 -80 84 122",
        pawn(colour),
        crowned && svg("path", { class: "crown", d: CROWN }),
      ),
    );
    const step = html(
      "li",
      { class: crowned && "winner" },
      html("div", { class: "pawns" }, ...pawns),
      html(
        "div",
        { class: "block" },
        html("b", { class: "medal" }, String(index + 1)),
        html("bdi", {}, name),
        html("small", {}, note),
      ),
    );
    step.style.setProperty("--rank", String(index / (places.length - 1)));
    return step;
  });
  const list = html("ol", { "aria-label": say("ranking"), "data-count": places.length }, ...steps);
  return [html("h2", {}, headline), list];
}

/**
 * Returns the panels beside the podium of a match that is over.
 * @param {Ending} ending
 * @param {Seat[]} seats
 * @param {Host} host
 */
export function aftermath(ending, seats, host) {
  const moments = ending.moments.map(({ position, kind, headline, detail }) => {
    const words = [html("em", {}, kind), html("strong", {}, headline), html("small", {}, detail)];
    const watch = () => host.replay(position);
    return button({ class: "moment" }, watch, html("span", {}, ...words), icon("play"));
  });
  return [
    moments.length > 0 &&
      html("section", { class: "moments", "aria-label": say("moments") }, ...moments),
    html("div", { class: "panel" }, figures(ending, seats)),
  ];
}

/**
 * @param {Ending} ending
 * @param {Seat[]} seats
 */
function figures({ places, figures: counts }, seats) {
  const captions = [say("sixes"), say("captures"), say("sentBack")];
  const most = captions.map((_caption, at) =>
    Math.max(...Object.values(counts).map((row) => row[at])),
  );
  const rows = places
    .flatMap(({ colours }) => seats.filter(({ colour }) => colours.includes(colour)))
    .map(({ colour, name }) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, badge(colour), html("bdi", {}, name)),
        ...counts[colour].map((count, at) =>
          html("td", { class: count > 0 && count === most[at] && "most" }, String(count)),
        ),
      ),
    );
  const head = html(
    "tr",
    {},
    html("td"),
    ...captions.map((text) => html("th", { scope: "col" }, text)),
  );
  const attributes = { class: "figures", "aria-label": say("figures") };
  return html("table", attributes, html("thead", {}, head), html("tbody", {}, ...rows));
}
