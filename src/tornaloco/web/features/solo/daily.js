/** Today's deck, as far as this player has got with it. */

import { drawIcon } from "../../art/icons.js";
import { drawPedro } from "../../art/pedro.js";
import { isPocket } from "../../browser/edition.js";
import { playButton } from "../../room/runs.js";
import { h } from "../../ui/dom.js";
import { dayInWords, fromNow } from "../../ui/figures.js";
import { seconds, t } from "../../ui/language.js";
import { nicknameField } from "../../ui/nickname.js";
import { pageButton, pips, tag } from "../../ui/panels.js";
import { profilePicker } from "../../ui/profile-picker.js";
import { unlockedButton } from "./answers.js";
import { drawnName } from "./drawn-name.js";
import { challengeButton, shareDailyButton } from "./sharing.js";

/** @import {DailyView} from "../../net/protocol.js" */

/** @param {DailyView} daily */
export function dailyPanel(daily) {
  return h(
    "section",
    {
      class: "daily panel",
      "data-daily": stateOf(daily),
      "data-day": daily.day,
    },
    h(
      "div",
      { class: "daily-banner" },
      h(
        "div",
        null,
        h("h2", null, t("solo.mode.daily")),
        h("p", null, dayInWords(daily.day)),
        h(
          "p",
          { class: "daily-streak", "data-streak": daily.streak },
          drawIcon("flame"),
          daily.streak ? t("daily.streak", { count: daily.streak }) : t("daily.no_streak"),
        ),
      ),
      h("div", { class: "daily-pedro" }, drawPedro(undefined, moodAfter(daily.result))),
    ),
    h(
      "div",
      { class: "daily-body solo-section" },
      profilePicker(),
      daily.result ? finished(daily, daily.result) : unfinished(daily),
      daily.drawn_name !== null && drawnName(daily.drawn_name),
      daily.unfinished.filter((day) => day !== daily.day).map(earlierTry),
      h("p", { class: "daily-next muted" }, t("daily.next", { when: fromNow(daily.ends_in_s) })),
    ),
  );
}

/** @param {DailyView["result"]} result */
function moodAfter(result) {
  if (!result) return "happy";
  return result.times_ms.some((ms) => ms !== null) ? "cheer" : "dizzy";
}

/** @param {DailyView} daily */
function stateOf({ day, result, unfinished, spent }) {
  if (result) return "finished";
  return unfinished.includes(day) ? "started" : spent ? "spent" : "open";
}

/** @param {DailyView} daily */
function unfinished(daily) {
  const [state, wish] = [stateOf(daily), /** @type {const} */ ({ mode: "daily", day: daily.day })];
  if (state === "open") {
    return [
      h("p", null, t("daily.about")),
      daily.drawn_name === null && nicknameField(),
      playButton(wish, t("daily.play"), "primary big"),
    ];
  }
  const label = t(state === "started" ? "daily.resume" : "daily.practise");
  return [h("p", null, t(`daily.${state}`)), playButton(wish, label, "primary big")];
}

/** It still counts for its own day. @param {string} day */
function earlierTry(day) {
  const start = playButton({ mode: "daily", day }, t("daily.finish", { day: dayInWords(day) }), "secondary");
  start.dataset.action = "earlier-daily";
  return start;
}

/** @param {DailyView} daily @param {NonNullable<DailyView["result"]>} result */
function finished({ day }, result) {
  return [
    h(
      "div",
      { class: "daily-result" },
      h("strong", { class: "solo-total" }, seconds(result.total_ms)),
      !isPocket && tag("trophy", t("daily.rank", { rank: result.rank, players: result.players })),
    ),
    pips(result.times_ms),
    unlockedButton(),
    h(
      "div",
      { class: "solo-actions" },
      shareDailyButton(day, result),
      challengeButton(result.game, true),
      pageButton(`g/${result.game}`, "replay", t("replay.watch")),
      playButton({ mode: "daily", day }, t("daily.practise")),
    ),
  ];
}
