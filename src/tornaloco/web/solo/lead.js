/** How a run stands against its ghost. */

import { seconds, t } from "../language.js";

/** @param {number} leadMs */
export function gapInWords(leadMs) {
  return t(leadMs < 0 ? "ghost.behind" : "ghost.ahead", { time: seconds(Math.abs(leadMs), 1) });
}
