/** @file A small synthesiser, and what the games sound like. */

/**
 * A tone that is struck and fades. `glide` multiplies its pitch by the end.
 * @typedef {[start: number, seconds: number, hertz: number, loudness: number, glide?: number]} Note
 */

const SETTING = "spielkiste.muted";

/** @type {(step: number, ring: number, loudness: number, ...pitches: number[]) => Note[]} */
const melody = (step, ring, loudness, ...pitches) =>
  pitches.map((hertz, index) => [index * step, ring, hertz, loudness]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  die: [
    [0, 0.05, 900, 0.4, 0.7],
    [0.08, 0.05, 1250, 0.3, 0.7],
    [0.19, 0.05, 780, 0.34, 0.7],
    [0.3, 0.05, 1050, 0.2, 0.7],
  ],
  hop: [[0, 0.08, 520, 0.45, 0.55]],
  capture: [[0, 0.5, 880, 0.45, 0.2]],
  goal: melody(0.09, 0.3, 0.35, 659, 988),
  noMove: melody(0.11, 0.18, 0.25, 294, 233),
  yourTurn: melody(0.1, 0.3, 0.25, 660, 880),
  hit: melody(0.07, 0.18, 0.35, 784, 1175),
  miss: [[0, 0.3, 196, 0.5, 0.8]],
  won: [...melody(0.13, 0.3, 0.3, 523, 659, 784, 1047, 784), [0.68, 1, 1047, 0.3]],
  lost: melody(0.26, 0.55, 0.35, 392, 370, 349, 262),
};

/** @type {AudioContext | undefined} */
let context;
let muted = withStorage((storage) => storage.getItem(SETTING)) === "true";

/** Lets the page make sound. Browsers allow that only from a tap or a key. */
export function wakeSound() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

/** Whether the guest has switched the sound off. */
export function isMuted() {
  return muted;
}

/**
 * Switches the sound off or on, for the next visit too.
 * @param {boolean} off
 */
export function mute(off) {
  muted = off;
  withStorage((storage) => storage.setItem(SETTING, String(off)));
}

/**
 * Plays a sound.
 * @param {keyof typeof SOUNDS} name
 */
export function sound(name) {
  if (muted || context?.state !== "running") return;
  for (const note of SOUNDS[name]) strike(context, note);
}

/**
 * @param {AudioContext} audio
 * @param {Note} note
 */
function strike(audio, [delay, seconds, hertz, loudness, glide = 1]) {
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + seconds];
  const tone = new OscillatorNode(audio, { type: "triangle" });
  const envelope = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * glide, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + 0.003)
    .exponentialRampToValueAtTime(0.002, end);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    // A browser that blocks cookies refuses this too; the setting then lasts for one visit.
    return undefined;
  }
}
