/** A player's own history: how they are doing, their games, and what becomes of it all. */

import { kindName } from "../../cards/kinds.js";
import { request } from "../../net/host.js";
import { modeName, playButton } from "../../room/runs.js";
import { h } from "../../ui/dom.js";
import { eraseButton } from "../../ui/erasing.js";
import { count, percent } from "../../ui/figures.js";
import { t } from "../../ui/language.js";
import { figure, notice, pageButton, section } from "../../ui/panels.js";
import { profilePicker } from "../../ui/profile-picker.js";
import { gameChart, kindChart, weekChart } from "./charts.js";
import { personalBests, recentGames } from "./games.js";
import "./progress.css";

/** @import {ProgressView} from "../../net/protocol.js" */

/** @type {import("../../ui/panels.js").Content} */
export async function progressPage({ refresh }) {
  const progress = await request("GET api/progress");
  if (!progress.games) {
    const start = playButton({ mode: "sprint" }, t("progress.first_sprint"), "primary big");
    const back = pageButton("#/players", "users", t("players.before"), "quiet");
    return notice("happy", t("progress.empty"), profilePicker(), start, back);
  }
  return h(
    "div",
    { class: "progress" },
    profilePicker(),
    h(
      "dl",
      { class: "progress-totals" },
      figure(t("progress.games"), count(progress.games)),
      figure(t("progress.wins"), count(progress.wins)),
      figure(t("progress.accuracy"), percent(progress.accuracy)),
      figure(t("progress.longest_streak"), count(progress.longest_streak)),
    ),
    byGame(progress),
    byKind(progress),
    progress.bests.length > 0 && personalBests(progress.bests),
    progress.recent.length > 0 && recentGames(progress.recent),
    progress.weeks.length > 1 &&
      section("progress-weeks", "calendar", t("progress.by_week"), weekChart(progress.weeks)),
    section(
      "progress-keeping",
      "lock",
      t("progress.yours"),
      h("p", { class: "muted" }, t("progress.yours_about")),
      h(
        "div",
        { class: "solo-actions" },
        pageButton("#/players", "users", t("progress.keep")),
        eraseButton(refresh),
      ),
    ),
  );
}

/** @param {ProgressView} progress */
function byGame({ recent }) {
  const games = recent
    .flatMap(({ at, median_ms }) => (median_ms === null ? [] : { at, median_ms }))
    .reverse();
  return section(
    "progress-lately",
    "chart",
    t("progress.by_game"),
    h("p", { class: "muted" }, t(games.length ? "progress.by_game_about" : "progress.no_times")),
    games.length > 0 && gameChart(games),
  );
}

/** @param {ProgressView} progress */
function byKind(progress) {
  const { drill } = progress;
  const practise =
    drill && playButton({ mode: "drill", drill }, modeName({ mode: "drill", drill }), "primary");
  return section(
    "progress-kinds",
    "cards",
    t("progress.by_kind"),
    kindChart(progress),
    drill && h("p", { class: "solo-small muted" }, t("progress.weakest", { kind: kindName(drill) })),
    practise,
  );
}
