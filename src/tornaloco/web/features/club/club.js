/** A club's page, and its link. */

import { rulesInForce } from "../../house-rules/presets.js";
import { request } from "../../net/host.js";
import { enterClub } from "../../room/clubs.js";
import { attempt, button } from "../../ui/controls.js";
import { h, render } from "../../ui/dom.js";
import { list, t } from "../../ui/language.js";
import { section } from "../../ui/panels.js";
import { profilePicker } from "../../ui/profile-picker.js";
import { shareBox } from "../../ui/share.js";
import { dailyBoard, ghosts, recentGames } from "./games.js";
import { keeping } from "./keeping.js";
import { headToHead, ladder } from "./ladder.js";
import { faceOf, nameOf } from "./members.js";
import "./club.css";

/** @import {ClubView, RollView} from "../../net/protocol.js" */

const ROLL_EVERY_MS = 5000;
const NAMED = 6;
const FACES = 12;

/** @type {import("../../ui/panels.js").Content} */
export async function clubLink({ id }) {
  await enterClub(id, "look");
  return h("div");
}

/** @type {import("../../ui/panels.js").Content} */
export async function clubPage({ id, left, refresh }) {
  const club = await request("GET api/clubs/{id}", id);
  const sections = [
    ladder(club),
    headToHead(club, refresh),
    recentGames(club),
    dailyBoard(club),
    ghosts(club),
    section(
      "club-link",
      "qr",
      t("club.invite"),
      h("p", null, t("club.invite_about")),
      shareBox(`k/${club.link}`),
    ),
    keeping(club, refresh),
  ];
  return h(
    "div",
    { class: "club" },
    profilePicker(),
    door(club, left),
    h("div", { class: "club-sections" }, sections),
  );
}

/** @param {ClubView} club @param {AbortSignal} left */
function door(club, left) {
  const present = h("div", { class: "club-present", role: "status" });
  followRoll(club.id, left, (roll) => render(present, whoIsThere(club, roll)));
  // A class's owner has never sat, and hosts from the big screen.
  const hosts = !club.members.find(({ number }) => number === club.own)?.name;
  const ways = [
    button("play", t("club.play"), {
      look: hosts ? "" : "primary big",
      "data-action": "enter",
      onclick: attempt(() => enterClub(club.id, "sit")),
    }),
    button("tv", t("club.table"), {
      look: hosts ? "primary big" : "",
      "data-action": "table",
      onclick: attempt(() => enterClub(club.id, "table")),
    }),
  ];
  return h(
    "section",
    { class: "club-door panel" },
    h("h2", null, h("bdi", null, club.name)),
    rulesInForce(club.rules),
    present,
    h("div", { class: "cluster wide" }, hosts ? ways.reverse() : ways),
  );
}

/** A failed call leaves the last answer up. @param {string} id @param {AbortSignal} left @param {(roll: RollView) => void} show */
async function followRoll(id, left, show) {
  while (!left.aborted) {
    if (!document.hidden) await request("GET api/clubs/{id}/roll", id).then(show, () => {});
    await new Promise((again) => setTimeout(again, ROLL_EVERY_MS));
  }
}

/** @param {ClubView} club @param {RollView} roll */
function whoIsThere(club, { present, playing }) {
  const names =
    present.length > NAMED
      ? t("players", { count: present.length })
      : list(present.map((it) => nameOf(club, it)));
  const words = present.length ? t(playing ? "club.playing" : "club.present", { names }) : t("club.empty");
  const faces = present.slice(0, FACES).map((it) => faceOf(club, it));
  return [h("span", { class: "club-faces" }, faces), h("p", { "data-present": present.length }, words)];
}
