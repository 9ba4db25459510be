/** The name and avatar that the profile in use plays under. */

import { prefs } from "./prefs.js";
import { allProfiles } from "./profiles.js";

/** One for each avatar. They are names, so they stay the same in every language. */
const FREE_NAMES = [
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
/** Then come those of the avatars that stars earn. */
export const STAND_IN_NAMES = [...FREE_NAMES, "Tato", "Rosa", "Iggy", "Luna", "Balam", "Pedrito"];

/** A browser's first is drawn at random. @param {number[]} worn Those that others have, to avoid if possible. */
export function avatar(worn = []) {
  if (!STAND_IN_NAMES[prefs.get("avatar")]) {
    const all = [...FREE_NAMES.keys()];
    const free = all.filter((each) => !worn.includes(each));
    const choices = free.length ? free : all;
    prefs.set("avatar", choices[Math.floor(Math.random() * choices.length)]);
  }
  return prefs.get("avatar");
}

/** The next that nobody on this device wears, if there is one. @param {number} from @param {number[]} worn Others to avoid. */
export function avatarAfter(from, worn = [], choices = FREE_NAMES.length) {
  const taken = [...worn, ...allProfiles().map((profile) => profile.avatar)];
  const next = Array.from({ length: choices }, (_, step) => (from + step + 1) % choices);
  return next.find((each) => !taken.includes(each)) ?? next[0];
}

const VISIBLE =
  /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Mn}\p{Me}\u2800\ufffc\u{1d159}]/u;

/** @param {{nickname: string, avatar: number}} player */
export const nameOf = (player) => player.nickname.trim() || STAND_IN_NAMES[Math.max(player.avatar, 0)];

export const nickname = () => nameOf({ nickname: prefs.get("nickname"), avatar: avatar() });

export const canBeSeen = (/** @type {string} */ name) => VISIBLE.test(name);

/** A room refuses a name of which nothing can be seen, and tidies any other. */
export function checkName(name = nickname()) {
  if (!canBeSeen(name)) throw Object.assign(new Error("the nickname cannot be seen"), { reason: "bad_name" });
}

/** @param {string} one @param {string} other */
export const isSameName = (one, other) => !one.localeCompare(other, undefined, { sensitivity: "accent" });
