/** A player's pace, and the settings that follow from it until they are changed by themselves. */

import { changeProfile } from "./profiles.js";

/** @param {import("./prefs.js").Profile} profile @param {string} pace */
export function choosePace(profile, pace) {
  if (pace === profile.pace) return;
  const relaxed = pace === "little_kid" || (profile.relaxed && profile.pace !== "little_kid");
  changeProfile(profile.historyKey, { pace, relaxed, botLevel: "matched", usualMs: 0 });
}
