/** The one screen for profiles: who is on this device, how to keep each safe, and how to bring one here. */

import { isPocket } from "../../browser/edition.js";
import { avatar, nickname } from "../../browser/identity.js";
import { prefs } from "../../browser/prefs.js";
import { allProfiles, dropProfile, playerKey, profilesInOrder, useProfile } from "../../browser/profiles.js";
import { currentRoute, navigate } from "../../browser/routes.js";
import { syncProfiles, told } from "../../net/profiles.js";
import { askFirst } from "../../ui/confirm.js";
import { attempt, button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, keep, render } from "../../ui/dom.js";
import { eraseButton, eraseHistory } from "../../ui/erasing.js";
import { t } from "../../ui/language.js";
import { enrol, newcomer, newcomerField } from "../../ui/new-player.js";
import { nicknameField } from "../../ui/nickname.js";
import { section } from "../../ui/panels.js";
import { faces } from "../../ui/profile-picker.js";
import { askToJoin, welcome } from "./arriving.js";
import { openBackupButton, saveBackupButton } from "./backup.js";
import { cardBox, cardButton } from "./card.js";
import { householdList, householdSwitch } from "./household.js";
import "./players.css";

/** @type {import("../../ui/panels.js").Content} */
export async function playersPage({ id, left, refresh }) {
  avatar();
  await syncProfiles();
  const isCard = currentRoute().page === "card";
  /** A room's page sends its path along, to be come back to. */
  const goOn = () => navigate(isCard ? "" : id, { replace: true });
  const page = h("div", { class: "players-page" });
  const isStranger = allProfiles().length === 1 && told.views.get(playerKey())?.blank !== false;

  /** A family's other players may be next. @type {import("./arriving.js").Arrive} */
  const arrive = (key, view, othersWait) => welcome(key, view, othersWait && !id ? () => {} : goOn);
  if (isCard) {
    const about = h("p", null, t("card.arrive"));
    return h(
      "div",
      { class: "players-card" },
      section("", "qr", t("card.button"), about, cardBox(id, arrive)),
    );
  }

  function draw() {
    const comingBack = playedBefore(left, arrive);
    render(
      page,
      isStranger && comingBack,
      onThisDevice(goOn),
      keepingSafe(refresh),
      !isStranger && comingBack,
      told.ownComputer && section("players-host", "home", t("household.title"), householdSwitch(refresh)),
    );
  }

  draw();
  left.addEventListener("abort", prefs.watch(draw));
  return page;
}

/** @param {() => void} goOn */
function onThisDevice(goOn) {
  return section(
    "players-here",
    "users",
    t("players.who"),
    faces(profilesInOrder(), useProfile, [playerKey()]),
    nicknameField({ plain: true }),
    h(
      "div",
      { class: "solo-actions" },
      button("plus", t("players.new"), { "data-action": "new-profile", onclick: openNewPlayer }),
      button("play", t("players.go"), { look: "primary", "data-action": "play-as", onclick: goOn }),
    ),
  );
}

function openNewPlayer() {
  const player = newcomer();
  const onsubmit = attempt(async () => {
    useProfile(enrol([player])[0]);
    dialog.close();
  });
  const form = h("form", { class: "stack", onsubmit });
  const done = () =>
    button("check", t("lobby.rename_done"), {
      look: "primary big",
      type: "submit",
      "data-action": "add-profile",
    });
  const draw = () => render(form, newcomerField(player, t("nickname"), [], draw), done());
  draw();
  const dialog = openDialog({ title: t("players.new") }, form);
  form.querySelector("input")?.focus();
}

/** @param {() => Promise<void>} refresh */
function keepingSafe(refresh) {
  return section(
    "players-safe",
    "lock",
    t("players.safe", { name: nickname() }),
    h("p", { class: "muted" }, t("players.safe_about")),
    isPocket ? saveBackupButton() : cardButton(),
    h(
      "details",
      null,
      h("summary", { "data-action": "more-profile" }, t("players.more")),
      h(
        "div",
        { class: "stack" },
        allProfiles().length > 1 &&
          button("link", t("join_up.button"), { "data-action": "join-profiles", onclick: openJoining }),
        removeButton(),
        eraseButton(refresh),
      ),
    ),
  );
}

function openJoining() {
  const others = profilesInOrder().filter(({ historyKey }) => historyKey !== playerKey());
  /** @param {string} key */
  const pick = (key) => askToJoin(key, () => dialog.close());
  const dialog = openDialog(
    { title: t("join_up.button") },
    h("div", { class: "stack" }, h("p", null, t("join_up.pick", { name: nickname() })), faces(others, pick)),
  );
}

function removeButton() {
  function onclick() {
    const key = playerKey();
    const words = {
      title: t("players.remove_title", { name: nickname() }),
      about: t("players.remove_about"),
    };
    askFirst({ ...words, no: t("erase.keep"), yes: t("players.remove"), icon: "minus" }, async () => {
      // With no server, nothing could ever lead to that history again.
      if (isPocket) await eraseHistory(key);
      dropProfile(key);
    });
  }
  return button("minus", t("players.remove"), { "data-action": "remove-profile", onclick });
}

/** @param {AbortSignal} left @param {import("./arriving.js").Arrive} arrive */
function playedBefore(left, arrive) {
  return section(
    "players-back",
    "replay",
    t("players.before"),
    told.household !== "none" && keep("household", () => householdList(left, arrive)),
    !isPocket && keep("card", () => cardBox("", arrive)),
    keep("backup", openBackupButton),
  );
}
