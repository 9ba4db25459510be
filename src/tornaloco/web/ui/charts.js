/** Figures as pictures. Each comes with its numbers in a table, for screen readers. */

import { h, svg } from "./dom.js";
import "./charts.css";

export const CHART_WIDTH = 320;
const PLOT = { left: 44, right: 292, top: 20, bottom: 210 };
const LABELS = 4;
const LABEL_REACH = 36;

/**
 * @param {string} title
 * @param {[string, string]} headings Of the table's columns.
 * @param {{at: number, value: number, label: string}[]} dots Oldest first.
 * @param {{ticks: number[], tick: (value: number) => string, inWords: (value: number) => string}} scale
 */
export function lineChart(title, headings, dots, { ticks, tick, inWords }) {
  const span = dots[dots.length - 1].at - dots[0].at;
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  /** @param {number} value */
  const yOf = (value) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  const points = dots.map(({ at, value, label }) => ({
    x: PLOT.left + 14 + (PLOT.right - PLOT.left - 14) * (span ? (at - dots[0].at) / span : 0.5),
    y: yOf(value),
    label,
    text: inWords(value),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const last = points[points.length - 1];
  const labelY = Math.min(...points.filter(({ x }) => last.x - x < LABEL_REACH).map(({ y }) => y)) - 12;
  const picture = [
    ticks.map((value) => [
      svg("path", { class: "chart-grid", d: `M${PLOT.left} ${yOf(value)}H${CHART_WIDTH}` }),
      svg(
        "text",
        { class: "chart-axis", x: PLOT.left - 8, y: yOf(value) + 4, "text-anchor": "end" },
        tick(value),
      ),
    ]),
    svg("polygon", {
      class: "chart-area",
      points: `${points[0].x},${PLOT.bottom} ${line} ${last.x},${PLOT.bottom}`,
    }),
    svg("polyline", { class: "chart-line", points: line }),
    points.map(({ x, y, label, text }) =>
      svg("circle", { class: "chart-dot", cx: x, cy: y, r: 5 }, svg("title", null, `${label}: ${text}`)),
    ),
    svg("text", { class: "chart-value", x: last.x, y: labelY, "text-anchor": "middle" }, last.text),
    spacedOut(points).map(({ x, label }) =>
      svg("text", { class: "chart-axis", x, y: PLOT.bottom + 20, "text-anchor": "middle" }, label),
    ),
  ];
  const rows = points.map(({ label, text }) => [label, text]);
  return chart(title, headings, PLOT.bottom + 26, picture, rows);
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

/**
 * @param {string} title @param {[string, string]} headings @param {number} height
 * @param {import("./dom.js").Child} picture @param {string[][]} rows
 */
export function chart(title, headings, height, picture, rows) {
  const table = h(
    "table",
    null,
    h("caption", null, title),
    h(
      "tr",
      null,
      headings.map((text) => h("th", { scope: "col" }, text)),
    ),
    rows.map(([label, text]) => h("tr", null, h("th", { scope: "row" }, label), h("td", null, text))),
  );
  const attrs = { class: "chart", viewBox: `0 0 ${CHART_WIDTH} ${height}`, role: "img", "aria-label": title };
  return [svg("svg", attrs, picture), h("div", { class: "sr-only" }, table)];
}
