/** Which key does what. Keys are known by their place on the keyboard (`event.code`), whatever is printed on them. */

import { prefs } from "../browser/prefs.js";
import { t } from "../ui/language.js";

/** A key set is four keys for each of these, one to a card, and then the slap. */
export const KEY_ROWS = /** @type {const} */ (["flip", "place", "tuck"]);
export const SLAP = 12;

const DEFAULT_SETS = [
  "KeyQ KeyW KeyE KeyR KeyA KeyS KeyD KeyF KeyZ KeyX KeyC KeyV Space",
  "KeyU KeyI KeyO KeyP KeyJ KeyK KeyL Semicolon KeyM Comma Period Slash Enter",
].map((codes) => codes.split(" "));

/** @type {Record<string, string>} */
const US_LABELS = {
  Semicolon: ";",
  Comma: ",",
  Period: ".",
  Slash: "/",
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
};

/** Both players' key sets. @returns {string[][]} */
export function keySets() {
  const { sets } = prefs.get("keys");
  const whole = DEFAULT_SETS.every((set, player) =>
    set.every((_, slot) => typeof sets?.[player]?.[slot] === "string"),
  );
  return whole ? sets : DEFAULT_SETS;
}

/** Give a slot a key. A slot that had that key takes the other's in exchange, so none is left without. @param {number} player @param {number} slot @param {string} code */
export function remap(player, slot, code) {
  const old = keySets()[player][slot];
  const sets = keySets().map((set) => set.map((other) => (other === code ? old : other)));
  sets[player][slot] = code;
  prefs.set("keys", { ...prefs.get("keys"), sets });
}

export function resetKeys() {
  prefs.set("keys", { labels: prefs.get("keys").labels });
}

/** What is printed on a key, as far as we know. @param {string} code @returns {string} */
export function keyLabel(code) {
  if (code === "Space" || code === "Enter") return t(`key.${code}`);
  return prefs.get("keys").labels?.[code] ?? US_LABELS[code] ?? code.replace(/^(Key|Digit)/, "");
}

export const slapKeyLabel = (player = 0) => keyLabel(keySets()[player][SLAP]);

/** @param {[code: string, key: string][]} seen */
function noteLabels(seen) {
  const news = seen
    .filter(([code, key]) => code && /^\S$/u.test(key))
    .map(([code, key]) => [code, key === "ß" ? key : key.toUpperCase()])
    .filter(([code, label]) => label !== keyLabel(code));
  if (!news.length) return;
  const keys = prefs.get("keys");
  prefs.set("keys", { ...keys, labels: { ...keys.labels, ...Object.fromEntries(news) } });
}

/** Learn a key's label from a press of it: plain HTTP has no other way to know the layout. @param {KeyboardEvent} event */
export function learnLabel(event) {
  const modified = event.shiftKey || event.altKey || event.getModifierState("AltGraph");
  if (!modified) noteLabels([[event.code, event.key]]);
}

/** @type {any} */ (navigator).keyboard?.getLayoutMap().then(
  (/** @type {Map<string, string>} */ layout) =>
    noteLabels([...layout].filter(([code]) => keySets().flat().includes(code))),
  () => {}, // Refused inside a frame; presses still teach us.
);
