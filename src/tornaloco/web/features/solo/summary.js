/** The end of a solo run, in place of the podium. */

import { drawGhost } from "../../art/ghost.js";
import { drawIcon } from "../../art/icons.js";
import { drawPedro } from "../../art/pedro.js";
import { insist } from "../../browser/download.js";
import { isPocket } from "../../browser/edition.js";
import { language } from "../../browser/language.js";
import { forARun } from "../../house-rules/runs.js";
import { rulesInWords } from "../../house-rules/table.js";
import { request } from "../../net/host.js";
import { syncProfiles } from "../../net/profiles.js";
import { ending, hiddenRows } from "../../room/ending.js";
import { modeName } from "../../room/runs.js";
import { h, keep } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";
import { pageButton, tag } from "../../ui/panels.js";
import { playAgainButton } from "./again.js";
import { duelInWords, unlockedButton } from "./answers.js";
import { bestOf } from "./bests.js";
import { medals } from "./medals.js";
import { challengeButton, shareDailyButton } from "./sharing.js";

/** @import {RoomView, Ruleset, RunView} from "../../net/protocol.js" */

/** With more cards there is room only for the bars. */
const MOST_FIGURES = 10;
const FIGURE = { maximumSignificantDigits: 2 };

/** @type {import("../../room/ending.js").Ending} */
export function summaryScreen(visit, mats) {
  return ending(visit, {
    outcome: keep(`summary ${visit.state.room.game?.run?.ghost_game}`, () => runSummary(visit.state.room)),
    beside: hiddenRows(mats),
    actions: actions(visit.state.room),
  });
}

/** @param {RoomView} room */
function runSummary(room) {
  const { run, replay, rules } = room.game ?? {};
  if (!run || !replay || !rules) return h("div");
  const leadMs = run.lead_ms;
  const misses = run.times_ms.filter((ms) => ms === null).length;
  const news = h("p", { class: "summary-news", "aria-live": "polite" });
  // The run is stored already, so only this line waits for the server.
  insist(
    () => standing(room, run, rules, replay),
    () => news.isConnected,
  ).then(
    (tags) => news.append(...tags),
    () => {},
  );
  const beaten = leadMs !== null && leadMs < 0;
  return h(
    "section",
    { class: "summary", "data-run": replay },
    h(
      "div",
      { class: "summary-score panel" },
      h(
        "div",
        { class: "solo-mascot" },
        beaten ? drawGhost() : drawPedro(undefined, misses < run.times_ms.length ? "cheer" : "dizzy"),
      ),
      h("h2", null, modeName({ mode: room.mode, drill: run.drill })),
      !run.drill && h("p", { class: "solo-small muted" }, rulesInWords(forARun(rules))),
      h("strong", { class: "solo-total" }, seconds(run.total_ms)),
      news,
      medals(run),
      h(
        "p",
        { class: "solo-small muted" },
        misses
          ? t("run.misses", { count: misses, time: seconds(room.options.limit_s * 1000, 0) })
          : t("run.clean"),
      ),
    ),
    cardTimes(run),
  );
}

/** What the run is worth: against the ghost, the day's players or the player's best. @param {RoomView} room @param {RunView} run @param {Ruleset} rules @param {string} replay */
async function standing({ mode, game, options: { relaxed } }, run, rules, replay) {
  const leadMs = run.lead_ms;
  if (leadMs !== null && run.own_ghost) {
    const time = seconds(Math.abs(leadMs));
    return [tag("ghost", t(leadMs > 0 ? "ghost.own_faster" : "ghost.own_slower", { time }))];
  }
  if (leadMs !== null)
    return [tag(leadMs > 0 ? "crown" : "ghost", duelInWords(run.ghost_name ?? "", leadMs))];
  if (mode === "challenge") return [];
  if (game?.sides[0].helped) return [tag("finger", t("run.helped"))];
  if (mode !== "daily") {
    const best = bestOf(await request("GET api/progress"), { drill: run.drill, rules, relaxed });
    if (!best?.total_ms) return [];
    const time = seconds(best.total_ms);
    return [tag("star", best.game === replay ? t("run.new_best") : t("solo.best", { time }))];
  }
  if (!run.ranked) return [tag("target", t("daily.unranked"))];
  await syncProfiles();
  const { day, result, streak } = await request("GET api/daily");
  const rank =
    !isPocket && day === run.day && result
      ? [tag("trophy", t("daily.rank", { rank: result.rank, players: result.players }))]
      : [];
  return streak ? [...rank, tag("flame", t("daily.streak", { count: streak }))] : rank;
}

/** @param {RunView} run */
function cardTimes({ times_ms, ghost_times_ms }) {
  const longestMs = Math.max(1, ...[...times_ms, ...(ghost_times_ms ?? [])].map((ms) => ms ?? 0));
  /** @param {number | null} ms */
  const inWords = (ms) => (ms === null ? t("run.missed") : seconds(ms));
  /** @param {string} className @param {number | null} ms */
  const bar = (className, ms) =>
    h("span", {
      class: `${className} ${ms === null ? "miss" : ""}`,
      style: { "--share": (ms ?? longestMs) / longestMs },
    });
  const cards = times_ms.map((ms, index) => {
    const theirs = ghost_times_ms && ` (${t("ghost.name")}: ${inWords(ghost_times_ms[index])})`;
    const figure = ms === null ? drawIcon("close") : (ms / 1000).toLocaleString(language(), FIGURE);
    const words = inWords(ms) + (theirs ?? "");
    return h(
      "li",
      { title: words },
      h(
        "span",
        { class: "summary-bars" },
        bar("yours", ms),
        ghost_times_ms && bar("theirs", ghost_times_ms[index]),
      ),
      times_ms.length <= MOST_FIGURES &&
        h("strong", { class: ms === null && "miss", "aria-hidden": true }, figure),
      h("span", { class: "sr-only" }, words),
    );
  });
  return h("ol", { class: "summary-cards panel", "aria-label": t("run.by_card") }, cards);
}

/** @param {RoomView} room */
function actions(room) {
  const { mode, options } = room;
  const { run, replay } = room.game ?? {};
  if (!run || !replay) return null;
  const shared = mode === "daily" && run.ranked && run.day;
  const owesAnswer = isPocket && run.ghost_name && !run.own_ghost;
  const first = [
    mode === "daily" && unlockedButton(),
    shared ? shareDailyButton(shared, { ...run, relaxed: options.relaxed }) : playAgainButton(room),
  ].filter((it) => it instanceof HTMLElement);
  for (const it of first) it.classList.add("big");
  const others = h(
    "div",
    { class: "summary-actions cluster" },
    !room.game?.sides[0].helped &&
      challengeButton(replay, Boolean(run.day), owesAnswer ? t("challenge.answer") : undefined),
    pageButton(`g/${replay}`, "replay", t("replay.watch")),
    mode === "daily" && !isPocket
      ? pageButton("#/solo", "trophy", t("daily.leaderboard"))
      : pageButton("#/solo", "bolt", t("solo.more")),
  );
  return [...first, others];
}
