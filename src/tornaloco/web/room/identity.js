/** The name and avatar that this browser's owner plays under. */

import { prefs } from "../prefs.js";

export const NICKNAME_MAX = 40;

/** One for each avatar. They are names, so they stay the same in every language. */
export const STAND_IN_NAMES = [
  "Mango",
  "Kiwi",
  "Coco",
  "Papaya",
  "Churro",
  "Nacho",
  "Limón",
  "Taco",
  "Guava",
  "Salsa",
  "Cacao",
  "Piña",
];

export function avatar() {
  if (!STAND_IN_NAMES[prefs.get("avatar")]) {
    prefs.set("avatar", Math.floor(Math.random() * STAND_IN_NAMES.length));
  }
  return prefs.get("avatar");
}

export function nickname() {
  return prefs.get("nickname").trim() || STAND_IN_NAMES[avatar()];
}
