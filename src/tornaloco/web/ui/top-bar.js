import { prefs } from "../browser/prefs.js";
import { addressOf, navigate } from "../browser/routes.js";
import { PRINTED } from "../net/constants.js";
import { told } from "../net/profiles.js";
import { attempt, button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./language.js";

/** @import {Ruleset} from "../net/protocol.js" */
/** @typedef {Record<"tutorial" | "rules" | "keys" | "settings", (rules: Ruleset) => Promise<unknown>>} Dialogs */

/** @type {Dialogs} */
let dialogs;

/** Any screen may open these, and none knows the feature behind them. @param {Dialogs} offered */
export function offerDialogs(offered) {
  dialogs = offered;
}

/** Under the rules in force. @param {keyof Dialogs} name */
export const openOffered = (name, rules = PRINTED) => dialogs[name](rules);

/** A listener that opens one of them. @param {keyof Dialogs} name */
export const opens = (name, rules = PRINTED) => attempt(() => openOffered(name, rules));

/** A listener that says, in the pocket edition, that this needs a server. @param {Parameters<typeof import("./needs-server.js").explainServer>} wish */
export const needsServer = (...wish) =>
  attempt(async () => (await import("./needs-server.js")).explainServer(...wish));

/** The attributes of a link to another of our pages, which opens without a reload. @param {string} path */
export function linkTo(path) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(path);
  };
  return { href: addressOf(path), onclick };
}

/** It stands beside a nickname. @param {string} [from] A room's path, to come back to. */
export function playersLink(from) {
  const isKnown = prefs.get("others").length > 0 || told.views.get(prefs.get("historyKey"))?.games;
  return button("users", t(isKnown ? "solo.title.players" : "players.before"), {
    look: "quiet players-link",
    "data-action": "players",
    ...linkTo(from ? `#/players/${from}` : "#/players"),
  });
}

/**
 * The rules and, where there is a keyboard and room for it, the key map.
 * @param {Ruleset} rules
 * @param {Node | false} [picture] For the first button's face.
 */
export function helpButtons(rules, picture) {
  const help = button("help", t("rules"), {
    look: "round",
    "data-action": "rules",
    onclick: opens("rules", rules),
  });
  if (picture) help.prepend(picture);
  const keys = { look: "round for-keyboards", "data-action": "keys", onclick: opens("keys") };
  return [help, button("keyboard", t("settings.keys"), keys)];
}

export const settingsButton = () =>
  button("settings", t("settings"), { look: "round", "data-action": "settings", onclick: opens("settings") });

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

export const isNew = () => !prefs.get("learned").includes("tutorial");

/** It stands out for a first-time player, and never stands in the way. @param {Ruleset} rules */
export function tutorialOffer(rules) {
  return button("book", t(isNew() ? "home.learn" : "home.learn_again"), {
    look: isNew() ? "accent beckons" : "quiet",
    "data-action": "tutorial",
    onclick: opens("tutorial", rules),
  });
}
