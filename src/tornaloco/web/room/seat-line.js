/** A seat in a list of players, in the lobby and in the menu. */

import { drawPace } from "../art/paces.js";
import { PACES } from "../net/constants.js";
import { attempt, button, menu } from "../ui/controls.js";
import { h, keep } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { levelChoices } from "./enter.js";
import { removeSeat } from "./parting.js";
import {
  badge,
  delayBadge,
  paceBadges,
  portrait,
  seatLabel,
  seatName,
  signal,
  winsBadge,
} from "./players.js";
import { isHost } from "./state.js";
import "./seat-line.css";

/** @import {SeatView} from "../net/protocol.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @param {SeatView} seat @param {import("../ui/dom.js").Child} [tool] */
export function seatLine(visit, seat, tool) {
  const { state, send } = visit;
  const { room } = state;
  const name = seatName(room, seat);
  const mine = seat.device === state.device;
  const standsIn = seat.device === room.host && room.host !== room.owner;
  const between = !room.game || room.phase === "over";
  const rename = attempt(async () => (await import("./guests.js")).openRename(visit, seat));
  const level =
    seat.bot &&
    isHost(state) &&
    menu(
      { name: "level", label: t("bot.level_of", { name }), value: seat.bot, choices: levelChoices() },
      (chosen) => send({ type: "set_bot", seat: seat.id, level: chosen }),
    );
  return h(
    "li",
    { class: "seat", "data-key": seat.id },
    portrait(state, seat),
    h(
      "div",
      { class: "seat-who" },
      seatLabel(room, seat),
      h(
        "span",
        { class: "badges" },
        signal(room, [seat]),
        seat.status === "stood_in_for"
          ? h("span", null, t("host.bot_plays"))
          : seat.bot && !level && h("span", null, t(`bot.${seat.bot}`)),
        mine && h("span", { class: "you" }, t("you")),
        seat.device === room.owner && badge("crown", t("host")),
        standsIn && badge("crown", t("host.standing_in")),
        !room.game && seat.id === room.ate_spicy && badge("chili", t("lobby.turns_first")),
        paceBadges(seat),
        delayBadge(room.delays_ms[seat.team]),
        winsBadge(seat),
      ),
    ),
    h(
      "div",
      { class: "seat-tools" },
      level,
      !seat.bot && between && (mine || isHost(state)) && paceButton(visit, seat),
      tool,
      mine &&
        between &&
        button("edit", t("lobby.rename", { name }), {
          look: "round quiet",
          "data-action": "rename",
          onclick: rename,
        }),
      (mine || isHost(state)) &&
        button("close", t("host.remove", { name }), {
          look: "round quiet",
          "data-action": "remove",
          onclick: () => removeSeat(visit, seat),
        }),
    ),
  );
}

/** Each press gives the next pace, younger first. @param {Visit} visit @param {SeatView} seat */
function paceButton({ state, send }, seat) {
  const pace = PACES.at(PACES.indexOf(seat.pace) - 1) ?? seat.pace;
  const label = t("pace.of", { name: seatName(state.room, seat), pace: t(`pace.${seat.pace}`) });
  const onclick = () => send({ type: "set_pace", seat: seat.id, pace });
  return h(
    "button",
    { class: "button round pace-button", "data-action": "pace", "aria-label": label, title: label, onclick },
    keep(seat.pace, () => drawPace(seat.pace)),
  );
}
