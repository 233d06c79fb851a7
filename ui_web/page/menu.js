/** @file The dialog with the language, the sound, and how to play. */

import { button, html, set } from "./dom.js";
import { icon } from "./icons.js";
import { isMuted, mute, sound } from "./sound.js";
import { LANGUAGES, language, say, switchTo } from "./words.js";

/** @typedef {{label: string, lang?: string, chosen: boolean, choose: () => void}} Option */

/**
 * Opens the menu.
 * @param {string} title
 * @param {import("./types.js").Help} help
 */
export function openMenu(title, help) {
  const close = button(
    { class: "square", "aria-label": say("close") },
    () => dialog.close(),
    icon("close"),
  );
  const languages = Object.entries(LANGUAGES).map(([lang, label]) => ({
    label,
    lang,
    chosen: lang === language,
    choose: () => switchTo(lang),
  }));
  const sounds = [false, true].map((off) => ({
    label: off ? say("off") : say("on"),
    chosen: off === isMuted(),
    choose: () => {
      mute(off);
      sound("goal");
    },
  }));
  const sections = help.flatMap(([heading, paragraphs]) => [
    html("h3", {}, heading),
    ...paragraphs.map((paragraph) => html("p", {}, paragraph)),
  ]);
  const dialog = html(
    "dialog",
    { class: "menu", "aria-label": say("menu") },
    html("div", { class: "heading" }, html("h2", {}, title), close),
    html(
      "div",
      { class: "content" },
      setting(say("language"), languages),
      setting(say("sound"), sounds),
      ...sections,
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Its children fill it, so a tap on the dialog itself is one on its backdrop.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} name
 * @param {Option[]} options
 */
function setting(name, options) {
  /** @type {HTMLButtonElement[]} */
  const buttons = options.map(({ label, lang, chosen, choose }, own) => {
    const onPress = () => {
      for (const [index, each] of buttons.entries())
        set(each, { "aria-pressed": `${index === own}` });
      choose();
    };
    return button({ lang, "aria-pressed": String(chosen) }, onPress, label);
  });
  const caption = html("span", { "aria-hidden": "true" }, name);
  return html("div", { class: "setting", role: "group", "aria-label": name }, caption, ...buttons);
}
