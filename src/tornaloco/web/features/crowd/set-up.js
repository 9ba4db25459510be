/** The host's tools for a crowd: its options, and its players. */

import { isPocket } from "../../browser/edition.js";
import { limitMenu, nextRules, roomSwitch } from "../../room/options.js";
import { invitationPath, isHost, mySeats } from "../../room/state.js";
import { attempt, button, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, keep, render } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { shareBox } from "../../ui/share.js";
import { lastReportButton } from "./report-button.js";
import { crowdOf, face, nameLabel } from "./standing.js";

/** @import {Guest, SeatView} from "../../net/protocol.js" */
/** @import {Visit} from "../../room/visit.js" */

const SWITCHES = /** @type {const} */ ([
  ["host_paced", "skip-next"],
  ["ranks_hidden", "eye"],
  ["typed_names", "edit"],
]);

/** @param {Visit} visit */
export function crowdOptions(visit) {
  const { state, send } = visit;
  const asked = state.outbox.inputs.filter((input) => input.type === "configure_crowd");
  const options = Object.assign({}, crowdOf(state), ...asked);
  const switches = SWITCHES.map(([name, icon]) =>
    toggle(
      { name, icon, label: t(`crowd.${name}`), hint: t(`crowd.${name}.hint`), on: options[name] },
      (on) => send({ type: "configure_crowd", [name]: on }),
    ),
  );
  return h("div", { class: "crowd-options stack" }, switches, limitMenu(visit), roomSwitch(visit, "locked"));
}

/** By name, so that the host finds the one that they are looking for. @param {Visit} visit */
export function rosterList({ state, send }) {
  const roster = [...(crowdOf(state).roster ?? [])].sort((a, b) => a.name.localeCompare(b.name));
  /** @param {Guest} guest */
  function line({ seat, name, avatar, here }) {
    const isOwn = mySeats(state).some(({ id }) => id === seat);
    return h(
      "li",
      { class: `roster-line ${here ? "" : "away"}`, "data-key": seat },
      face(avatar),
      nameLabel(name),
      button("shuffle", t("crowd.replace", { name }), {
        look: "round quiet",
        "data-action": "replace-name",
        onclick: () => send({ type: "redraw", seat }),
      }),
      button("close", t("host.remove", { name }), {
        look: "round quiet",
        "data-action": "remove",
        onclick: () => send({ type: isOwn ? "leave" : "remove", seat }),
      }),
    );
  }
  return [
    h("h3", null, t("players", { count: roster.length })),
    h("ul", { class: "roster" }, roster.map(line)),
  ];
}

/** A player's own name, and another for the asking. @param {Visit} visit @param {SeatView} seat */
export function ownName(visit, seat) {
  const { state, send } = visit;
  const mayType = crowdOf(state).typed_names && (!state.room.game || state.room.phase === "over");
  const rename = attempt(async () => (await import("../../room/guests.js")).openRename(visit, seat));
  return h(
    "section",
    { class: "own-name panel", "data-key": seat.id },
    face(seat.avatar),
    h(
      "p",
      null,
      h("small", { class: "muted" }, t("crowd.you_are")),
      h("bdi", { "data-name": true }, seat.name),
    ),
    mayType
      ? button("edit", t("lobby.rename_title"), { "data-action": "rename", onclick: rename })
      : button("shuffle", t("name.redraw"), {
          "data-action": "redraw",
          onclick: () => send({ type: "redraw", seat: seat.id }),
        }),
  );
}

/** @param {Visit} visit */
export function otherWays({ send }) {
  return h(
    "div",
    { class: "cluster wide" },
    button("bot", t("lobby.add_bot"), { "data-action": "add-bot", onclick: () => send({ type: "add_bot" }) }),
    button("users", t("crowd.to_party"), {
      "data-action": "party",
      onclick: () => send({ type: "gather", crowd: false }),
    }),
  );
}

/** A dialog that keeps up with the lobby, and closes with it. @param {Visit} visit @param {string} title @param {() => import("../../ui/dom.js").Child[]} contents */
export function openLive(visit, title, contents) {
  const draw = () => render(dialog.body, h("div", { class: "stack" }, ...contents()));
  const isOver = () => visit.state.room.game || !visit.state.room.crowd;
  const onClose = visit.watch((change) => change === "all" && (isOver() ? dialog.close() : draw()));
  const dialog = openDialog({ title, onClose });
  draw();
}

/** @param {Visit} visit */
export const rulesPanel = (visit) => h("section", { class: "lobby-rules panel stack" }, nextRules(visit));

/** What the room's menu has in place of a party's players and options. @param {Visit} visit */
export function crowdMenu(visit) {
  const { state } = visit;
  const path = invitationPath(state.room);
  return h(
    "div",
    { class: "stack" },
    lastReportButton(state),
    mySeats(state).map((seat) => ownName(visit, seat)),
    isHost(state) && [h("h3", null, t("lobby.options")), crowdOptions(visit), rosterList(visit)],
    isHost(state) && !isPocket && keep(path, () => shareBox(path)),
  );
}
