/** Median times as pictures. */

import { kindName } from "../../cards/kinds.js";
import { CHART_WIDTH, chart, lineChart } from "../../ui/charts.js";
import { svg } from "../../ui/dom.js";
import { dayInWords, momentInWords, secondsIfAny } from "../../ui/figures.js";
import { seconds, t } from "../../ui/language.js";

/** @import {ProgressView} from "../../net/protocol.js" */

const DAY_S = 86_400;
const BAR = { pitch: 36, top: 19, height: 11 };

/** @param {ProgressView["weeks"]} weeks Oldest first; a week without play is left out. */
export function weekChart(weeks) {
  const times = weeks.map(({ monday, median_ms }) => ({
    at: Date.parse(monday),
    value: median_ms,
    label: dayInWords(monday, { day: "numeric", month: "short" }),
  }));
  return timeChart(t("progress.by_week"), t("progress.week"), times);
}

/** @param {{at: number, median_ms: number}[]} games Oldest first, and evenly spaced. */
export function gameChart(games) {
  const isOneDay = games.every(({ at }) => games[games.length - 1].at - at < DAY_S / 2);
  const times = games.map(({ at, median_ms }, index) => ({
    at: index,
    value: median_ms,
    label: momentInWords(at, isOneDay ? { timeStyle: "short" } : { day: "numeric", month: "short" }),
  }));
  return timeChart(t("progress.by_game"), t("solo.mode.party"), times);
}

/** @param {string} title @param {string} heading @param {{at: number, value: number, label: string}[]} dots */
function timeChart(title, heading, dots) {
  const longestMs = Math.max(1, ...dots.map(({ value }) => value));
  const stepMs = Math.ceil(longestMs / 4000) * 1000;
  const ticks = Array.from({ length: Math.ceil(longestMs / stepMs) + 1 }, (_, index) => index * stepMs);
  const tick = (/** @type {number} */ ms) => seconds(ms, 0);
  return lineChart(title, [heading, t("progress.median")], dots, { ticks, tick, inWords: seconds });
}

/** @param {ProgressView} progress */
export function kindChart({ kinds, drill }) {
  const longestMs = Math.max(1, ...kinds.map(({ median_ms }) => median_ms ?? 0));
  const rows = kinds.map(({ kind, median_ms }) => [kindName(kind), secondsIfAny(median_ms)]);
  const bar = { y: BAR.top, height: BAR.height, rx: BAR.height / 2 };
  const picture = kinds.map(({ kind, median_ms }, index) =>
    svg(
      "g",
      { class: kind === drill && "weakest", transform: `translate(0 ${index * BAR.pitch})` },
      svg("text", { y: 13 }, rows[index][0]),
      svg("text", { class: "chart-value", x: CHART_WIDTH, y: 13, "text-anchor": "end" }, rows[index][1]),
      svg("rect", { class: "chart-track", ...bar, width: CHART_WIDTH }),
      svg("rect", { class: "chart-bar", ...bar, width: (CHART_WIDTH * (median_ms ?? 0)) / longestMs }),
    ),
  );
  return chart(
    t("progress.by_kind"),
    [t("progress.kind"), t("progress.median")],
    kinds.length * BAR.pitch,
    picture,
    rows,
  );
}
