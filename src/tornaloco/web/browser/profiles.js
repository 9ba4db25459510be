/** The players on this device. The one in use has their settings among the device's own, and the rest wait in `others`. */

import { PROFILE_DEFAULTS, prefs, profileIn } from "./prefs.js";

/** @typedef {import("./prefs.js").Profile} Profile */

const KEY_BYTES = 16;

export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret that the history of the profile in use is kept under, made on first use. */
export function playerKey() {
  if (!prefs.get("historyKey")) prefs.set("historyKey", newKey());
  return prefs.get("historyKey");
}

const others = () =>
  prefs
    .get("others")
    .map(profileIn)
    .filter((profile) => profile.historyKey);

export const currentProfile = () => profileIn(prefs.all());

/** The one in use comes first. */
export const allProfiles = () => [currentProfile(), ...others()];

/** In the order in which they came, so that each keeps its place on a screen. */
export const profilesInOrder = () => allProfiles().sort((a, b) => a.since - b.since);

/** @param {string} key */
export const profileOf = (key) => allProfiles().find((profile) => profile.historyKey === key);

/** @param {string} key @param {Partial<Profile>} changes */
export function changeProfile(key, changes) {
  const before = profileOf(key);
  if (JSON.stringify({ ...before, ...changes }) === JSON.stringify(before)) return;
  if (key === prefs.get("historyKey")) return prefs.change(changes);
  prefs.set(
    "others",
    others().map((profile) => (profile.historyKey === key ? { ...profile, ...changes } : profile)),
  );
}

/** It is not put to use. Returns its key. @param {Partial<Profile>} settings */
export function addProfile(settings) {
  const since = Math.max(...allProfiles().map((profile) => profile.since)) + 1;
  const profile = { ...PROFILE_DEFAULTS, historyKey: newKey(), since, ...settings };
  prefs.set("others", [...others(), profile]);
  return profile.historyKey;
}

/** A profile in use that has neither a key nor a name gives way altogether. @param {string} key */
export function useProfile(key) {
  const wanted = profileOf(key);
  if (!wanted || key === prefs.get("historyKey")) return;
  if (prefs.get("nickname").trim()) playerKey();
  const rest = allProfiles().filter(({ historyKey }) => historyKey && historyKey !== key);
  prefs.change({ ...wanted, others: rest });
}

/** The last leaves a blank one behind. @param {string} key */
export function dropProfile(key) {
  const [first = PROFILE_DEFAULTS, ...rest] = allProfiles().filter(({ historyKey }) => historyKey !== key);
  prefs.change({ ...first, others: rest, dropped: [...prefs.get("dropped"), key] });
}
