/** @file The guest's language, and the page's words in it. They are in `ui_web/games/words.py`. */

/** Each language by its own name. */
export const LANGUAGES = { de: "Deutsch", en: "English" };

/** The language that the link asks for, or else the browser's favourite among ours. */
export const language =
  [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en";

/** @type {Record<string, string>} */
let words = {};

/**
 * Takes the words that the service has sent.
 * @param {Record<string, string>} texts
 */
export function learn(texts) {
  words = texts;
  document.documentElement.lang = language;
}

/**
 * Returns a text with its fields filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [fields]
 */
export function say(key, fields = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_field, name) => String(fields[name]));
}

/**
 * Opens the page again in another language. The link keeps it, and so does the next match.
 * @param {string} code
 */
export function switchTo(code) {
  location.replace(`?lang=${code}`);
}
