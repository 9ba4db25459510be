/** Steps that take someone out of a game. While one is under way, a slip of the finger must not do that. */

import { isPocket } from "../browser/edition.js";
import { navigate } from "../browser/routes.js";
import { askFirst } from "../ui/confirm.js";
import { seconds, t } from "../ui/language.js";
// It must be at hand when there is no network to fetch it over.
import "./leaving.js";
import { oweLeave, rememberRoom } from "./enter.js";
import { seatName } from "./players.js";
import { isHost, mySeats, phaseOf } from "./state.js";

/** @import {SeatView} from "../net/protocol.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Visit["state"]} state @param {SeatView} seat */
const isPlaying = ({ mode, room }, seat) =>
  mode.company && room.phase !== "over" && room.game?.sides.some((side) => side.seats.includes(seat.id));

/** What leaving would cost, in words, if anything. @param {Visit["state"]} state */
function costOfLeaving(state) {
  const { mode, room, table } = state;
  const underWay = room.game && room.phase !== "over";
  const inGame = { title: t("parting.leave"), no: t("parting.play_on") };
  if (underWay && !mode.company) {
    // With no server, a card waits for its player.
    const lost = !isPocket && !mode.forCards && ["countdown", "race"].includes(phaseOf(state));
    const cost = lost ? t("parting.card_lost", { time: seconds(room.options.limit_s * 1000, 0) }) : "";
    return { ...inGame, about: `${cost} ${t("parting.run_waits")}` };
  }
  if (underWay && table) return { ...inGame, about: t("parting.table_gone") };
  if (mySeats(state).some((seat) => isPlaying(state, seat)))
    return { ...inGame, about: t(room.crowd ? "crowd.points_lost" : "parting.seat_lost") };
  const seats = mode.company ? mySeats(state) : [];
  const hostsOthers = isHost(state) && room.seats.some((seat) => !seat.bot && !seats.includes(seat));
  const losses = [
    seats.length > 1 && t("parting.seats_lost"),
    seats.some((seat) => seat.wins) && t("parting.tally_lost"),
    seats.length > 0 && hostsOthers && t("parting.hosting_lost"),
  ].filter(Boolean);
  return losses.length
    ? { title: t("parting.leave_room"), no: t("parting.stay"), about: losses.join(" ") }
    : null;
}

/** Give up this device's seats, and go to another page. A solo run keeps its seat, and waits. @param {Visit} visit @param {string} path */
export function leaveFor({ state, send }, path) {
  const place = { code: state.room.code, table: state.table };
  if (state.mode.company && mySeats(state).length) {
    for (const seat of mySeats(state)) send({ type: "leave", seat: seat.id });
    // A socket can be dead without knowing it.
    oweLeave(place, true);
    rememberRoom(place, false);
  }
  navigate(path, { replace: true });
}

/** For home, asking first if that would cost anything. @param {Visit} visit */
export function leaveRoom(visit) {
  const leave = () => leaveFor(visit, "");
  const cost = costOfLeaving(visit.state);
  if (cost) askFirst({ ...cost, yes: t("leave"), icon: "leave" }, leave);
  else leave();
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

/** @param {Visit} visit @param {() => void} [then] */
export function finishGame({ send }, then) {
  const words = { title: t("parting.abandon"), about: t("parting.scores_kept"), yes: t("parting.finish") };
  askFirst({ ...words, no: t("parting.play_on"), icon: "flag" }, () => {
    send({ type: "finish" });
    then?.();
  });
}
