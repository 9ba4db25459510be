/** The mode of a game between sides, for the most cards. */

import { sideName } from "../../room/players.js";
import { gameOf } from "../../room/state.js";
import { list, t } from "../../ui/language.js";
import { isYou } from "./words.js";

/** @type {import("../../room/state.js").Mode} */
export const party = {
  company: true,
  forCards: true,
  pausable: ["turning", "countdown", "race", "result"],
  tools: () => null,
  strip: () => null,
  interruptionInWords: () => t("game.void"),

  headline(state, { winner }) {
    if (winner === null) return t("result.nobody");
    const side = gameOf(state).sides[winner];
    return isYou(state, side) ? t("result.you") : t("result.winner", { name: sideName(state.room, side) });
  },

  scoresInWords(state) {
    const scores = gameOf(state).sides.map((side) => `${sideName(state.room, side)} ${side.score}`);
    return t("result.scores", { scores: list(scores) });
  },

  outcomeInWords(state) {
    const { sides, winners } = gameOf(state);
    const best = (winners ?? []).map((index) => sides[index]);
    if (!best.length) return t("podium.nobody");
    const names = list(best.map((side) => sideName(state.room, side)));
    if (best.length > 1) return t("podium.shared", { name: names });
    return isYou(state, best[0]) ? t("podium.you") : t("podium.winner", { name: names });
  },
};
