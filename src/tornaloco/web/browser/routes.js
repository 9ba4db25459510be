import { isPocket } from "./edition.js";

/** The site's root, which may be a sub-path. It ends in a slash. */
export const ROOT = document.baseURI;

/**
 * @typedef {object} Route
 * @property {"home" | "room" | "table" | "game" | "challenge" | "solo" | "trail" | "progress" | "replay" | "players" | "card" | "club" | "club_link" | "unknown"} page
 * @property {string} id A room's code, a game's or a club's id, a club's link, a recovery card's code or the path to go back to; otherwise empty.
 */

/** @type {[RegExp, Route["page"]][]} */
const ROUTES = [
  [/^r\/([^/#]+)\/table/, "table"],
  [/^r\/([^/#]+)/, "room"],
  [/^g\/([^/#]+)/, "game"],
  [/^c\/([^/#]+)/, "challenge"],
  [/^k\/([^/#]+)/, "club_link"],
  [/^#\/club\/(\w+)/, "club"],
  [/^#\/solo/, "solo"],
  [/^#\/trail/, "trail"],
  [/^#\/progress/, "progress"],
  [/^#\/replay/, "replay"],
  [/^#\/(?:players|move)(?:\/(r\/\w+))?/, "players"],
  [/^#(?:\/|%2f)card(?:\/|%2f)([\w-]+)/i, "card"],
];

/**
 * The whole address of one of our pages. A file host has one document, so the pocket edition's are all in the fragment.
 * @param {string} path From the root: "", "#/solo", "r/KT7MP2".
 */
export const addressOf = (path) => ROOT + (isPocket ? path.replace(/^(?=\w)/, "#/") : path);

/** The inverse of `addressOf`, for this page. */
function currentPath() {
  // Some apps escape the slashes in a fragment.
  if (isPocket) return location.hash.replace(/%(25)*2f/gi, "/").replace(/^#\/(?=[rgck]\/)/, "");
  // A proxy merges doubled slashes, so the server never sees them to redirect.
  const [whole, root] = [location, new URL(ROOT)].map(({ pathname }) => pathname.replace(/\/+/g, "/"));
  return whole.slice(root.length) + location.hash;
}

/** @returns {Route} */
export function currentRoute() {
  const path = currentPath();
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return { page, id: match[1] ?? "" };
  }
  return { page: /^(index\.html)?(#|$)/.test(path) ? "home" : "unknown", id: "" };
}

/*
 * Back cannot be cancelled. So while something wants it, the page stands on a spare entry of the browser's
 * history, at the same address, and stepping off that is the signal.
 */

/** @type {(() => void)[]} */
const takers = [];
let address = location.href;
let onSpare = Boolean(history.state?.spare);
let showRoute = () => {};
/** @type {URL | null} What is to replace this page, once we are off the spare entry. */
let replacement = null;

function standOnSpare() {
  if (onSpare || !takers.length) return;
  history.pushState({ ...history.state, spare: true }, "");
  onSpare = true;
}

/**
 * Have Back call `onBack` instead, until the returned function is called.
 * The latest taker comes first, unless it asks to come `last`.
 * @param {() => void} onBack
 */
export function takeBack(onBack, { last = false } = {}) {
  takers[last ? "unshift" : "push"](onBack);
  standOnSpare();
  return () => {
    if (takers.includes(onBack)) takers.splice(takers.indexOf(onBack), 1);
  };
}

/** @param {"pushState" | "replaceState"} how @param {URL} url */
function go(how, url) {
  history[how](null, "", url);
  [address, replacement] = ["", null];
  dispatchEvent(new PopStateEvent("popstate"));
}

function traverse() {
  if (replacement) return go("replaceState", replacement);
  const wentBack = onSpare && !history.state?.spare;
  onSpare = Boolean(history.state?.spare);
  if (location.href !== address) {
    address = location.href;
    takers.length = 0;
    return showRoute();
  }
  if (!wentBack) return;
  const taker = takers.at(-1);
  if (!taker) return history.back();
  taker();
  standOnSpare();
}

/** Call `show` now, and whenever the address changes. @param {() => void} show */
export function followRoute(show) {
  showRoute = show;
  addEventListener("popstate", traverse);
  show();
}

/** Show another page without a reload. @param {string} path From the root: "", "#/solo", "r/KT7MP2". */
export function navigate(path, { replace = false } = {}) {
  const url = new URL(addressOf(path));
  if (!replace || !onSpare) return go(replace || onSpare ? "replaceState" : "pushState", url);
  if (!replacement) history.back();
  replacement = url;
}
