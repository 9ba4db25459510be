/** Starts the page, and shows the screen that the address names. */

import { insist } from "../browser/download.js";
import { isPocket } from "../browser/edition.js";
import { prefs } from "../browser/prefs.js";
import { currentRoute, followRoute, ROOT } from "../browser/routes.js";
import { showHome } from "../features/home/home.js";
import { hostNews, told } from "../net/profiles.js";
import { playBots } from "../room/enter.js";
import { closeDialogs } from "../ui/dialog.js";
import { h, render } from "../ui/dom.js";
import { loadLanguage, withMoreWords } from "../ui/language.js";
import { guardPresses } from "../ui/presses.js";
import { offerDialogs } from "../ui/top-bar.js";
import { connecting } from "./connecting.js";
import { showDeadEnd } from "./dead-end.js";

/** @import {Route} from "../browser/routes.js" */
/** @typedef {(root: HTMLElement, route: Route) => (() => void) | void} Page It may return a function that closes it. */

/** The last page stays this long for the next to come. */
const LINGER_MS = 500;
const RECOGNISE_MS = 5000;

/** @type {Route} */
let wanted;
/** @type {ReturnType<Page>} */
let close;
/** @type {Promise<typeof import("./pocket.js")> | undefined} */
let pocket;

/** @param {Route} route */
const inRoom = ({ page }) => page === "room" || page === "table";

/** @param {Route} route @returns {Promise<Page>} */
async function pageFor(route) {
  if (inRoom(route)) return (await import("./room.js")).showRoom;
  if (route.page === "unknown") return (root) => showDeadEnd(root, "no_page");
  if (route.page !== "home") return (await withMoreWords(import("./pages.js"))).showPage;
  return (root) => {
    // Fetch the game while the player reads. If that fails, entering a room asks again.
    import("./room.js").then((room) => room.loadGame()).catch(() => {});
    return showHome(root);
  };
}

/** @param {Page} page @param {Route} route */
function replacePage(page, route) {
  close?.();
  close = undefined;
  closeDialogs("*");
  const root = h("main", { tabindex: -1, "data-page": route.page });
  document.querySelector("main")?.replaceWith(root);
  document.title = "Tornaloco";
  if (!inRoom(route)) document.body.dataset.phase = "home";
  scrollTo(0, 0);
  root.focus({ preventScroll: true });
  close = page(root, route);
}

function loadPocket() {
  pocket ??= insist(() => import("./pocket.js")).then((part) => {
    part.startPocket(show);
    return part;
  });
  return pocket;
}

async function show() {
  const route = currentRoute();
  wanted = route;
  const isWanted = () => wanted === route;
  /** @type {Page | undefined} */
  let page;
  setTimeout(() => {
    if (!page && isWanted()) replacePage((root) => render(root, connecting()), route);
  }, LINGER_MS);
  const usual = () => insist(() => pageFor(route), isWanted);
  // As the first page, home does not wait for the pocket edition's own part.
  const mayWait = pocket || route.page !== "home";
  page = await (isPocket && mayWait ? (await loadPocket()).pageOr(usual, route) : usual());
  if (!isWanted()) return;
  replacePage(page, route);
  if (isPocket) await loadPocket();
  // Only now: the room's page has let go of its connection, or has taken back the leave.
  if (prefs.get("leaving").length)
    (await insist(() => import("../room/leaving.js"), isWanted)).deliverLeaves();
}

/** Keep the page's theme and handedness in step with the player's settings and the system's. */
function followAppearance() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const page = document.documentElement;

  function apply() {
    const theme = prefs.get("theme");
    page.dataset.theme = theme === "dark" || (theme !== "light" && systemIsDark.matches) ? "dark" : "light";
    page.toggleAttribute("data-left-handed", prefs.get("leftHanded"));
    const colour = getComputedStyle(document.body).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  }

  systemIsDark.addEventListener("change", apply);
  prefs.watch((name) => (name === "theme" || name === "leftHanded") && apply());
  apply();
}

/** On a home server's own computer, once its host has allowed them. */
function awaitClaims() {
  if (!told.ownComputer || told.household !== "open") {
    return hostNews.addEventListener("change", awaitClaims, { once: true });
  }
  insist(() => import("../features/players/claims.js")).then((part) => part.watchClaims());
}

/** @param {Promise<unknown>} [recognised] The server has said whom it knows on this device. */
export async function startPage(recognised) {
  // The base is relative, and must not move when the address does.
  document.querySelector("base")?.setAttribute("href", ROOT);
  offerDialogs({
    tutorial: async (rules) =>
      (await import("../features/learn/tutorial.js")).openTutorial(
        rules,
        inRoom(currentRoute()) ? undefined : () => playBots(true),
      ),
    rules: async (rules) => (await withMoreWords(import("../features/learn/rules.js"))).openRules(rules),
    keys: async () => (await import("../features/learn/key-guide.js")).openKeyGuide(),
    settings: async () => (await import("../features/settings/settings.js")).openSettings(),
  });
  followAppearance();
  guardPresses();
  await insist(loadLanguage);
  // A browser that knows nobody may only have forgotten them, and must not greet them as strangers.
  if (!prefs.get("historyKey"))
    await Promise.race([recognised, new Promise((done) => setTimeout(done, RECOGNISE_MS))]);
  awaitClaims();
  prefs.watch((name) => {
    // Home and the room redraw themselves; the other pages start again.
    const route = currentRoute();
    if (name === "language" && route.page !== "home" && !inRoom(route)) show();
  });
  followRoute(show);
}
