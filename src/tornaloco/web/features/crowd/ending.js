/** The end of a crowd's game: the podium, each player's own result, and the host's report. */

import { ending, hiddenRows } from "../../room/ending.js";
import { ladderNote, ratingBadge } from "../../room/ladder-news.js";
import { h } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";
import { reportButton } from "./report-button.js";
import { crowdOf, face, placeInWords, points, topFive } from "./standing.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {Visit} from "../../room/visit.js" */

const STEPS = 3;

/**
 * @param {{
 *   podiumStage: (headline: string, steps: {rank: number, team: number, who: Child}[], isGlad: boolean) => HTMLElement,
 *   nextSteps: (visit: Visit, second: Child) => Child,
 * }} party What it shares with a party's.
 * @returns {import("../../room/ending.js").Ending}
 */
export const crowdEnding =
  ({ podiumStage, nextSteps }) =>
  (visit, mats) => {
    const { state } = visit;
    const { top, own_report } = crowdOf(state);
    const steps = top
      .filter(({ rank }) => rank <= STEPS)
      .map(({ rank, avatar }, team) => ({ rank, team, who: face(avatar) }));
    const beside = own_report.length
      ? own_report.map((_, side) => ownResult(visit, side))
      : topFive(top, false);
    return ending(visit, {
      look: `party crowd-ending ${beside ? "" : "alone"}`,
      outcome: podiumStage(state.mode.outcomeInWords(state), steps, true),
      beside: [h("div", { class: "crowd-results" }, beside), ladderNote(visit), hiddenRows(mats)],
      actions: nextSteps(visit, reportButton(state)),
    });
  };

/** @param {Visit} visit @param {number} side */
function ownResult(visit, side) {
  const { own, own_report } = crowdOf(visit.state);
  const { name, points: total, right, cards, median_ms } = own_report[side];
  const isAlone = own_report.length === 1;
  return h(
    "section",
    { class: `own-result panel ${isAlone ? "" : "brief"}`, "data-key": side },
    h("bdi", { class: "muted" }, name),
    h("strong", null, points(total), " ", side === 0 && ratingBadge(visit)),
    isAlone && h("p", { class: "crowd-place" }, placeInWords(own[side])),
    isAlone &&
      median_ms !== null &&
      h("p", null, t("crowd.own_result", { right, cards, time: seconds(median_ms, 1) })),
  );
}
