/** A player's games as lists: the latest, and the best of each kind. */

import { drawIcon } from "../../art/icons.js";
import { forARun } from "../../house-rules/runs.js";
import { presetOf, rulesInWords } from "../../house-rules/table.js";
import { MAX_SIDES } from "../../net/constants.js";
import { modeName } from "../../room/runs.js";
import { h } from "../../ui/dom.js";
import { count, momentInWords } from "../../ui/figures.js";
import { list, seconds, t } from "../../ui/language.js";
import { section, tag } from "../../ui/panels.js";
import { linkTo } from "../../ui/top-bar.js";

/** @import {PlayedView} from "../../net/protocol.js" */

const SHOWN = 6;
const RIVALS_NAMED = 3;
const MODE_ICONS = {
  party: "users",
  sprint: "bolt",
  drill: "target",
  daily: "calendar",
  challenge: "ghost",
  trail: "trail",
  crowd: "star",
};

/** @param {PlayedView[]} recent */
export const recentGames = (recent) => gameList("progress-recent", "replay", t("progress.recent"), recent);

/** @param {PlayedView[]} bests */
export function personalBests(bests) {
  const order = ["sprint", "daily", "drill"];
  const sorted = [...bests].sort((a, b) => order.indexOf(a.mode) - order.indexOf(b.mode) || b.at - a.at);
  return gameList("progress-bests", "star", t("progress.bests"), sorted);
}

/** @param {string} className @param {string} icon @param {string} title @param {PlayedView[]} games */
function gameList(className, icon, title, games) {
  const lines = games.map(gameLine);
  const more = lines.splice(SHOWN);
  return section(
    `progress-games ${className}`,
    icon,
    title,
    h("ul", null, lines),
    more.length > 0 && h("details", null, h("summary", null, t("progress.older")), h("ul", null, more)),
  );
}

/** What sets it apart from other games of its mode. @param {PlayedView} game */
function kindInWords({ mode, drill, rules, ranked, relaxed, helped, stars }) {
  if (mode === "trail") return t("trail.stars", { count: stars });
  const preset = presetOf(["party", "crowd"].includes(mode) ? rules : forARun(rules));
  const deck =
    preset === "own" ? rulesInWords(rules) : t(preset === "printed" ? "solo.plain" : `preset.${preset}`);
  const words = [
    mode === "daily" ? t(ranked ? "progress.ranked" : "progress.practice") : !drill && deck,
    relaxed && t("option.relaxed"),
    helped && t("pace.helped"),
  ];
  return words.filter(Boolean).join(" · ");
}

/** @param {PlayedView} game */
function rivalsInWords({ rivals, own_ghost }) {
  if (own_ghost) return t("progress.own_ghost");
  const unnamed = rivals.length - RIVALS_NAMED;
  const names =
    unnamed > 1 ? [...rivals.slice(0, RIVALS_NAMED), t("progress.others", { count: unnamed })] : rivals;
  return rivals.length > 0 && t("progress.against", { names: list(names) });
}

/** @param {PlayedView} game */
const scoreInWords = ({ mode, score }) =>
  mode === "crowd"
    ? t("crowd.points", { count: score, points: count(score) })
    : t("progress.cards", { count: score });

/** @param {PlayedView} game */
function gameLine(game) {
  const tint = `var(--team-${Object.keys(MODE_ICONS).indexOf(game.mode) % MAX_SIDES})`;
  const score = game.total_ms === null ? scoreInWords(game) : seconds(game.total_ms, 1);
  const line = h(
    game.game ? "a" : "div",
    { class: "recent-game", ...(game.game ? linkTo(`g/${game.game}`) : {}) },
    h("span", { class: "recent-icon", style: { "--tint": tint } }, drawIcon(MODE_ICONS[game.mode])),
    h(
      "span",
      { class: "recent-words" },
      h("strong", null, modeName(game)),
      [kindInWords(game), rivalsInWords(game)].map(
        (text) => text && h("span", { class: "solo-small" }, text),
      ),
      h("span", { class: "solo-small muted" }, momentInWords(game.at)),
    ),
    game.won ? tag("crown", t("progress.won")) : h("strong", null, score),
    game.game && drawIcon("next"),
  );
  return h("li", null, line);
}
