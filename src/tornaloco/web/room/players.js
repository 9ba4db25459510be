/** What a player is called and how they look, on every screen of a room. */

import { drawAvatar } from "../art/avatars.js";
import { drawEmote } from "../art/emotes.js";
import { drawIcon } from "../art/icons.js";
import { isPocket } from "../browser/edition.js";
import { h, keep } from "../ui/dom.js";
import { list, seconds, t } from "../ui/language.js";

/** @import {State} from "./state.js" */
/** @import {RoomView, SeatView, SideView} from "../net/protocol.js" */

/** @param {SeatView} seat */
const folded = (seat) =>
  seat.name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .toLowerCase();

/** @param {SeatView} one @param {SeatView} other */
export const isNamesake = (one, other) => folded(one) === folded(other);

/** 2 for the second Ana in the room, 3 for the third, and 0 for the first or only one. @param {RoomView} room @param {SeatView} seat */
export function namesake(room, seat) {
  const earlier = room.seats.filter((other) => other.id < seat.id && isNamesake(seat, other));
  return earlier.length && earlier.length + 1;
}

/** @param {RoomView} room @param {SeatView} seat */
export function seatName(room, seat) {
  const number = namesake(room, seat);
  return number ? `${seat.name} (${number})` : seat.name;
}

/** @param {RoomView} room @param {number | null} id */
export const seatById = (room, id) => room.seats.find((seat) => seat.id === id);

/** The seats of a side that are still in the room. @param {RoomView} room @param {SideView} side */
export const seatsOf = (room, side) => room.seats.filter((seat) => side.seats.includes(seat.id));

/** Each is of its team's colour. @param {number} team */
export const teamName = (team) => t(`team.${team}`);

/** @param {RoomView} room @param {SideView} side */
export const sideName = (room, side) => (side.seats.length > 1 ? teamName(side.team) : membersOf(room, side));

/** @param {RoomView} room @param {SideView} side */
export function membersOf(room, side) {
  const names = seatsOf(room, side).map((seat) => seatName(room, seat));
  return list(names.length ? names : side.names);
}

/** A seat's avatar, which its emote covers for a moment. @param {State} state @param {SeatView} seat */
export function portrait(state, seat) {
  const emote = state.emotes.get(seat.id);
  return h(
    "span",
    { class: `portrait${seat.status === "away" ? " absent" : ""}`, "data-key": seat.id },
    keep(`avatar ${seat.avatar}`, () => drawAvatar(seat.avatar)),
    emote && h("span", { class: "emote", "data-key": emote, "data-emote": emote }, drawEmote(emote)),
  );
}

/** @param {State} state @param {SideView} side */
export function portraits(state, side) {
  return h(
    "span",
    { class: "portraits" },
    seatsOf(state.room, side).map((seat) => portrait(state, seat)),
  );
}

/** A namesake's number stays in sight however long the name is. @param {RoomView} room @param {SeatView} seat */
export function seatLabel(room, seat) {
  const number = namesake(room, seat);
  return h(
    "span",
    { class: "name" },
    h("bdi", null, seat.name),
    number > 0 && h("span", null, `\u00a0(${number})`),
  );
}

/** @param {RoomView} room @param {SideView} side */
export function sideLabel(room, side) {
  const seats = seatsOf(room, side);
  if (side.seats.length > 1) {
    return h(
      "span",
      { class: "name team-name", title: membersOf(room, side) },
      h("bdi", null, teamName(side.team)),
    );
  }
  if (seats.length === 1) return seatLabel(room, seats[0]);
  return h("span", { class: "name" }, h("bdi", { dir: "ltr" }, sideName(room, side)));
}

/** A small icon with a meaning. @param {string} icon @param {string} meaning @param {string} [text] Shown beside it. */
export function badge(icon, meaning, text) {
  return h(
    "span",
    { class: `badge ${icon}`, role: "img", "aria-label": meaning, title: meaning },
    drawIcon(icon),
    text,
  );
}

/** @param {number} delayMs */
export function delayBadge(delayMs) {
  const time = seconds(delayMs, 1);
  return delayMs > 0 && badge("timer", t("delay.given", { time }), `+${time}`);
}

export const helpBadge = () => badge("finger", t("pace.helped"));

/** A child's pace, and whether they have help. @param {SeatView} seat */
export const paceBadges = (seat) => [
  !seat.bot && seat.pace !== "grown_up" && h("span", null, t(`pace.${seat.pace}`)),
  seat.helped && helpBadge(),
];

/** The games that a seat has won in this room. @param {SeatView} seat */
export function winsBadge({ name, wins }) {
  return wins > 0 && badge("trophy", t("tally.wins", { name, count: wins }), String(wins));
}

const QUALITIES = ["offline", "poor", "fair", "good"];

/** The worst connection among some seats, as bars. @param {RoomView} room @param {SeatView[]} seats */
export function signal(room, seats) {
  const people = seats.filter((seat) => !seat.bot);
  if (!people.length) return seats.length > 0 && badge("bot", t("bot"));
  if (isPocket) return false;
  const qualities = people.map(
    (seat) => room.devices.find(({ id }) => id === seat.device)?.quality ?? "offline",
  );
  const quality = QUALITIES.find((worst) => qualities.some((each) => each === worst));
  const meaning = t(`quality.${quality}`);
  if (quality === "offline") return badge("offline", meaning);
  const attrs = {
    class: "signal",
    "data-quality": quality,
    role: "img",
    "aria-label": meaning,
    title: meaning,
  };
  return h("span", attrs, h("i"), h("i"), h("i"));
}

/** @param {number} team */
export const teamColour = (team) => ({ "--team": `var(--team-${team})` });
