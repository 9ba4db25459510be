/** Steps that take someone out of a game. While one is under way, a slip of the finger must not do that. */

import { navigate } from "../browser/routes.js";
import { askFirst } from "../ui/confirm.js";
import { t } from "../ui/language.js";
import { seatName } from "./players.js";
import { mySeats } from "./state.js";

/** @import {SeatView} from "../net/protocol.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Visit["state"]} state @param {SeatView} seat */
const isPlaying = ({ mode, room }, seat) =>
  mode.company && room.phase !== "over" && room.game?.sides.some((side) => side.seats.includes(seat.id));

/** Give up this device's seats and go home. @param {Visit} visit */
export function leaveRoom({ state, send }) {
  function leave() {
    for (const seat of mySeats(state)) send({ type: "leave", seat: seat.id });
    navigate("");
  }
  if (!mySeats(state).some((seat) => isPlaying(state, seat))) return leave();
  const words = { title: t("parting.leave"), about: t("parting.seat_lost"), yes: t("leave") };
  askFirst({ ...words, no: t("parting.play_on"), icon: "leave" }, leave);
}

/** One of this device's seats or, for the host, any. @param {Visit} visit @param {SeatView} seat */
export function removeSeat({ state, send }, seat) {
  const remove = () => send({ type: seat.device === state.device ? "leave" : "remove", seat: seat.id });
  if (!isPlaying(state, seat)) return remove();
  const yes = t("host.remove", { name: seatName(state.room, seat) });
  const words = { title: t("parting.remove"), about: t("parting.seat_lost"), yes };
  askFirst({ ...words, no: t("parting.play_on"), icon: "close" }, remove);
}

/** @param {Visit} visit */
export function abandonGame({ send }) {
  const words = { title: t("parting.abandon"), about: t("parting.scores_lost"), yes: t("parting.end") };
  askFirst({ ...words, no: t("parting.play_on"), icon: "users" }, () => send({ type: "to_lobby" }));
}
