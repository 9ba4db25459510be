/** Playing alone: the daily deck, the sprint and the drills. */

import { drawIcon } from "../../art/icons.js";
import { prefs } from "../../browser/prefs.js";
import { drawKind, kindName } from "../../cards/kinds.js";
import { presetPicture } from "../../house-rules/presets.js";
import { forARun } from "../../house-rules/runs.js";
import { rememberedRules, rulesInWords, same } from "../../house-rules/table.js";
import { PRESETS, PRINTED } from "../../net/constants.js";
import { request } from "../../net/host.js";
import { starts } from "../../room/runs.js";
import { h } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";
import { pageButton, section, tag } from "../../ui/panels.js";
import { answersPanel } from "./answers.js";
import { bestOf } from "./bests.js";
import { dailyPanel } from "./daily.js";
import { leaderboard } from "./leaderboard.js";
import "./hub.css";

/** @import {DailyView, ProgressView, Ruleset} from "../../net/protocol.js" */

const HOUSE_SPRINTS_SHOWN = 4;
const MIDNIGHT_CHECK_MS = 1000;

/** @type {import("../../ui/panels.js").Content} */
export async function hubPage(showing) {
  const [daily, progress, { answers }] = await Promise.all([
    request("GET api/daily"),
    request("GET api/progress"),
    request("GET api/answers"),
  ]);
  const isNews = answers.some(({ seen }) => !seen);
  refreshAtMidnight(daily, showing);
  return h(
    "div",
    { class: "hub" },
    isNews && answersPanel(answers),
    dailyPanel(daily),
    daily.result && leaderboard(daily),
    sprint(progress),
    drills(progress),
    !daily.result && leaderboard(daily),
    !isNews && answers.length > 0 && answersPanel(answers),
    h(
      "div",
      { class: "hub-links solo-actions" },
      pageButton("#/progress", "chart", t("solo.title.progress")),
      pageButton("#/replay", "upload", t("replay.open")),
    ),
  );
}

/** @param {DailyView} daily @param {import("../../ui/panels.js").Showing} showing */
function refreshAtMidnight(daily, { left, refresh }) {
  const midnight = Date.now() + daily.ends_in_s * 1000;
  // One long timer would stand still while the phone sleeps.
  const timer = setInterval(() => {
    if (left.aborted) clearInterval(timer);
    else if (Date.now() >= midnight) refresh();
  }, MIDNIGHT_CHECK_MS);
}

/** The two printed games, the house rules last chosen, and any others that have a best. @param {ProgressView} progress */
function sprint(progress) {
  const bests = progress.bests.filter(({ mode }) => mode === "sprint").map(({ rules }) => rules);
  const relaxed = prefs.get("relaxed");
  const all = [PRINTED, PRESETS.spicy, rememberedRules(), ...bests].map(forARun);
  const [plain, spicy, ...others] = all.filter(
    (rules, index) => all.findIndex((each) => same(each, rules)) === index,
  );

  /**
   * @param {Ruleset} rules
   * @param {string} look
   * @param {import("../../ui/dom.js").Child[]} face
   */
  function choice(rules, look, ...face) {
    const best = bestOf(progress, { rules, relaxed })?.total_ms ?? null;
    return h(
      "button",
      { class: `sprint-choice ${look}`, ...starts({ mode: "sprint", rules }) },
      ...face,
      h("span", null, best === null ? t("solo.no_best") : t("solo.best", { time: seconds(best) })),
    );
  }

  return section(
    "sprint",
    "bolt",
    t("solo.mode.sprint"),
    h("p", { class: "muted" }, t("solo.sprint_about"), " ", relaxed && tag("slow", t("option.relaxed"))),
    h(
      "div",
      { class: "sprint-choices" },
      choice(plain, "plain", drawIcon("play"), h("strong", null, t("solo.plain"))),
      choice(spicy, "spicy", drawIcon("chili"), h("strong", null, t("solo.spicy"))),
      others
        .slice(0, HOUSE_SPRINTS_SHOWN)
        .map((rules) => choice(rules, "house", presetPicture("own"), h("b", null, rulesInWords(rules)))),
    ),
  );
}

/** @param {ProgressView} progress */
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
