/** Sentences that are both shown and spoken. */

import { seatById, seatName } from "../../room/players.js";
import { gameOf, mySides } from "../../room/state.js";
import { seconds, t } from "../../ui/language.js";

/** @import {State} from "../../room/state.js" */
/** @import {HandView, ResultView, SideView} from "../../net/protocol.js" */

/** Whether "you" means this side, and no other at this screen. @param {State} state @param {SideView} side */
export const isYou = (state, side) => mySides(state).length === 1 && mySides(state)[0] === side;

/** @param {State} state */
export function turnCaption(state) {
  const seat = seatById(state.room, gameOf(state).turner);
  if (!seat) return t("game.ready");
  const you = seat.device === state.device && mySides(state).length === 1;
  return you ? t("game.your_turn") : t("game.turns", { name: seatName(state.room, seat) });
}

/** @param {ResultView} result */
export function margin({ margin_ms, photo_finish }) {
  if (margin_ms === null) return "";
  return margin_ms
    ? t("result.margin", { time: seconds(margin_ms, photo_finish ? 3 : 2) })
    : t("result.dead_heat");
}

/** What was wrong with a wrong hand, and what it cost. @param {State} state @param {HandView} hand */
export function fault(state, { mistake, lost_card }) {
  const cost = lost_card && state.mode.forCards && t("result.lost_card");
  return [mistake && t(`fault.${mistake}`), cost].filter(Boolean).join(" ");
}
