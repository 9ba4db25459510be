/** A crowd's lobby: a wall of names on the big screen, and on a phone its player's own. */

import { drawIcon } from "../../art/icons.js";
import { drawPedro } from "../../art/pedro.js";
import { rulesInForce } from "../../house-rules/presets.js";
import { joinForm } from "../../room/bar.js";
import { deviceOptions } from "../../room/options.js";
import { isHost, leads, mySeats, rulesOf } from "../../room/state.js";
import { button } from "../../ui/controls.js";
import { h, keep } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { tutorialOffer } from "../../ui/top-bar.js";
import { crowdOptions, openLive, otherWays, ownName, rosterList, rulesPanel } from "./set-up.js";
import { crowdOf, face, nameLabel } from "./standing.js";

/** @import {Visit} from "../../room/visit.js" */

/** The most players that each size of the wall holds. */
const WALLS = { large: 12, medium: 32, small: 60, tiny: Infinity };

/** @type {NonNullable<import("../../room/state.js").Mode["lobby"]>} */
export function crowdLobby(visit, invitation) {
  const { state } = visit;
  const actions = [startButton(visit), isHost(state) && hostTools(visit)].flat();
  if (state.table) return { near: [invitation()], far: [wall(visit)], actions };
  const own = [joinForm(visit), ...mySeats(state).map((seat) => ownName(visit, seat))];
  if (isHost(state)) {
    const players = h("section", { class: "panel stack" }, rosterList(visit), otherWays(visit));
    const options = h("section", { class: "panel" }, crowdOptions(visit));
    return { near: [...own, invitation()], far: [players, rulesPanel(visit), options], actions };
  }
  const rules = h(
    "section",
    { class: "lobby-rules panel stack" },
    h("p", null, t("crowd.about")),
    rulesInForce(rulesOf(state)),
  );
  return { near: [...own, deviceOptions(visit)], far: [rules, tutorialOffer(rulesOf(state))], actions };
}

/** @param {Visit} visit */
function wall({ state }) {
  const { roster, teaching } = crowdOf(state);
  const guests = roster ?? [];
  const size = Object.entries(WALLS).find(([, most]) => guests.length <= most)?.[0];
  const taught = guests.filter((guest) => guest.taught).length;
  /** @param {import("../../net/protocol.js").Guest} guest */
  const brick = ({ seat, name, avatar, here }) =>
    h("li", { class: `brick ${here ? "" : "away"}`, "data-key": seat }, face(avatar), nameLabel(name));
  const pedro = h(
    "div",
    { class: "crowd-pedro" },
    keep("pedro", () => drawPedro()),
  );
  return h(
    "section",
    { class: "wall panel", "data-size": size },
    h(
      "h2",
      null,
      guests.length ? t("players", { count: guests.length }) : t("crowd.scan"),
      teaching &&
        h("small", { "data-taught": taught }, drawIcon("check"), t("crowd.taught", { count: taught })),
    ),
    guests.length ? h("ul", { class: "bricks" }, guests.map(brick)) : [pedro, h("p", null, t("crowd.about"))],
  );
}

/** @param {Visit} visit */
function startButton({ state, send }) {
  if (!leads(state)) return h("p", null, t("lobby.waiting"));
  return button("play", t("lobby.start"), {
    look: "primary big",
    "data-action": "start",
    disabled: crowdOf(state).roster?.length === 0,
    onclick: () => send({ type: "start" }),
  });
}

/** @param {Visit} visit */
function hostTools(visit) {
  const { state, send } = visit;
  const { teaching } = crowdOf(state);
  const setUp = () =>
    openLive(visit, t("lobby.set_up"), () => [rulesPanel(visit), crowdOptions(visit), otherWays(visit)]);
  const names = () => openLive(visit, t("crowd.names"), () => [rosterList(visit)]);
  return h(
    "div",
    { class: "crowd-tools" },
    button("book", t("crowd.teach"), {
      "data-action": "teach",
      "aria-pressed": teaching,
      onclick: () => send({ type: "configure_crowd", teaching: !teaching }),
    }),
    state.table && [
      button("users", t("crowd.names"), { "data-action": "names", onclick: names }),
      button("settings", t("lobby.set_up"), { "data-action": "set-up", onclick: setUp }),
    ],
  );
}
