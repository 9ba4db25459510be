/** The menu of a room: help and settings for everyone, and the host's tools. */

import { isPocket } from "../browser/edition.js";
import { rulesInForce } from "../house-rules/presets.js";
import { button, menu } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, keep, render } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { shareBox } from "../ui/share.js";
import { opens } from "../ui/top-bar.js";
import { deviceOptions, paceOptions } from "./options.js";
import { finishGame, leaveRoom } from "./parting.js";
import { isNamesake, seatName } from "./players.js";
import { seatLine } from "./seat-line.js";
import { decidesPauses, invitationPath, isHost, mayFinish, mayPause, rulesOf } from "./state.js";

/** @import {DeviceView, RoomView, SeatView} from "../net/protocol.js" */
/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit */
export function openRoomMenu(visit) {
  const draw = () => render(dialog.body, contents(visit, dialog.close));
  const onClose = visit.watch((change) => change === "all" && draw());
  const dialog = openDialog({ title: t("menu"), className: "room-menu", onClose });
  draw();
}

/** @param {Visit} visit @param {() => void} close */
function contents(visit, close) {
  const { state, send } = visit;
  const { room } = state;
  const paused = room.paused && !state.reading;
  const pause = () => {
    // The player's own pause outlasts the menu.
    state.reading = false;
    send({ type: paused ? "resume" : "pause" });
    close();
  };
  return h(
    "div",
    { class: "stack" },
    decidesPauses(state) &&
      mayPause(state) &&
      button(paused ? "play" : "pause", t(paused ? "resume" : "pause"), {
        look: "primary big",
        "data-action": "pause",
        onclick: pause,
      }),
    mayFinish(state) &&
      button("flag", t("parting.finish"), {
        "data-action": "finish",
        onclick: () => finishGame(visit, close),
      }),
    h(
      "div",
      { class: "tiles" },
      button("help", t("rules"), { onclick: opens("rules", rulesOf(state)) }),
      button("keyboard", t("settings.keys"), { onclick: opens("keys") }),
      button("settings", t("settings"), { "data-action": "settings", onclick: opens("settings") }),
      button("leave", t("leave"), { "data-action": "leave", onclick: () => leaveRoom(visit) }),
    ),
    rulesInForce(rulesOf(state)),
    room.game && deviceOptions(visit),
    state.mode.menu?.(visit) ?? (state.mode.company && [people(visit), room.game && midGame(visit)]),
    !isPocket && [h("h3", null, t("fair.title")), h("p", null, t("fair.explanation"))],
  );
}

/** What the lobby shows by itself. @param {Visit} visit */
function midGame(visit) {
  const { code, club } = visit.state.room;
  const path = invitationPath(visit.state.room);
  return [
    h("h3", null, t("lobby.options")),
    paceOptions(visit),
    !isPocket && [h("h3", null, club?.name ?? t("room.title", { code })), keep(path, () => shareBox(path))],
  ].flat();
}

/** @param {Visit} visit */
function people(visit) {
  const { state, send } = visit;
  const { room } = state;
  const others = room.devices.filter((device) => device.id !== state.device && device.quality !== "offline");
  /** @type {[number, string][]} */
  const heirs = others.map((device) => [device.id, deviceName(room, device)]);
  return h(
    "div",
    { class: "stack people" },
    h("h3", null, t("players", { count: room.seats.length })),
    h(
      "ul",
      { class: "seats" },
      room.seats.map((seat) => seatLine(visit, seat, isHost(state) && giveSeat(visit, seat, others))),
    ),
    isHost(state) &&
      heirs.length > 0 &&
      menu(
        {
          name: "host",
          icon: "crown",
          label: t("host.hand_over"),
          value: -1,
          choices: [[-1, "…"], ...heirs],
        },
        (device) => device >= 0 && send({ type: "hand_over", device }),
      ),
  );
}

/** @param {RoomView} room @param {DeviceView} device */
function deviceName(room, device) {
  const seat = room.seats.find((each) => each.device === device.id);
  if (seat) return seatName(room, seat);
  return device.table ? t("host.table") : t("host.spectator", { number: device.id });
}

/** Offers an absent player's seat, or a bot's, to whoever is not playing. @param {Visit} visit @param {SeatView} seat @param {DeviceView[]} others */
function giveSeat({ state: { room }, send }, seat, others) {
  if (seat.status === "here" && !seat.bot) return null;
  const dealt = (room.phase !== "over" && room.game?.sides.flatMap((side) => side.seats)) || null;
  // Between games everyone has a place, but a namesake may be the same player in another browser.
  const isBusy = (/** @type {SeatView} */ other) => dealt?.includes(other.id) ?? !isNamesake(seat, other);
  const busy = room.seats.filter(isBusy).map(({ device }) => device);
  const free = others.filter((device) => !device.table && !busy.includes(device.id));
  /** @type {[string, string][]} */
  const takers = free.map((device) => [String(device.id), deviceName(room, device)]);
  if (!seat.bot) takers.push(["bot", t("bot")]);
  const label = t("host.give_seat_of", { name: seatName(room, seat) });
  return (
    takers.length > 0 &&
    menu(
      { name: "give-seat", label, value: "", choices: [["", t("host.give_seat")], ...takers] },
      (taker) => {
        if (taker) send({ type: "give_seat", seat: seat.id, device: taker === "bot" ? null : Number(taker) });
      },
    )
  );
}
