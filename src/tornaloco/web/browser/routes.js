/** The site's root, which may be a sub-path. It ends in a slash. */
export const ROOT = document.baseURI;

/**
 * @typedef {object} Route
 * @property {"home" | "room" | "table" | "game" | "challenge" | "solo" | "progress" | "replay" | "move"} page
 * @property {string} id A room's code, a game's id or a move code; otherwise empty.
 */

/** @type {[RegExp, Route["page"]][]} */
const ROUTES = [
  [/^r\/([^/#]+)\/table/, "table"],
  [/^r\/([^/#]+)/, "room"],
  [/^g\/([^/#]+)/, "game"],
  [/^c\/([^/#]+)/, "challenge"],
  [/^#\/solo/, "solo"],
  [/^#\/progress/, "progress"],
  [/^#\/replay/, "replay"],
  [/^#\/move\/(.+)/, "move"],
];

/** @returns {Route} */
export function currentRoute() {
  const path = location.pathname.slice(new URL(ROOT).pathname.length) + location.hash;
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return { page, id: match[1] ?? "" };
  }
  return { page: "home", id: "" };
}

/** Show another page without a reload. @param {string} path From the root: "", "#/solo", "r/KT7MP2". */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", new URL(path, ROOT));
  dispatchEvent(new PopStateEvent("popstate"));
}
