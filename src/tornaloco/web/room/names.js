/** What players are called on screen. */

import { list } from "../ui/language.js";

/** @import {Room, Seat, Side} from "../net/types.js" */

/** @param {Seat} seat */
const folded = (seat) => seat.name.normalize("NFKC").toLowerCase();

/** 2 for the second Ana in the room, 3 for the third, and 0 for the first or only one. @param {Room} room @param {Seat} seat */
export function namesake(room, seat) {
  const earlier = room.seats.filter((other) => other.id < seat.id && folded(other) === folded(seat));
  return earlier.length && earlier.length + 1;
}

/** @param {Room} room @param {Seat} seat */
export function seatName(room, seat) {
  const number = namesake(room, seat);
  return number ? `${seat.name} (${number})` : seat.name;
}

/** @param {Room} room @param {number | null} id */
export const seatById = (room, id) => room.seats.find((seat) => seat.id === id);

/** The seats of a side that are still in the room. @param {Room} room @param {Side} side */
export const seatsOf = (room, side) => room.seats.filter((seat) => side.seats.includes(seat.id));

/** @param {Room} room @param {Side} side */
export function sideName(room, side) {
  const names = seatsOf(room, side).map((seat) => seatName(room, seat));
  return list(names.length ? names : side.names);
}
