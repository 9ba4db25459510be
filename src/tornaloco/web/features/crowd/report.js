/** The host's report on a crowd's game: on screen, and as a file for a spreadsheet. */

import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { count, NO_FIGURE, percent, secondsIfAny } from "../../ui/figures.js";
import { t } from "../../ui/language.js";
import { saveFile } from "../../ui/saving.js";
import { spreadsheet } from "./spreadsheet.js";
import "./report.css";

/** @import {ReportLine} from "../../net/protocol.js" */

/** @param {ReportLine} line */
const accuracy = ({ right, cards }) => (cards ? right / cards : null);

/** @param {ReportLine} line */
const slipInWords = ({ slip }) => slip && t(`report.${slip}`);

/** @param {ReportLine[]} report */
export function openReport(report) {
  const lines = [...report].sort((a, b) => a.name.localeCompare(b.name));
  const headings = ["name", "accuracy", "median", "slip", "points"].map((it) => t(`report.column.${it}`));
  /** @param {ReportLine} line */
  const row = (line) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, line.name)),
      h(
        "td",
        null,
        percent(accuracy(line)),
        " ",
        h("small", { class: "muted" }, `${line.right}/${line.cards}`),
      ),
      h("td", null, secondsIfAny(line.median_ms, 1)),
      h("td", null, slipInWords(line) ?? NO_FIGURE),
      h("td", null, count(line.points)),
    );
  const head = h(
    "tr",
    null,
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  openDialog(
    { title: t("report.title"), className: "report" },
    h(
      "div",
      { class: "report-head" },
      h("p", { class: "muted" }, t("report.about")),
      button("download", t("report.download"), {
        look: "primary",
        "data-action": "download",
        onclick: () => download(lines),
      }),
    ),
    h("table", null, h("thead", null, head), h("tbody", null, lines.map(row))),
  );
}

/** @param {ReportLine[]} lines */
function download(lines) {
  const columns = ["name", "cards", "right", "percent", "seconds", "slip", "points"];
  const rows = lines.map((line) => [
    line.name,
    line.cards,
    line.right,
    line.cards ? Math.round((100 * line.right) / line.cards) : null,
    line.median_ms === null ? null : line.median_ms / 1000,
    slipInWords(line),
    line.points,
  ]);
  const file = spreadsheet([columns.map((it) => t(`report.column.${it}`)), ...rows]);
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((it) => `${it}`.padStart(2, "0"));
  saveFile(file, `tornaloco-${day.join("-")}.csv`);
}
