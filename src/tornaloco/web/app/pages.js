/** The pages outside a room that draw on a player's history. */

import { insist } from "../browser/download.js";
import { isPocket } from "../browser/edition.js";
import { prefs } from "../browser/prefs.js";
import { playerKey } from "../browser/profiles.js";
import { button } from "../ui/controls.js";
import { h, render } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { notice, pageButton } from "../ui/panels.js";
import { profilePicker } from "../ui/profile-picker.js";
import { topBar } from "../ui/top-bar.js";
import { connecting } from "./connecting.js";
import "../ui/panels.css";

/** @import {Route} from "../browser/routes.js" */

/** @import {Content} from "../ui/panels.js" */

const loadPlayers = async () => (await import("../features/players/players.js")).playersPage;

/** @type {Partial<Record<Route["page"], () => Promise<Content>>>} */
const PAGES = {
  solo: async () => (await import("../features/solo/hub.js")).hubPage,
  trail: async () => (await import("../features/trail/map.js")).trailPage,
  challenge: async () => (await import("../features/solo/challenge.js")).challengePage,
  game: async () => (await import("../features/replay/replay.js")).replayPage,
  replay: async () => (await import("../features/replay/open-file.js")).openFilePage,
  progress: async () => (await import("../features/progress/progress.js")).progressPage,
  players: loadPlayers,
  card: loadPlayers,
  club: async () => (await import("../features/club/club.js")).clubPage,
  club_link: async () => (await import("../features/club/club.js")).clubLink,
};

/** Refusals that trying again cannot change. */
const HOPELESS = /^(no_game|daily_ahead|link_|private_game)/;

/** Returns what to call on leaving. @param {HTMLElement} root @param {Route} route */
export function showPage(root, route) {
  const load = PAGES[route.page];
  if (!load) throw new Error(`${route.page} is not a history page`);
  const body = h("div");
  render(body, connecting());
  let showing = new AbortController();

  const refresh = async () => {
    showing.abort();
    showing = new AbortController();
    const left = showing.signal;
    const draw = async () => (await load())({ id: route.id, left, refresh });
    const content = await insist(draw, () => !left.aborted).catch((error) => failure(error, route, refresh));
    if (!left.aborted) body.replaceChildren(content);
  };

  root.append(h("div", { class: "solo-page" }, topBar(t(`solo.title.${route.page}`)), body));
  const whose = () => `${playerKey()} ${prefs.get("relaxed")}`;
  let shownFor = whose();
  const stopWatching = prefs.watch(() => {
    if (load === loadPlayers || shownFor === whose()) return;
    shownFor = whose();
    refresh();
  });
  refresh();
  return () => {
    showing.abort();
    stopWatching();
  };
}

/** @param {Error & {reason?: string}} error @param {Route} route @param {() => void} retry */
function failure(error, { page, id }, retry) {
  if (!error.reason) throw error;
  if (error.reason === "daily_locked") {
    prefs.set("lockedLink", `${page === "game" ? "g" : "c"}/${id}`);
    const wayOn = pageButton("#/solo", "calendar", t("daily.go"), "primary");
    return notice("happy", explain(error), profilePicker(), wayOn);
  }
  if (error.reason === "no_game" && isPocket) {
    return notice("dizzy", explain(error), pageButton("#/replay", "upload", t("replay.open"), "primary"));
  }
  if (error.reason === "no_club") {
    return notice("dizzy", explain(error), profilePicker(), pageButton("", "home", t("home"), "primary"));
  }
  const wayOn = HOPELESS.test(error.reason)
    ? pageButton("#/solo", "bolt", t("solo.title.solo"), "primary")
    : button("replay", t("notice.retry"), { look: "primary", onclick: retry });
  return notice("dizzy", explain(error), wayOn);
}
