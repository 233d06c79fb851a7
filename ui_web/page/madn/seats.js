/** @file The list of players. For a screen reader it also says where every piece stands. */

import { html, spoken } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { badge, homeDots } from "./art.js";

/**
 * Returns an item for each seat.
 * @param {import("../types.js").Plan} plan
 * @param {import("../types.js").MadnTable} table
 */
export function seatItems(plan, { seat: own, view, page }) {
  return page.seats.map(({ colour, name, computer, partner, place, home }) => {
    const squares = view.pieces[colour].map((position) => plan.squares[position]).join(", ");
    const mate = page.seats.find((other) => other.colour === partner);
    const facts = [
      plan.homes[colour].name !== name && plan.homes[colour].name,
      colour === own && say("you"),
      computer,
      mate && say("partner", { name: mate.name }),
    ].filter(Boolean);
    return html(
      "li",
      {
        class: colour === own && "own",
        "data-colour": colour,
        "aria-current": colour === view.turn,
      },
      badge(colour),
      html("bdi", { class: "name" }, place ? `${place}. ${name}` : name),
      spoken(`${facts.join(", ")}. ${say("pieces", { squares })}`),
      computer === null ? colour === own && you() : icon("computer"),
      homeDots(home, view.pieces[colour].length),
    );
  });
}

function you() {
  return html("small", { class: "you", "aria-hidden": "true" }, say("you"));
}
