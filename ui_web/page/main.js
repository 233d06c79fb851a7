/** @file Starts the page: fetches its words, and hands the keys to the director. */

import { getKit } from "./api.js";
import { Director } from "./director.js";
import { HangmanScreen } from "./hangman/screen.js";
import { MadnScreen } from "./madn/screen.js";
import { pause } from "./motion.js";
import { wakeSound } from "./sound.js";
import { learn } from "./words.js";

/** @import { Kit } from "./types.js" */

const SCREENS = { madn: MadnScreen, hangman: HangmanScreen };
const RETRY = 2000;

/** @returns {Promise<Kit>} */
async function loadKit() {
  for (;;) {
    const { status, body } = await getKit();
    if (status === 200) return body;
    await pause(RETRY);
  }
}

/**
 * Whether a key is meant for the browser, a dialog, or the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isTaken({ key, ctrlKey, altKey, metaKey, target }) {
  if (ctrlKey || altKey || metaKey || !(target instanceof Element)) return true;
  if (target.closest("dialog")) return true;
  return (key === " " || key === "Enter") && target.closest("button") !== null;
}

loadKit().then((kit) => {
  learn(kit.words);
  const director = new Director((table, host) => new SCREENS[table.view.game](kit, host));
  addEventListener("click", wakeSound, { capture: true });
  addEventListener("keydown", (event) => {
    wakeSound();
    if (isTaken(event)) return;
    // Space rolls the die, so one that comes out of turn must not scroll the board away.
    if (event.key === " ") event.preventDefault();
    // A key that is held down may step through the replay, but must not play turn after turn.
    if (event.repeat && !event.key.startsWith("Arrow")) return;
    if (director.press(event.key)) event.preventDefault();
  });
});
