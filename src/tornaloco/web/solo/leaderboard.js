import { drawIcon } from "../art/icons.js";
import { h } from "../dom.js";
import { seconds, t } from "../language.js";
import { linkTo } from "../screens/top_bar.js";
import { count } from "./figures.js";
import { section, tag } from "./parts.js";

/** @import {Daily, Standing} from "./types.js" */

/** @param {Daily} daily */
export function leaderboard({ leaderboard: standings, players }) {
  return section(
    "leaderboard",
    "trophy",
    t("daily.leaderboard"),
    h("p", { class: "muted" }, players ? t("daily.players", { count: players }) : t("daily.nobody")),
    players > 0 && h("ol", { class: "ranking" }, standings.map(standing)),
    h("p", { class: "solo-small muted" }, t("daily.trust")),
  );
}

/** Once you have played, each line opens that run's replay. @param {Standing} entry */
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
