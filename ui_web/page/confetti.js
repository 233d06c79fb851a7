/** @file A shower of confetti. */

import { html } from "./dom.js";
import { isLively, play } from "./motion.js";

const COLOURS = ["yellow", "green", "red", "blue", "purple"];
const SCRAPS = 70;

/** Lets confetti fall over the whole page, unless the guest wants less motion. */
export function confetti() {
  if (!isLively()) return;
  const scraps = Array.from({ length: SCRAPS }, (_scrap, index) =>
    html("i", { "data-colour": COLOURS[index % COLOURS.length] }),
  );
  const shower = html("div", { class: "confetti" }, ...scraps);
  document.body.append(shower);
  Promise.all(scraps.map(fall)).then(() => shower.remove());
}

/** @param {HTMLElement} scrap */
function fall(scrap) {
  /** @type {(least: number, most: number) => number} */
  const any = (least, most) => least + Math.random() * (most - least);
  const [x, axis] = [any(0, 100), `${any(0, 1)}, ${any(0, 1)}, 1`];
  /** @type {(across: number, down: number, turns: number) => Keyframe} */
  const at = (across, down, turns) => ({
    transform: `translate(${across}vw, ${down}vh) rotate3d(${axis}, ${turns}turn)`,
  });
  return play(
    scrap,
    [at(x, any(-60, 0), 0), at(x + any(-12, 12), 110, any(2, 5))],
    any(2400, 4200),
  );
}
