import { drawLogo } from "../../art/logo.js";
import { isPocket } from "../../browser/edition.js";
import { prefs } from "../../browser/prefs.js";
import { rulesInForce } from "../../house-rules/presets.js";
import { MAX_TEAM_SIZE, MIN_SIDES } from "../../net/constants.js";
import { joinForm, roomBar } from "../../room/bar.js";
import { deviceOptions, nextRules, paceOptions, roomSwitch, teamsIn } from "../../room/options.js";
import { isHost, mySeats, optionsOf, rulesOf } from "../../room/state.js";
import { screenMayLock } from "../../room/waiting.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, keep, render } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { pacePicker } from "../../ui/pace-picker.js";
import { obeysSilentMode } from "../../ui/sound.js";
import { isNew, needsServer, tutorialOffer } from "../../ui/top-bar.js";
import { gathering } from "./gathering.js";
import { invitation } from "./invitation.js";
import { addBotButton, seatsPanel } from "./seats.js";
import "./lobby.css";

/** @import {Visit} from "../../room/visit.js" */

/** @param {Visit} visit */
export function lobbyScreen(visit) {
  const { state } = visit;
  const { near, far, actions } = state.mode.lobby?.(visit, () => invitation(visit)) ?? partyLobby(visit);
  const title = [keep("logo", drawLogo), h("span", { class: "sr-only" }, t("lobby.title"))];
  return h(
    "div",
    { class: "lobby", "data-mode": state.room.mode },
    roomBar(visit, h("h1", { class: "lobby-title" }, title)),
    h(
      "div",
      { class: "lobby-body", tabindex: state.table && 0, role: "group", "aria-label": t("lobby.title") },
      h("div", { class: "lobby-column" }, near),
      h("div", { class: "lobby-column" }, far),
    ),
    h("footer", { class: "action-bar" }, actions),
  );
}

/** @param {Visit} visit */
function partyLobby(visit) {
  const { state } = visit;
  const [near, far] = state.table ? forTheRoom(visit) : forAPlayer(visit);
  return { near, far, actions: [startButton(visit), state.table && isHost(state) && hostTools(visit)] };
}

/** @param {Visit} visit */
const rulesPanel = (visit) => h("section", { class: "lobby-rules panel stack" }, nextRules(visit));

/** @param {Visit} visit */
function forAPlayer(visit) {
  const { state } = visit;
  const [tutorial, rules, guest] = [tutorialOffer(rulesOf(state)), rulesPanel(visit), !isHost(state)];
  // A guest who is new has nothing better to do while waiting.
  const urged = isNew() && guest;
  return [
    [
      joinForm(visit),
      guest && ownPace(visit),
      urged && tutorial,
      guest && deviceNotes(state),
      deviceOptions(visit),
      guest && rules,
      isPocket ? thisDeviceAlone() : invitation(visit),
      !guest && deviceNotes(state),
    ],
    [!guest && offers(visit), seatsPanel(visit), !guest && rules, options(visit), !urged && tutorial],
  ];
}

/** A guest who came by the QR code has not seen the home page's. @param {Visit} visit */
function ownPace({ state, send }) {
  const [seat, another] = mySeats(state);
  return (
    seat !== undefined &&
    !another &&
    pacePicker(seat.pace, (pace) => send({ type: "set_pace", seat: seat.id, pace }))
  );
}

/** What may suit those who have come. @param {Visit} visit */
function offers({ state, send }) {
  const { rules, teams_by_need } = optionsOf(state);
  const { seats } = state.room;
  const people = seats.filter((seat) => !seat.bot);
  const areTogether = people.every(({ team }) => team === people[0].team);
  const mayTeamUp = !areTogether && people.length <= MAX_TEAM_SIZE;
  const hasChild = people.some(({ pace }) => pace !== "grown_up");
  const buttons = [
    teams_by_need && !state.table && crowdButton({ state, send }, "accent"),
    hasChild &&
      button("flag", t("house.everyone_finishes"), {
        "data-action": "everyone-finishes",
        "aria-pressed": rules.everyone_finishes,
        onclick: () =>
          send({ type: "configure", rules: { ...rules, everyone_finishes: !rules.everyone_finishes } }),
      }),
    mayTeamUp &&
      button("users", t("lobby.together"), {
        "data-action": "together",
        onclick: () => send({ type: "together" }),
      }),
  ];
  return buttons.some(Boolean) && h("div", { class: "offers cluster wide" }, buttons);
}

/** Not for a stand-in, who could not host it. @param {Pick<Visit, "state" | "send">} visit */
function crowdButton({ state, send }, look = "") {
  const onclick = () => send({ type: "gather", crowd: true });
  const mayGather = !isPocket && state.room.owner === state.device;
  return mayGather && button("star", t("lobby.crowd"), { look, "data-action": "crowd", onclick });
}

/** A table screen has the invitation and the guests. Its host's menus are one press away. @param {Visit} visit */
function forTheRoom(visit) {
  const { state } = visit;
  const rules = h("section", { class: "lobby-rules panel" }, rulesInForce(rulesOf(state)));
  return [
    [invitation(visit), deviceNotes(state)],
    [rules, gathering(state), isHost(state) && offers(visit)],
  ];
}

/** @param {Visit} visit */
function hostTools(visit) {
  function onclick() {
    const draw = () =>
      render(dialog.body, h("div", { class: "stack" }, rulesPanel(visit), seatsPanel(visit), options(visit)));
    const onClose = visit.watch(
      (change) => change === "all" && (visit.state.room.game ? dialog.close() : draw()),
    );
    const dialog = openDialog({ title: t("lobby.set_up"), onClose });
    draw();
  }
  const offer = optionsOf(visit.state).teams_by_need && crowdButton(visit, "accent");
  return [
    offer,
    addBotButton(visit),
    button("settings", t("lobby.set_up"), { "data-action": "set-up", onclick }),
  ];
}

/** In place of an invitation, which nobody could follow. */
function thisDeviceAlone() {
  return h(
    "section",
    { class: "invitation alone panel" },
    h("h2", null, t("pocket.lobby")),
    h("p", { class: "muted" }, t("pocket.lobby_about")),
    button("phone", t("pocket.server.rooms"), {
      "data-action": "needs-server",
      onclick: needsServer("rooms"),
    }),
  );
}

/** What this device will do that the page cannot prevent. @param {Visit["state"]} state */
function deviceNotes(state) {
  const notes = [
    screenMayLock() && mySeats(state).length > 0 && t("lobby.may_lock"),
    obeysSilentMode && !prefs.get("muted") && t("settings.silent_switch"),
  ].filter(Boolean);
  return notes.length > 0 && h("small", { class: "device-notes muted" }, notes.join(" "));
}

/** @param {Visit} visit */
function options(visit) {
  return h(
    "section",
    { class: "options panel" },
    h("h2", { class: "sr-only" }, t("lobby.options")),
    roomSwitch(visit, "teams"),
    h("details", null, h("summary", null, t("lobby.more_options")), paceOptions(visit)),
    !optionsOf(visit.state).teams_by_need && crowdButton(visit, "quiet"),
  );
}

/** @param {Visit} visit */
function startButton({ state, send }) {
  if (!isHost(state)) return h("p", null, t("lobby.waiting"));
  const ready = teamsIn(state.room).length >= MIN_SIDES;
  const onclick = () => send({ type: "start" });
  return [
    !ready && h("p", null, t(state.room.seats.length > 1 ? "reason.need_two_sides" : "lobby.need_rival")),
    button("play", t("lobby.start"), {
      look: "primary big",
      "data-action": "start",
      disabled: !ready,
      onclick,
    }),
  ];
}
