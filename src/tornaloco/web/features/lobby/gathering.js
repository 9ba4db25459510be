/** The lobby as a table screen shows it: who has come, large enough to see from a sofa. */

import { drawPedro } from "../../art/pedro.js";
import { MAX_SIDES } from "../../net/constants.js";
import { teamsIn } from "../../room/options.js";
import {
  badge,
  delayBadge,
  paceBadges,
  portrait,
  seatLabel,
  signal,
  teamColour,
  teamName,
  winsBadge,
} from "../../room/players.js";
import { h, keep } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import "./gathering.css";

/** @import {SeatView} from "../../net/protocol.js" */
/** @import {State} from "../../room/state.js" */

/** @param {State} state */
export function gathering(state) {
  const { seats, options } = state.room;
  const teams = teamsIn(state.room);
  const look = options.teams ? `in-teams ${teams.length > MAX_SIDES / 2 ? "many" : ""}` : "";
  const everyone = options.teams ? teams.map((team) => teamCard(state, team)) : guests(state, seats);
  return h(
    "section",
    { class: `gathering panel ${look}` },
    h("h2", null, seats.length ? t("players", { count: seats.length }) : t("lobby.scan")),
    seats.length
      ? h("div", { class: "gathered" }, everyone)
      : h(
          "div",
          { class: "gathering-pedro" },
          keep("pedro", () => drawPedro()),
        ),
  );
}

/** @param {State} state @param {number} team */
function teamCard(state, team) {
  const members = state.room.seats.filter((seat) => seat.team === team);
  return h(
    "div",
    { class: "gathered-team", "data-key": team, style: teamColour(team) },
    h("h3", null, teamName(team), delayBadge(state.room.delays_ms[team])),
    guests(state, members),
  );
}

/** @param {State} state @param {SeatView[]} seats */
function guests(state, seats) {
  const { room } = state;
  /** @param {SeatView} seat */
  const guest = (seat) =>
    h(
      "li",
      { class: "guest", "data-key": seat.id },
      portrait(state, seat),
      seatLabel(room, seat),
      h(
        "span",
        { class: "badges" },
        signal(room, [seat]),
        !room.options.teams && paceBadges(seat),
        !room.options.teams && delayBadge(room.delays_ms[seat.team]),
        seat.id === room.ate_spicy && badge("chili", t("lobby.turns_first")),
        winsBadge(seat),
      ),
    );
  return h("ul", { class: "guests" }, seats.map(guest));
}
