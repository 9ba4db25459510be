/** What this browser remembers. Where storage is blocked or full, the tab's history holds it, which outlasts a reload. */

import { isPocket, SITE_NAME } from "./edition.js";

const STORAGE_KEY = isPocket ? SITE_NAME : "tornaloco";
const VERSION = 2;

/** What each player on the device has of their own. */
export const PROFILE_DEFAULTS = {
  historyKey: "",
  nickname: "",
  /** Negative until the player has picked one. */
  avatar: -1,
  relaxed: false,
  botLevel: "matched",
  pace: "grown_up",
  /** Their time for a card, as a matched bot last found it, or 0. */
  usualMs: 0,
  /** Their stars and the `day` and `days` of their streak, as the host last told them. */
  stars: 0,
  streak: /** @type {Record<string, any>} */ ({}),
  /** Their clubs, likewise. */
  clubs: /** @type {{id: string, name: string}[]} */ ([]),
  /** The lessons already met: "tutorial", "first_game" and those of the cards. */
  learned: /** @type {string[]} */ ([]),
  /** The rooms in which they have a place, as paths, with the likeliest to be wanted last. */
  rooms: /** @type {string[]} */ ([]),
  /** The path of a challenge or a replay that waits for them to play today's deck. */
  lockedLink: "",
  /** The `id` and `code` of the last recovery card that was made here. */
  card: /** @type {Record<string, string>} */ ({}),
  /** Their details, as the host last had them. */
  agreed: /** @type {Record<string, unknown>} */ ({}),
  /** Their place in the order of coming. */
  since: 0,
};

/** @typedef {typeof PROFILE_DEFAULTS} Profile */

const DEFAULTS = {
  // Those of the player in use. Version 1 had no other, so its player is the first profile.
  ...PROFILE_DEFAULTS,
  others: /** @type {Profile[]} */ ([]),
  /** The keys of those who last shared the device. */
  together: /** @type {string[]} */ ([]),
  /** The keys that the host has yet to take out of its cookie. */
  dropped: /** @type {string[]} */ ([]),
  /** Empty to follow the browser. */
  language: "",
  /** "auto", "light" or "dark". */
  theme: "auto",
  muted: false,
  music: true,
  readAloud: false,
  leftHanded: false,
  /** Those that are not as printed, by name. */
  houseRules: /** @type {Record<string, unknown>} */ ({}),
  /** Give the whole screen to the cards while a table screen is in the room. */
  cardsOnly: false,
  /** How players sharing this device sit: "auto", "round" or "beside". */
  seating: "auto",
  /** Remapped keys. */
  keys: /** @type {Record<string, any>} */ ({}),
  /** Seat tokens by room, oldest first. */
  tokens: /** @type {[room: string, token: string][]} */ ([]),
  /** The rooms that have yet to hear that we left, as paths. */
  leaving: /** @type {string[]} */ ([]),
};

/** @typedef {typeof DEFAULTS} Prefs */

/** @type {Record<string, unknown> | undefined} What storage refused to take. */
let unstored = history.state?.unstored;
/** @type {Record<string, unknown>} */
let known = read();
/** @type {Set<(name: keyof Prefs) => void>} */
const watchers = new Set();

function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}"), ...unstored };
  } catch {
    return { ...unstored };
  }
}

function keepInHistory() {
  try {
    if (unstored || history.state?.unstored) history.replaceState({ ...history.state, unstored }, "");
  } catch {
    // Safari limits how often it may be written. The next change brings it up to date.
  }
}

/** @param {keyof Prefs} name */
function tell(name) {
  for (const watcher of [...watchers]) watcher(name);
}

/** Without this, one tab would overwrite what another has stored, or show what no longer holds. */
function catchUp() {
  const before = known;
  known = read();
  for (const name of /** @type {(keyof Prefs)[]} */ (Object.keys(DEFAULTS))) {
    if (JSON.stringify(before[name]) !== JSON.stringify(known[name])) tell(name);
  }
}

addEventListener("storage", catchUp);
addEventListener("pageshow", (event) => event.persisted && catchUp());
addEventListener("popstate", keepInHistory);

/** @template T @param {unknown} stored @param {T & {}} usual */
const fitting = (stored, usual) =>
  stored?.constructor === usual.constructor ? /** @type {T} */ (stored) : usual;

/** @param {Record<string, unknown> | null} stored */
export function profileIn(stored) {
  const settings = Object.entries(PROFILE_DEFAULTS).map(([name, usual]) => [
    name,
    fitting(stored?.[name], usual),
  ]);
  return /** @type {Profile} */ (Object.fromEntries(settings));
}

export const prefs = {
  /** @template {keyof Prefs} K @param {K} name @returns {Prefs[K]} */
  get: (name) => fitting(known[name], DEFAULTS[name]),

  /** As they are stored. */
  all: () => known,

  /** @template {keyof Prefs} K @param {K} name @param {Prefs[K]} value */
  set(name, value) {
    prefs.change({ [name]: value });
  },

  /** Several at once, so that no other tab sees half of it. @param {Partial<Prefs>} changes */
  change(changes) {
    known = { ...known, ...changes, version: Math.max(VERSION, Number(known.version) || 0) };
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(known));
      unstored = undefined;
    } catch {
      unstored = { ...unstored, ...changes };
    }
    keepInHistory();
    // Later, because a screen may change a setting while it is being drawn.
    queueMicrotask(() => /** @type {(keyof Prefs)[]} */ (Object.keys(changes)).forEach(tell));
  },

  /** Call `watcher` after every change, until the returned function is called. @param {(name: keyof Prefs) => void} watcher */
  watch(watcher) {
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  },
};
