/** @file The word's slots. */

import { html } from "../dom.js";
import { say } from "../words.js";

/** @import { Slot } from "../types.js" */

const LONGEST_LINE = 14;

/**
 * Returns the word as a screen reader spells it.
 * @param {Slot[]} slots
 */
export function spelled(slots) {
  return say("word", { pattern: slots.map(({ glyph }) => glyph ?? say("blank")).join(", ") });
}

/**
 * Returns the slots, in lines that break after a space or a hyphen where they can.
 * @param {Slot[]} slots
 * @param {Slot[]} before The slots a guess ago; letters that have come since then pop up.
 */
export function word(slots, before) {
  const parts = [html("span")];
  for (const [index, { glyph, kind }] of slots.entries()) {
    const fresh = before[index]?.glyph === null && glyph !== null;
    parts[parts.length - 1].append(html("span", { class: fresh ? `${kind} fresh` : kind }, glyph));
    if (glyph === " " || glyph === "-") parts.push(html("span"));
  }
  const element = html(
    "div",
    { class: "word", role: "img", "aria-label": spelled(slots) },
    ...parts,
  );
  const longest = Math.max(...parts.map((part) => part.childElementCount));
  const even = longest / Math.ceil(longest / LONGEST_LINE);
  const across = Math.max(even, Math.min(slots.length, LONGEST_LINE));
  const perLine = Math.ceil(longest > LONGEST_LINE ? even : across);
  element.style.setProperty("--across", String(perLine));
  for (const part of parts) {
    const lineStarts = [...part.children].filter((_slot, index) => index && index % perLine === 0);
    for (const slot of lineStarts) {
      if (slot.textContent !== " ") slot.before(html("i", { class: "goes-on" }, "›"));
    }
  }
  return element;
}
