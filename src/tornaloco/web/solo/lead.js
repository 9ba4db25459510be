/** How a run stands against its ghost. */

import { seconds, t } from "../language.js";

export const MISSED_CARD_MS = 30_000;

/** Over the cards played so far: positive when ahead, null with no ghost. @param {import("../room/types.js").Run} run */
export function leadOverGhost({ ghost_times_ms, times_ms, total_ms }) {
  if (!ghost_times_ms) return null;
  const ghostMs = ghost_times_ms.slice(0, times_ms.length).map((ms) => ms ?? MISSED_CARD_MS);
  return ghostMs.reduce((sum, ms) => sum + ms, 0) - total_ms;
}

/** @param {number} leadMs */
export function gapInWords(leadMs) {
  return t(leadMs < 0 ? "ghost.behind" : "ghost.ahead", { time: seconds(Math.abs(leadMs), 1) });
}
