import { drawIcon } from "../../art/icons.js";
import { isPocket } from "../../browser/edition.js";
import { prefs } from "../../browser/prefs.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { count } from "../../ui/figures.js";
import { seconds, t } from "../../ui/language.js";
import { section, tag } from "../../ui/panels.js";
import { linkTo, needsServer } from "../../ui/top-bar.js";

/** @import {DailyView, StandingView} from "../../net/protocol.js" */

/** @param {DailyView} daily */
export function leaderboard({ boards, result }) {
  if (isPocket) return withoutLeaderboard();
  const own = result?.relaxed ?? prefs.get("relaxed");
  const shown = boards
    .filter(({ players }) => players)
    .sort((a, b) => Number(b.relaxed === own) - Number(a.relaxed === own));
  const named = own || shown.some(({ relaxed }) => relaxed);
  return section(
    "leaderboard",
    "trophy",
    t("daily.leaderboard"),
    !shown.length && h("p", { class: "muted" }, t("daily.nobody")),
    shown.map(({ relaxed, players, standings }) => [
      h(
        "p",
        { class: "muted" },
        named && [tag(relaxed ? "slow" : "bolt", t(relaxed ? "daily.relaxed" : "daily.usual")), " "],
        t("daily.players", { count: players }),
      ),
      h("ol", { class: "ranking", "data-pace": relaxed ? "relaxed" : "usual" }, standings.map(standing)),
    ]),
    h("p", { class: "solo-small muted" }, t("daily.trust")),
  );
}

function withoutLeaderboard() {
  const onclick = needsServer("leaderboard", { path: "#/solo" });
  return section(
    "leaderboard absent",
    "users",
    t("pocket.compare"),
    h("p", { class: "muted" }, t("pocket.compare_about")),
    button("trophy", t("pocket.server.leaderboard"), { "data-action": "needs-server", onclick }),
  );
}

/** Once you have played, each line opens that run's replay. @param {StandingView} entry */
function standing({ rank, name, total_ms, game, mine }) {
  const line = h(
    game ? "a" : "div",
    { class: `ranking-line ${mine ? "yours" : ""}`, "data-rank": rank, ...(game ? linkTo(`g/${game}`) : {}) },
    h("span", { class: "ranking-place" }, count(rank)),
    h("bdi", { class: "solo-name" }, name),
    mine && tag(null, t("solo.you")),
    h("strong", null, seconds(total_ms)),
    game && drawIcon("next"),
  );
  return h("li", { value: rank }, line);
}
