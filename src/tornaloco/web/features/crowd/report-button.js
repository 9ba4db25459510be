/** The way to the host's report. The room sends it only at the podium, so this page keeps the latest. */

import { attempt, button } from "../../ui/controls.js";
import { t } from "../../ui/language.js";
import { crowdOf } from "./standing.js";

/** @import {ReportLine} from "../../net/protocol.js" */
/** @import {State} from "../../room/state.js" */

/** @type {WeakMap<State, ReportLine[]>} */
const latest = new WeakMap();

/** @param {ReportLine[]} report */
const opens = (report) => attempt(async () => (await import("./report.js")).openReport(report));

/** Behind a press, since the host's screen may be the projector. @param {State} state */
export function reportButton(state) {
  const { report } = crowdOf(state);
  if (!report) return null;
  latest.set(state, report);
  const attrs = { look: "secondary big", "data-action": "report", onclick: opens(report) };
  return button("chart", t("report.title"), attrs);
}

/** For a host who has left the podium without saving it. @param {State} state */
export function lastReportButton(state) {
  const report = state.room.phase !== "over" && latest.get(state);
  return report && button("chart", t("report.last"), { "data-action": "report", onclick: opens(report) });
}
