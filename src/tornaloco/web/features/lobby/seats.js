/** Who is playing: people, bots and teams. */

import { MAX_SEATS_PER_DEVICE, MAX_SIDES, MAX_TEAM_SIZE, MIN_SIDES } from "../../net/constants.js";
import { botLevel } from "../../room/enter.js";
import { teamsIn } from "../../room/options.js";
import { badge, seatName, teamColour, teamName } from "../../room/players.js";
import { seatLine } from "../../room/seat-line.js";
import { isHost, mySeats } from "../../room/state.js";
import { attempt, button, menu } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";

/** @import {SeatView} from "../../net/protocol.js" */
/** @import {Visit} from "../../room/visit.js" */

const TEAMS = [...Array(MAX_SIDES).keys()];

/** @param {Visit} visit */
export function addBotButton({ send }) {
  const onclick = () => send({ type: "add_bot", level: botLevel() });
  return button("bot", t("lobby.add_bot"), { "data-action": "add-bot", onclick });
}

/** @param {Visit} visit */
export function seatsPanel(visit) {
  const { state } = visit;
  const { room } = state;
  const seated = mySeats(state).length;
  const watching = room.devices.filter(
    ({ id, table, quality }) =>
      !table && quality !== "offline" && room.seats.every((seat) => seat.device !== id),
  ).length;
  const addPlayer = attempt(async () => (await import("../../room/guests.js")).openAddPlayer(visit));
  return h(
    "section",
    { class: "players panel stack" },
    h(
      "div",
      { class: "cluster" },
      h("h2", null, t("players", { count: room.seats.length })),
      watching > 0 && badge("eye", t("lobby.watching", { count: watching }), String(watching)),
    ),
    room.options.teams
      ? teams(visit)
      : h(
          "ul",
          { class: "seats" },
          room.seats.map((seat) => seatLine(visit, seat)),
        ),
    h(
      "div",
      { class: "cluster wide" },
      isHost(state) && addBotButton(visit),
      seated > 0 &&
        seated < MAX_SEATS_PER_DEVICE &&
        button("tablet", t("lobby.add_player"), { "data-action": "add-player", onclick: addPlayer }),
    ),
    seated > 0 && firstTurn(visit),
  );
}

/** @param {Visit} visit */
function teams(visit) {
  const { state, send } = visit;
  const taken = teamsIn(state.room);
  const spare = TEAMS.find((team) => !taken.includes(team));
  const count = state.room.seats.length;
  const counts = TEAMS.map((team) => team + 1).filter(
    (n) => n >= MIN_SIDES && n <= count && n * MAX_TEAM_SIZE >= count,
  );
  /** @param {number} n */
  const shuffle = (n) =>
    button("shuffle", t("teams.shuffle", { count: n }), {
      "data-action": "shuffle",
      onclick: () => send({ type: "shuffle", teams: n }),
    });
  return [
    h(
      "div",
      { class: "teams" },
      TEAMS.filter((team) => taken.includes(team) || (team === spare && mySeats(state).length === 1)).map(
        (team) => teamCard(visit, team),
      ),
    ),
    isHost(state) && h("div", { class: "cluster wide" }, counts.slice(0, 3).map(shuffle)),
  ];
}

/** @param {Visit} visit @param {number} team */
function teamCard(visit, team) {
  const { state, send } = visit;
  const members = state.room.seats.filter((seat) => seat.team === team);
  const [me, ...sharing] = mySeats(state);
  const open = me && !sharing.length && me.team !== team && members.length < MAX_TEAM_SIZE;
  /** @param {SeatView} seat @param {number} to */
  const move = (seat, to) => send({ type: "pick_team", seat: seat.id, team: to });
  /** @type {[number, string][]} */
  const choices = TEAMS.map((each) => [each, teamName(each)]);
  /** @param {SeatView} seat */
  const mover = (seat) => {
    const label = t("teams.of", { name: seatName(state.room, seat) });
    const allowed = isHost(state) || (sharing.length > 0 && seat.device === state.device);
    return allowed && menu({ name: "team", label, value: team, choices }, (to) => move(seat, to));
  };
  return h(
    "div",
    { class: "team", "data-key": team, style: teamColour(team) },
    h(
      "div",
      { class: "team-head" },
      h("h3", null, teamName(team)),
      open && button("plus", t("join"), { "data-action": "pick-team", onclick: () => move(me, team) }),
    ),
    members.length > 0 &&
      h(
        "ul",
        { class: "seats" },
        members.map((seat) => seatLine(visit, seat, mover(seat))),
      ),
  );
}

/** @param {Visit} visit */
function firstTurn({ state, send }) {
  const seats = mySeats(state);
  /** @param {SeatView} seat */
  const claim = (seat) =>
    button("chili", seats.length > 1 ? seatName(state.room, seat) : t("lobby.me"), {
      "data-action": "ate-spicy",
      "aria-pressed": state.room.ate_spicy === seat.id,
      "aria-describedby": "first-turn",
      onclick: () => send({ type: "ate_spicy", seat: seat.id }),
    });
  return h(
    "div",
    { class: "first-turn cluster" },
    h("p", { id: "first-turn" }, t("lobby.ate_spicy")),
    seats.map(claim),
  );
}
