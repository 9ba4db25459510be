/** A short tune as a room's lobby opens and on its podium. One screen plays it, or six phones would all be out of step. */

import { prefs } from "../browser/prefs.js";
import { marimba, startTune } from "../ui/sound.js";
import { isHost } from "./state.js";

/** @import {State} from "./state.js" */

const SCALE = "C D EF G A B";
const MIDDLE_C_HZ = 261.63;
const TUNE_SHARE = 0.45;

/**
 * @param {number} stepMs
 * @param {number} afterMs
 * @param {string[]} voices A step each: a note and its octave, or a dot for a rest.
 * @returns {import("../ui/sound.js").Note[]}
 */
function tune(stepMs, afterMs, ...voices) {
  const hertz = (/** @type {string} */ [name, octave]) =>
    name === "." ? 0 : MIDDLE_C_HZ * 2 ** (Number(octave) - 4 + SCALE.indexOf(name) / 12);
  return voices
    .flatMap((voice) => marimba(stepMs, ...voice.split(" ").map(hertz)))
    .filter(([, hz]) => hz)
    .map(([voice, from, to, ms, gain, at = 0]) => [voice, from, to, ms, gain * TUNE_SHARE, at + afterMs]);
}

/** In six-eight. The podium's waits for the fanfare. */
const TUNES = {
  lobby: tune(
    170,
    0,
    "G4 C5 E5 G5 . E5 F5 . D5 B4 . . G4 B4 D5 F5 . D5 E5 . C5 G4 . . A4 C5 F5 A5 . F5 G5 . E5 C5 . E5 D5 F5 D5 B4 G4 B4 C5",
    "C3 . . G3 . . D3 . . G3 . . B2 . . G3 . . C3 . . G3 . . F3 . . C3 . . E3 . . C3 . . G2 . . G3 . . C3",
  ),
  over: tune(
    140,
    1400,
    "E5 G5 C6 G5 E5 G5 A5 . F5 C5 . . D5 F5 B5 F5 D5 F5 G5 . E5 C5 . . F5 A5 F5 E5 G5 E5 D5 G5 B5 C6",
    "C3 . G3 . C3 . F3 . A3 . F3 . G2 . G3 . B2 . C3 . G3 . C3 . F3 . . C3 . . G3 . . C3",
  ),
};

/** @param {State} state */
function due(state) {
  const { phase, devices } = state.room;
  const hasTable = devices.some(({ table, quality }) => table && quality !== "offline");
  const isTheSpeaker = state.mode.company && (hasTable ? state.table : isHost(state));
  const isWanted = prefs.get("music") && !prefs.get("muted") && !document.hidden;
  return isTheSpeaker && isWanted && (phase === "lobby" || phase === "over") ? phase : null;
}

/** @param {import("./visit.js").Visit} visit @param {AbortSignal} left */
export function followMusic({ state, watch }, left) {
  /** @type {ReturnType<typeof due>} */
  let playing = null;
  let stop = () => {};

  function look() {
    const wanted = left.aborted ? null : due(state);
    if (wanted === playing) return;
    stop();
    playing = wanted;
    stop = wanted ? startTune(TUNES[wanted]) : () => {};
  }

  watch((change) => change === "all" && look());
  left.addEventListener("abort", look);
  look();
}
