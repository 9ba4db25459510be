/** Plays a row from the keyboard. */

import { prefs } from "../browser/prefs.js";
import { announce, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { playSound } from "../ui/sound.js";
import { KEY_ROWS, keyLabel, keySets, learnLabel, SLAP } from "./keymap.js";
import { cardOf, placeAt, quickTuck } from "./moves.js";
import { faceInWords } from "./words.js";

/** @typedef {import("./row.js").Row} Row */

/**
 * The control that the player last reached with Tab. It keeps Enter and, unless it is a card or the pad,
 * Space. One that was merely clicked gives up both.
 * @type {EventTarget | null}
 */
let tabbedTo = null;
addEventListener("keyup", (event) => {
  if (event.code === "Tab") tabbedTo = event.target;
});

/** @param {KeyboardEvent} event @param {Element} rowEl */
function isForSomethingElse(event, rowEl) {
  const target = /** @type {Element} */ (event.target);
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (event.ctrlKey || event.metaKey || event.altKey || !rowEl.isConnected) return true;
  if (target.matches("input, select, textarea") || (dialog && !dialog.contains(rowEl))) return true;
  if (target !== tabbedTo) return false;
  return event.code === "Enter" || (event.code === "Space" && !target.closest(".no-gestures"));
}

/** @param {Row} row @param {(typeof KEY_ROWS)[number]} kind @param {number} column @param {number} timeStamp */
function pressColumn(row, kind, column, timeStamp) {
  const piles = row.piles();
  const face = piles.flat()[column];
  const [card, picked] = [cardOf(face), row.picked()];
  if (picked && kind !== "flip") {
    row.pick(0);
    row.move(kind === "place" ? placeAt(piles, picked, column) : ["tuck", picked, card], timeStamp);
  } else if (!row.take(card)) return;
  else if (kind === "place") {
    row.pick(card);
    playSound("lift");
    announce(t("row.picked", { face: faceInWords(face) }));
  } else row.move(kind === "flip" ? ["flip", card, 0] : quickTuck(piles, card), timeStamp);
}

/** Put key caps on the cards: each has all four columns' caps, and the style sheet shows its own. @param {Row} row @param {number} player */
function showKeyCaps(row, player) {
  const codes = keySets()[player];
  for (const card of row.cards) {
    card.querySelector(".key-caps")?.remove();
    const columns = [0, 1, 2, 3].map((column) =>
      h(
        "span",
        null,
        KEY_ROWS.map((_, line) => h("kbd", null, keyLabel(codes[line * 4 + column]))),
      ),
    );
    card.append(h("span", { class: "key-caps", "aria-hidden": true }, columns));
  }
}

/**
 * @param {Row} row
 * @param {{player?: number, onSlap: (timeStamp: number) => void}} options `player` is 0, or 1 for the second key set
 */
export function bindKeys(row, { player = 0, onSlap }) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (isForSomethingElse(event, row.el)) return;
    if (event.code === "Escape" && row.picked()) {
      event.preventDefault();
      row.pick(0);
    }
    const slot = keySets()[player].indexOf(event.code);
    if (slot < 0) return;
    event.preventDefault();
    if (event.repeat) return;
    if (slot === SLAP) onSlap(event.timeStamp);
    else pressColumn(row, KEY_ROWS[Math.floor(slot / 4)], slot % 4, event.timeStamp);
    learnLabel(event);
  }

  showKeyCaps(row, player);
  const unwatch = prefs.watch((name) => name === "keys" && showKeyCaps(row, player));
  addEventListener("keydown", press);
  return () => {
    unwatch();
    removeEventListener("keydown", press);
    for (const caps of row.el.querySelectorAll(".key-caps")) caps.remove();
  };
}
