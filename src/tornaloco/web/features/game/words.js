/** Sentences that are both shown and spoken. */

import { seatById, seatName, sideName } from "../../room/names.js";
import { gameOf, mySides } from "../../room/state.js";
import { list, seconds, t } from "../../ui/language.js";

/** @import {State} from "../../room/state.js" */
/** @import {Hand, Result, Side} from "../../net/types.js" */

/** Whether "you" means this side, and no other at this screen. @param {State} state @param {Side} side */
export const isYou = (state, side) => mySides(state).length === 1 && mySides(state)[0] === side;

/** @param {State} state */
export function turnCaption(state) {
  const seat = seatById(state.room, gameOf(state).turner);
  if (!seat) return t("game.ready");
  const you = seat.device === state.device && mySides(state).length === 1;
  return you ? t("game.your_turn") : t("game.turns", { name: seatName(state.room, seat) });
}

/** @param {State} state @param {Result} result */
export function headline(state, { winner }) {
  if (state.room.mode !== "party") {
    return t(winner === null ? "result.missed" : "result.solved", {
      time: seconds(gameOf(state).limit_ms, 0),
    });
  }
  if (winner === null) return t("result.nobody");
  const side = gameOf(state).sides[winner];
  return isYou(state, side) ? t("result.you") : t("result.winner", { name: sideName(state.room, side) });
}

/** @param {Result} result */
export function margin({ margin_ms, photo_finish }) {
  if (margin_ms === null) return "";
  return margin_ms
    ? t("result.margin", { time: seconds(margin_ms, photo_finish ? 3 : 2) })
    : t("result.dead_heat");
}

/** What was wrong with a wrong hand, and what it cost. @param {State} state @param {Hand} hand */
export function fault(state, { mistake, lost_card }) {
  const cost = lost_card && state.room.mode === "party" && t("result.lost_card");
  return [mistake && t(`fault.${mistake}`), cost].filter(Boolean).join(" ");
}

/** @param {State} state */
export function champions(state) {
  const { sides, winners } = gameOf(state);
  const best = (winners ?? []).map((index) => sides[index]);
  const names = list(best.map((side) => sideName(state.room, side)));
  if (best.length > 1) return t("podium.shared", { name: names });
  return isYou(state, best[0]) ? t("podium.you") : t("podium.winner", { name: names });
}
