/** Which of this device's profiles sits in which of its seats. */

import { nameOf } from "../browser/identity.js";
import { allProfiles } from "../browser/profiles.js";
import { mySeats } from "./state.js";

/** @import {Profile} from "../browser/prefs.js" */

/** A room never tells a key, so a seat is known by its name and avatar, or else by either. @param {import("./state.js").State} state */
export function profilesBySeat(state) {
  /** @type {Map<number, Profile>} */
  const found = new Map();
  const free = new Set(allProfiles());
  for (const needed of [2, 1]) {
    for (const seat of mySeats(state).filter(({ id }) => !found.has(id))) {
      const profile = [...free].find(
        (it) => Number(nameOf(it) === seat.name) + Number(it.avatar === seat.avatar) >= needed,
      );
      if (profile && free.delete(profile)) found.set(seat.id, profile);
    }
  }
  return found;
}
