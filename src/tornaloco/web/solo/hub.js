/** Playing alone: the daily deck, the sprint and the drills. */

import { api } from "../api.js";
import { drawIcon } from "../art/icons.js";
import { h } from "../dom.js";
import { seconds, t } from "../language.js";
import { bestSprintMs } from "./bests.js";
import { dailyPanel } from "./daily.js";
import { leaderboard } from "./leaderboard.js";
import { drawKind, kindName, pageButton, section, starts, tag } from "./parts.js";

/** @import {Daily, Progress} from "./types.js" */

/** @type {import("./pages.js").Page} */
export async function hubPage(visit) {
  /** @type {[Daily, Progress]} */
  const [daily, progress] = await Promise.all([api("GET", "api/daily"), api("GET", "api/progress")]);
  refreshAtMidnight(daily, visit);
  return h(
    "div",
    { class: "hub" },
    dailyPanel(daily),
    sprint(progress),
    drills(progress),
    leaderboard(daily),
    h(
      "div",
      { class: "hub-links solo-actions" },
      pageButton("#/progress", "chart", t("solo.title.progress")),
      pageButton("#/replay", "upload", t("replay.open")),
    ),
  );
}

/** A sleeping phone's timers stand still, so waking counts too. @param {Daily} daily @param {import("./pages.js").Visit} visit */
function refreshAtMidnight(daily, { left, refresh }) {
  if (left.aborted) return;
  const timer = setTimeout(refresh, (daily.ends_in_s + 1) * 1000);
  left.addEventListener("abort", () => clearTimeout(timer));
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal: left });
}

/** @param {Progress} progress */
function sprint(progress) {
  /** @param {"plain" | "spicy"} deck */
  function choice(deck) {
    const spicy = deck === "spicy";
    const bestMs = bestSprintMs(progress, spicy);
    return h(
      "button",
      { class: `sprint-choice ${deck}`, ...starts({ mode: "sprint", spicy }) },
      drawIcon(spicy ? "chili" : "play"),
      h("strong", null, t(`solo.${deck}`)),
      h("span", null, bestMs === null ? t("solo.no_best") : t("solo.best", { time: seconds(bestMs) })),
    );
  }
  return section(
    "sprint",
    "bolt",
    t("solo.mode.sprint"),
    h("p", { class: "muted" }, t("solo.sprint_about")),
    h("div", { class: "sprint-choices" }, choice("plain"), choice("spicy")),
  );
}

/** @param {Progress} progress */
function drills({ kinds, drill }) {
  const first = drill ?? "four";
  const tiles = [...kinds]
    .sort((a, b) => Number(b.kind === first) - Number(a.kind === first))
    .map(({ kind, median_ms }) =>
      h(
        "button",
        { class: `drill ${kind === first ? "suggested" : ""}`, ...starts({ mode: "drill", drill: kind }) },
        h("span", { class: "drill-art" }, drawKind(kind)),
        h(
          "span",
          { class: "drill-words" },
          kind === first && tag(null, t(drill ? "solo.suggested" : "solo.start_here")),
          h("strong", null, kindName(kind)),
          median_ms !== null && h("span", { class: "muted" }, seconds(median_ms, 1)),
        ),
      ),
    );
  return section(
    "drills",
    "target",
    t("solo.drills"),
    h("p", { class: "muted" }, t("solo.drills_about")),
    h("div", { class: "drill-tiles" }, tiles),
  );
}
