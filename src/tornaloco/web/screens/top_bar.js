import { h } from "../dom.js";
import { t } from "../language.js";
import { prefs } from "../prefs.js";
import { navigate } from "../routes.js";
import { attempt, button } from "./controls.js";

export const openTutorial = attempt(async () => (await import("../learn/tutorial.js")).openTutorial());
export const openRules = attempt(async () => (await import("../learn/rules.js")).openRules());
export const openKeyMap = attempt(async () => (await import("../learn/keymap.js")).openKeyMap());
export const openSettings = attempt(async () => (await import("./settings.js")).openSettings());

/** The attributes of a link to another of our pages, which opens without a reload. @param {string} path */
export function linkTo(path) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(path);
  };
  return { href: path || "./", onclick };
}

/** The rules and, where there is a keyboard and room for it, the key map. */
export const helpButtons = () => [
  button("help", t("rules"), { look: "round", "data-action": "rules", onclick: openRules }),
  button("keyboard", t("settings.keys"), {
    look: "round for-keyboards",
    "data-action": "keys",
    onclick: openKeyMap,
  }),
];

export const settingsButton = () =>
  button("settings", t("settings"), { look: "round", "data-action": "settings", onclick: openSettings });

export function muteButton() {
  const muted = prefs.get("muted");
  const onclick = () => prefs.set("muted", !muted);
  return button(muted ? "muted" : "sound", t("settings.mute"), {
    look: "round",
    "aria-pressed": muted,
    onclick,
  });
}

/** The bar above a page outside a room. @param {string} title */
export function topBar(title) {
  return h(
    "header",
    { class: "top-bar" },
    button("home", t("home"), { look: "round", ...linkTo("") }),
    h("h1", null, title),
    settingsButton(),
  );
}
