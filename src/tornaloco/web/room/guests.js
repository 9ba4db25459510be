/** Seating the players at this one device, each with their own profile. */

import { avatar, isSameName, nameOf } from "../browser/identity.js";
import { prefs } from "../browser/prefs.js";
import { changeProfile, playerKey, profileOf, profilesInOrder, useProfile } from "../browser/profiles.js";
import { MAX_SEATS_PER_DEVICE } from "../net/constants.js";
import { attempt, button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, render } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { enrol, newcomer, newcomerField } from "../ui/new-player.js";
import { nicknameField } from "../ui/nickname.js";
import { faces } from "../ui/profile-picker.js";
import { toast } from "../ui/toast.js";
import { hasChosenRelaxed, playerIn, sitDown, startRoom } from "./enter.js";
import { profilesBySeat } from "./seated.js";
import { mySeats } from "./state.js";

/** @import {Newcomer} from "../ui/new-player.js" */

const FEWEST = 2;

/** Those who last shared this device, or else its first few. */
function likelyPlayers() {
  const last = prefs.get("together").filter(profileOf);
  const keys = last.length ? last : profilesInOrder().map(({ historyKey }) => historyKey);
  return keys.slice(0, MAX_SEATS_PER_DEVICE);
}

/** From home: choose two to four players, and open a room for them. */
export function openOneDevice() {
  avatar();
  playerKey();
  const profiles = profilesInOrder();
  let chosen = likelyPlayers();
  /** @type {Newcomer[]} */
  const newcomers = chosen.length < FEWEST ? [newcomer()] : [];
  const count = () => chosen.length + newcomers.length;
  const worn = () => newcomers.map((player) => player.avatar);
  /** @type {HTMLFormElement} */
  const form = h("form", { class: "stack", onsubmit: attempt(takeSeats) });

  async function takeSeats() {
    chosen = [...chosen, ...enrol(newcomers, chosen)];
    newcomers.length = 0;
    const players = chosen.flatMap((key) => profileOf(key) ?? []);
    prefs.set("together", chosen);
    if (!chosen.includes(playerKey())) useProfile(chosen[0]);
    await startRoom({ players, relaxed: players.some(hasChosenRelaxed) }).catch((error) => {
      draw();
      throw error;
    });
  }

  /** @param {string} key */
  function toggle(key) {
    if (chosen.includes(key)) chosen = chosen.filter((other) => other !== key);
    else if (count() < MAX_SEATS_PER_DEVICE) chosen = [...chosen, key];
    else toast(t("reason.device_full"));
    draw();
  }

  function fewer() {
    if (!newcomers.pop()) chosen = chosen.slice(0, -1);
    draw();
  }

  function more() {
    newcomers.push(newcomer(worn()));
    draw();
  }

  function draw() {
    const isShared = profilesInOrder().length > 1;
    render(
      form,
      h("p", null, t(profiles.length > 1 ? "one_device.pick" : "one_device.hint")),
      isShared && faces(profilesInOrder(), toggle, chosen),
      h(
        "div",
        { class: "cluster stepper" },
        button("minus", t("one_device.fewer"), {
          look: "round",
          disabled: count() <= FEWEST,
          onclick: fewer,
        }),
        h("output", null, t("players", { count: count() })),
        button("plus", t("one_device.more"), {
          look: "round",
          disabled: count() >= MAX_SEATS_PER_DEVICE,
          onclick: more,
        }),
      ),
      !isShared && nicknameField({ plain: true }),
      newcomers.map((player, index) =>
        newcomerField(player, t("one_device.player", { number: chosen.length + index + 1 }), worn(), draw),
      ),
      button("play", t("one_device.go"), {
        look: "primary big",
        type: "submit",
        disabled: count() < FEWEST,
        "data-action": "seat-guests",
      }),
    );
  }

  draw();
  openDialog({ title: t("home.one_device") }, form);
}

/** @param {import("./state.js").State} state */
function unseated(state) {
  const seated = [...profilesBySeat(state).values()].map(({ historyKey }) => historyKey);
  return profilesInOrder().filter(({ historyKey }) => historyKey && !seated.includes(historyKey));
}

/** From a lobby: seat one more player here. @param {import("./visit.js").Visit} visit */
export function openAddPlayer({ state, send }) {
  const { seats } = state.room;
  const seated = [...profilesBySeat(state).values()].map(({ historyKey }) => historyKey);
  const waiting = unseated(state);
  const worn = seats.map((seat) => seat.avatar);
  const player = newcomer(worn);
  const form = h("form", { class: "stack", onsubmit: attempt(async () => seat(enrol([player], seated)[0])) });

  /** @param {string} key */
  function seat(key) {
    send(sitDown(profileOf(key)));
    prefs.set("together", [...seated, key]);
    dialog.close();
  }

  function draw() {
    render(
      form,
      waiting.length > 0 && faces(waiting, seat),
      newcomerField(player, t("one_device.player", { number: seats.length + 1 }), worn, draw),
      button("plus", t("join"), { look: "primary big", type: "submit", "data-action": "seat-guests" }),
    );
  }

  draw();
  const dialog = openDialog({ title: t("lobby.add_player") }, form);
  if (!waiting.length) form.querySelector("input")?.focus();
}

/**
 * The seat's profile keeps the new name and avatar too, unless the seat passes to another of this device's players.
 * @param {import("./visit.js").Visit} visit
 * @param {import("../net/protocol.js").SeatView} seat
 */
export function openRename({ state, send }, seat) {
  const number = mySeats(state).findIndex(({ id }) => id === seat.id) + 1;
  const key = profilesBySeat(state).get(seat.id)?.historyKey;
  const isInUse = key === playerKey() || (profilesInOrder().length === 1 && number === 1);
  const player = { ...newcomer(), nickname: seat.name, avatar: seat.avatar };
  const form = h("form", { class: "stack", onsubmit });
  const waiting = unseated(state);
  const before = profileOf(key ?? "")?.nickname;

  /** @param {string} next */
  function passTo(next) {
    if (key) changeProfile(key, { nickname: before ?? "" });
    if (isInUse) useProfile(next);
    const profile = profileOf(next);
    if (profile) send({ type: "rename", seat: seat.id, ...playerIn(profile) });
    dialog.close();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const named = waiting.find((it) =>
      isSameName(nameOf(it), (isInUse ? prefs.get("nickname") : player.nickname).trim()),
    );
    if (named) return passTo(named.historyKey);
    const typed = { nickname: player.nickname.trim() || seat.name, avatar: player.avatar };
    if (key && !isInUse) changeProfile(key, typed);
    const who = isInUse ? { nickname: prefs.get("nickname"), avatar: avatar() } : typed;
    send({ type: "rename", seat: seat.id, name: nameOf(who), avatar: who.avatar });
    dialog.close();
  }

  function draw() {
    render(
      form,
      waiting.length > 0 && [h("p", null, t("lobby.swap")), faces(waiting, passTo)],
      isInUse
        ? nicknameField({ plain: true })
        : newcomerField(player, t("one_device.player", { number }), [], draw),
      button("check", t("lobby.rename_done"), { look: "primary big", type: "submit" }),
    );
  }

  draw();
  const dialog = openDialog({ title: t("lobby.rename_title") }, form);
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  input.focus();
  input.select();
}
