import { prefs } from "../browser/prefs.js";

const ROOMS_REMEMBERED = 40;

/** @typedef {{code: string, table: boolean}} Place A table screen is a device of its own, even beside a seat's tab. */

/** @param {Place} place */
export function pathOf({ code, table }) {
  return `r/${encodeURIComponent(code)}${table ? "/table" : ""}`;
}

/** @param {Place} place */
export function tokenFor(place) {
  return prefs.get("tokens").find(([path]) => path === pathOf(place))?.[1] ?? null;
}

/** @param {Place} place @param {string} token */
export function keepToken(place, token) {
  const others = prefs.get("tokens").filter(([path]) => path !== pathOf(place));
  prefs.set("tokens", [...others.slice(1 - ROOMS_REMEMBERED), [pathOf(place), token]]);
}
