/** Median times as pictures. Each comes with its numbers in a table, for screen readers. */

import { kindName } from "../../cards/kinds.js";
import { h, svg } from "../../ui/dom.js";
import { dayInWords, momentInWords, secondsIfAny } from "../../ui/figures.js";
import { seconds, t } from "../../ui/language.js";

/** @import {ProgressView} from "../../net/protocol.js" */

const WIDTH = 320;
const PLOT = { left: 44, right: 292, top: 20, bottom: 210 };
const LABELS = 4;
const LABEL_REACH = 36;
const DAY_S = 86_400;
const BAR = { pitch: 36, top: 19, height: 11 };

/** @param {ProgressView["weeks"]} weeks Oldest first; a week without play is left out. */
export function weekChart(weeks) {
  const times = weeks.map(({ monday, median_ms }) => ({
    at: Date.parse(monday),
    ms: median_ms,
    label: dayInWords(monday, { day: "numeric", month: "short" }),
  }));
  return lineChart(t("progress.by_week"), t("progress.week"), times);
}

/** @param {{at: number, median_ms: number}[]} games Oldest first, and evenly spaced. */
export function gameChart(games) {
  const isOneDay = games.every(({ at }) => games[games.length - 1].at - at < DAY_S / 2);
  const times = games.map(({ at, median_ms }, index) => ({
    at: index,
    ms: median_ms,
    label: momentInWords(at, isOneDay ? { timeStyle: "short" } : { day: "numeric", month: "short" }),
  }));
  return lineChart(t("progress.by_game"), t("solo.mode.party"), times);
}

/** @param {string} title @param {string} heading @param {{at: number, ms: number, label: string}[]} dots */
function lineChart(title, heading, dots) {
  const times = dots.map(({ ms }) => ms);
  const stepMs = Math.ceil(Math.max(1, ...times) / 4000) * 1000;
  const ticks = Array.from(
    { length: Math.ceil(Math.max(1, ...times) / stepMs) + 1 },
    (_, index) => index * stepMs,
  );
  const span = dots[dots.length - 1].at - dots[0].at;
  /** @param {number} ms */
  const yOf = (ms) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * ms) / ticks[ticks.length - 1];
  const points = dots.map(({ at, ms, label }) => ({
    x: PLOT.left + 14 + (PLOT.right - PLOT.left - 14) * (span ? (at - dots[0].at) / span : 0.5),
    y: yOf(ms),
    label,
    time: seconds(ms),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const last = points[points.length - 1];
  const labelY = Math.min(...points.filter(({ x }) => last.x - x < LABEL_REACH).map(({ y }) => y)) - 12;
  const picture = [
    ticks.map((ms) => [
      svg("path", { class: "chart-grid", d: `M${PLOT.left} ${yOf(ms)}H${WIDTH}` }),
      svg(
        "text",
        { class: "chart-axis", x: PLOT.left - 8, y: yOf(ms) + 4, "text-anchor": "end" },
        seconds(ms, 0),
      ),
    ]),
    svg("polygon", {
      class: "chart-area",
      points: `${points[0].x},${PLOT.bottom} ${line} ${last.x},${PLOT.bottom}`,
    }),
    svg("polyline", { class: "chart-line", points: line }),
    points.map(({ x, y, label, time }) =>
      svg("circle", { class: "chart-dot", cx: x, cy: y, r: 5 }, svg("title", null, `${label}: ${time}`)),
    ),
    svg("text", { class: "chart-value", x: last.x, y: labelY, "text-anchor": "middle" }, last.time),
    spacedOut(points).map(({ x, label }) =>
      svg("text", { class: "chart-axis", x, y: PLOT.bottom + 20, "text-anchor": "middle" }, label),
    ),
  ];
  const rows = points.map(({ label, time }) => [label, time]);
  return chart(title, heading, PLOT.bottom + 26, picture, rows);
}

/** The points whose labels have room, the latest first. @template {{x: number}} P @param {P[]} points */
function spacedOut(points) {
  /** @type {P[]} */
  const kept = [];
  for (const point of [...points].reverse()) {
    if (kept.every(({ x }) => x - point.x >= (PLOT.right - PLOT.left) / LABELS)) kept.push(point);
  }
  return kept;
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
      svg("text", { class: "chart-value", x: WIDTH, y: 13, "text-anchor": "end" }, rows[index][1]),
      svg("rect", { class: "chart-track", ...bar, width: WIDTH }),
      svg("rect", { class: "chart-bar", ...bar, width: (WIDTH * (median_ms ?? 0)) / longestMs }),
    ),
  );
  return chart(t("progress.by_kind"), t("progress.kind"), kinds.length * BAR.pitch, picture, rows);
}

/**
 * @param {string} title @param {string} heading The first column's. @param {number} height
 * @param {import("../../ui/dom.js").Child} picture @param {string[][]} rows
 */
function chart(title, heading, height, picture, rows) {
  const table = h(
    "table",
    null,
    h("caption", null, title),
    h(
      "tr",
      null,
      [heading, t("progress.median")].map((text) => h("th", { scope: "col" }, text)),
    ),
    rows.map(([label, time]) => h("tr", null, h("th", { scope: "row" }, label), h("td", null, time))),
  );
  return [
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": title },
      picture,
    ),
    h("div", { class: "sr-only" }, table),
  ];
}
