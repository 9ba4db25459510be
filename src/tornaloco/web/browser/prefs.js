/** What this browser remembers. Where storage is blocked or full, it is remembered until the page closes. */

const STORAGE_KEY = "tornaloco";
const VERSION = 1;

const DEFAULTS = {
  nickname: "",
  /** Negative until the player has picked one. */
  avatar: -1,
  /** Empty to follow the browser. */
  language: "",
  /** "auto", "light" or "dark". */
  theme: "auto",
  muted: false,
  leftHanded: false,
  relaxed: false,
  botLevel: "gentle",
  /** Those that are not as printed, by name. */
  houseRules: /** @type {Record<string, unknown>} */ ({}),
  /** Give the whole screen to the cards while a table screen is in the room. */
  cardsOnly: false,
  /** How players sharing this device sit: "auto", "round" or "beside". */
  seating: "auto",
  /** Remapped keys. */
  keys: /** @type {Record<string, any>} */ ({}),
  /** The lessons already met: "tutorial" and the spices. */
  learned: /** @type {string[]} */ ([]),
  historyKey: "",
  /** Seat tokens by room, oldest first. */
  tokens: /** @type {[room: string, token: string][]} */ ([]),
};

/** @typedef {typeof DEFAULTS} Prefs */

/** @type {Record<string, unknown>} */
let known = read();
/** @type {Set<(name: keyof Prefs) => void>} */
const watchers = new Set();

function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") };
  } catch {
    return {};
  }
}

// Without this, one tab would overwrite what another has stored.
addEventListener("storage", () => {
  known = read();
});

export const prefs = {
  /** @template {keyof Prefs} K @param {K} name @returns {Prefs[K]} */
  get(name) {
    const fits = known[name]?.constructor === DEFAULTS[name].constructor;
    return fits ? /** @type {Prefs[K]} */ (known[name]) : DEFAULTS[name];
  },

  /** @template {keyof Prefs} K @param {K} name @param {Prefs[K]} value */
  set(name, value) {
    known = { version: VERSION, ...known, [name]: value };
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(known));
    } catch {
      // `known` still holds it.
    }
    // Later, because a screen may change a setting while it is being drawn.
    queueMicrotask(() => {
      for (const watcher of [...watchers]) watcher(name);
    });
  },

  /** Call `watcher` after every change, until the returned function is called. @param {(name: keyof Prefs) => void} watcher */
  watch(watcher) {
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  },
};
