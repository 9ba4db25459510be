import { changeProfile, currentProfile } from "./profiles.js";

/** Remember that these players have met a lesson, and say whether it is new to any. @param {string} lesson */
export function meet(lesson, profiles = [currentProfile()]) {
  const newcomers = profiles.filter(({ learned }) => !learned.includes(lesson));
  for (const { historyKey, learned } of newcomers)
    changeProfile(historyKey, { learned: [...learned, lesson] });
  return newcomers.length > 0;
}
