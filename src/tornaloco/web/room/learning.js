/** What a room and this device's profiles learn from each other: paces, lessons and a player's usual time. */

import { meet } from "../browser/learned.js";
import { choosePace } from "../browser/pace.js";
import { prefs } from "../browser/prefs.js";
import { changeProfile } from "../browser/profiles.js";
import { playerIn } from "./enter.js";
import { profilesBySeat } from "./seated.js";

/** Returns a function that stops it. @param {import("./visit.js").Visit} visit */
export function shareLearning({ state, send, watch }) {
  /** By seat. @type {Map<number, string>} */
  const paces = new Map();
  /** @type {unknown} */
  let seen;

  function followRoom() {
    const { room } = state;
    if (!room || room === seen) return;
    seen = room;
    const seated = profilesBySeat(state);
    if (room.game?.lesson) meet(room.game.lesson, [...seated.values()]);
    const isMatched = room.phase === "over" && room.seats.some((seat) => seat.bot === "matched");
    const people = room.seats.filter((seat) => !seat.bot);
    for (const seat of people) {
      const profile = seated.get(seat.id);
      const isChanged = (paces.get(seat.id) ?? seat.pace) !== seat.pace;
      paces.set(seat.id, seat.pace);
      if (!profile) continue;
      if (isChanged) choosePace(profile, seat.pace);
      if (isMatched && people.length === 1) {
        changeProfile(profile.historyKey, { usualMs: room.options.matched_ms ?? profile.usualMs });
        if (state.mode?.company) meet("first_game", [profile]);
      }
    }
  }

  /** As after the tutorial. @param {string} name */
  function followLessons(name) {
    if (name !== "learned" || state.room?.phase !== "lobby" || !state.mode?.company) return;
    for (const [seat, profile] of profilesBySeat(state))
      send({ type: "learn", seat, lessons: playerIn(profile).lessons });
  }

  const stops = [watch(followRoom), prefs.watch(followLessons)];
  return () => stops.map((stop) => stop());
}
