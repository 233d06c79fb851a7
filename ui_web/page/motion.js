/** @file Timing, and the guest's wish for less motion. */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether things may jump, shake and fly about. */
export function isLively() {
  return !calm.matches;
}

/**
 * Resolves after a while.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Plays keyframes, and resolves at their end. A timer decides when that is: a page that goes out of
 * sight draws no frames, and the match must not wait for them.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 */
export async function play(element, keyframes, duration) {
  const animation = element.animate(keyframes, { duration, fill: "forwards" });
  await pause(duration);
  animation.cancel();
}
