/** The page behind a challenge link. */

import { drawGhost } from "../../art/ghost.js";
import { prefs } from "../../browser/prefs.js";
import { kindName } from "../../cards/kinds.js";
import { forARun } from "../../house-rules/runs.js";
import { rulesInWords } from "../../house-rules/table.js";
import { request } from "../../net/host.js";
import { playButton } from "../../room/runs.js";
import { h } from "../../ui/dom.js";
import { dayInWords } from "../../ui/figures.js";
import { seconds, t } from "../../ui/language.js";
import { nicknameField } from "../../ui/nickname.js";
import { figure, tag } from "../../ui/panels.js";
import { profilePicker } from "../../ui/profile-picker.js";
import { duelInWords } from "./answers.js";
import "./hub.css";

/** @type {import("../../ui/panels.js").Content} */
export async function challengePage({ id }) {
  const { game, name, total_ms, rules, drill, day, relaxed, own, own_ms } = await request(
    "GET api/challenges/{id}",
    id,
  );
  const deck = drill ? kindName(drill) : rulesInWords(forARun(rules)) || t("solo.plain");
  return h(
    "section",
    { class: "challenge solo-notice panel" },
    h("div", { class: "solo-mascot" }, drawGhost()),
    h("h2", null, own ? t("challenge.own") : t("challenge.from", { name })),
    own_ms !== null &&
      h(
        "p",
        { "data-duel": true },
        tag(own_ms < total_ms ? "crown" : "ghost", duelInWords(name, total_ms - own_ms)),
      ),
    h("dl", null, figure(t("challenge.to_beat"), h("span", { class: "solo-total" }, seconds(total_ms)))),
    tag(day ? "calendar" : "cards", day ? dayInWords(day) : deck),
    h(
      "p",
      { class: "muted" },
      t("challenge.about"),
      " ",
      relaxed !== prefs.get("relaxed") && t(relaxed ? "challenge.relaxed" : "challenge.usual"),
    ),
    profilePicker(),
    nicknameField(),
    playButton({ mode: "challenge", game }, t("challenge.race"), "primary big"),
  );
}
