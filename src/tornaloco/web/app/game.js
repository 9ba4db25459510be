/** What a room needs only once it plays. Someone on the way to a seat does not wait for it. */

import { createCues } from "../features/game/cues.js";
import { gameScreen } from "../features/game/game.js";
import { createMats } from "../features/game/mats.js";
import { playedCard, rightSequence } from "../features/game/result.js";
import { withMoreWords } from "../ui/language.js";
import "./game.css";

/** @param {import("../room/visit.js").Visit} visit */
export function setUpGame(visit) {
  return { gameScreen, mats: createMats(visit), cue: createCues(visit.state) };
}

// These are asked for from here, so that they bring nothing twice, and their styles follow the game's.
export const loadPodium = async () => (await import("../features/game/podium.js")).podiumScreen;
export const loadSoloRun = async () => (await import("../features/solo/run.js")).soloRun;
export const loadSummary = async () => (await import("../features/solo/summary.js")).summaryScreen;
export const loadTrail = () => import("../features/trail/stage.js");
export const loadCrowd = async () =>
  (await withMoreWords(import("../features/crowd/mode.js"))).crowdMode((state, result) => [
    playedCard(state, result),
    rightSequence(result),
  ]);
export async function loadCrowdEnding() {
  const party = await import("../features/game/podium.js");
  return (await import("../features/crowd/ending.js")).crowdEnding(party);
}
