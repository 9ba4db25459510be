import { prefs } from "./prefs.js";

/** Remember that this browser has met a lesson, and say whether it is the first time. @param {string} lesson */
export function meet(lesson) {
  const learned = prefs.get("learned");
  if (learned.includes(lesson)) return false;
  prefs.set("learned", [...learned, lesson]);
  return true;
}
