/** A seat in a list of players, in the lobby and in the menu. */

import { BOT_LEVELS } from "../net/constants.js";
import { button, menu } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { removeSeat } from "./parting.js";
import { badge, delayBadge, portrait, seatLabel, seatName, signal, winsBadge } from "./players.js";
import { isHost } from "./state.js";

/** @import {Level, SeatView} from "../net/protocol.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @param {SeatView} seat @param {import("../ui/dom.js").Child} [tool] */
export function seatLine(visit, seat, tool) {
  const { state, send } = visit;
  const { room } = state;
  const name = seatName(room, seat);
  const mine = seat.device === state.device;
  /** @type {[Level, string][]} */
  const levels = BOT_LEVELS.map((level) => [level, t(`bot.${level}`)]);
  const level =
    seat.bot &&
    isHost(state) &&
    menu({ name: "level", label: t("bot.level_of", { name }), value: seat.bot, choices: levels }, (chosen) =>
      send({ type: "set_bot", seat: seat.id, level: chosen }),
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
        seat.bot && !level && h("span", null, t(`bot.${seat.bot}`)),
        mine && h("span", { class: "you" }, t("you")),
        !seat.bot && seat.device === room.host && badge("crown", t("host")),
        !room.game && seat.id === room.ate_spicy && badge("chili", t("lobby.turns_first")),
        delayBadge(room.delays_ms[seat.team]),
        winsBadge(seat),
      ),
    ),
    h(
      "div",
      { class: "seat-tools" },
      level,
      tool,
      (mine || isHost(state)) &&
        button("close", t("host.remove", { name }), {
          look: "round quiet",
          "data-action": "remove",
          onclick: () => removeSeat(visit, seat),
        }),
    ),
  );
}
