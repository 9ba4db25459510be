/** A player's own history: how they are doing, their games, and what becomes of it all. */

import { api } from "../api.js";
import { drawIcon } from "../art/icons.js";
import { h } from "../dom.js";
import { seconds, t } from "../language.js";
import { askFirst } from "../screens/confirm.js";
import { button } from "../screens/controls.js";
import { linkTo } from "../screens/top_bar.js";
import { toast } from "../toast.js";
import { kindChart, weekChart } from "./charts.js";
import { count, momentInWords, percent } from "./figures.js";
import { moveButton } from "./move.js";
import { figure, kindName, modeName, notice, playButton, section, tag } from "./parts.js";

/** @import {Progress, Played} from "./types.js" */

const RECENT_SHOWN = 6;
const MODE_ICONS = { party: "users", sprint: "bolt", drill: "target", daily: "calendar", challenge: "ghost" };

/** @type {import("./pages.js").Page} */
export async function progressPage({ refresh }) {
  /** @type {Progress} */
  const progress = await api("GET", "api/progress");
  if (!progress.games) {
    const start = playButton({ mode: "sprint" }, t("progress.first_sprint"), "primary big");
    return notice(
      "happy",
      t("progress.empty"),
      start,
      h("p", { class: "solo-small muted" }, t("progress.empty_move")),
    );
  }
  return h(
    "div",
    { class: "progress" },
    h(
      "dl",
      { class: "progress-totals" },
      figure(t("progress.games"), count(progress.games)),
      figure(t("progress.wins"), count(progress.wins)),
      figure(t("progress.accuracy"), percent(progress.accuracy)),
      figure(t("progress.longest_streak"), count(progress.longest_streak)),
    ),
    byWeek(progress),
    byKind(progress),
    progress.recent.length > 0 && recentGames(progress),
    section(
      "progress-keeping",
      "lock",
      t("progress.yours"),
      h("p", { class: "muted" }, t("progress.yours_about")),
      h("div", { class: "solo-actions" }, moveButton(), eraseButton(refresh)),
    ),
  );
}

/** @param {Progress} progress */
function byWeek({ weeks }) {
  const about = h("p", { class: "muted" }, t(weeks.length ? "progress.by_week_about" : "progress.no_times"));
  return section(
    "progress-weeks",
    "chart",
    t("progress.by_week"),
    about,
    weeks.length > 0 && weekChart(weeks),
  );
}

/** @param {Progress} progress */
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

/** @param {Progress} progress */
function recentGames({ recent }) {
  const lines = recent.map(recentGame);
  const older = lines.splice(RECENT_SHOWN);
  return section(
    "progress-recent",
    "replay",
    t("progress.recent"),
    h("ul", null, lines),
    older.length > 0 && h("details", null, h("summary", null, t("progress.older")), h("ul", null, older)),
  );
}

/** @param {Played} game */
function recentGame(game) {
  const link = h(
    "a",
    { class: "recent-game", ...linkTo(`g/${game.game}`) },
    h(
      "span",
      {
        class: "recent-icon",
        style: { "--tint": `var(--team-${Object.keys(MODE_ICONS).indexOf(game.mode)})` },
      },
      drawIcon(MODE_ICONS[game.mode]),
    ),
    h(
      "span",
      { class: "recent-words" },
      h("strong", null, modeName(game)),
      h("span", { class: "solo-small muted" }, momentInWords(game.at)),
    ),
    game.won
      ? tag("crown", t("progress.won"))
      : h(
          "strong",
          null,
          game.total_ms === null ? t("progress.cards", { count: game.score }) : seconds(game.total_ms, 1),
        ),
    drawIcon("next"),
  );
  return h("li", null, link);
}

/** @param {() => Promise<void>} refresh */
function eraseButton(refresh) {
  async function erase() {
    await api("DELETE", "api/history");
    toast(t("erase.done"));
    await refresh();
  }
  const words = { title: t("erase.title"), about: t("erase.about"), no: t("erase.keep") };
  const onclick = () => askFirst({ ...words, yes: t("erase.confirm"), icon: "trash" }, erase);
  return button("trash", t("erase.button"), { "data-action": "erase", onclick });
}
