/** What a club's members have played: together, on today's deck, and as ghosts to race. */

import { drawIcon } from "../../art/icons.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { momentInWords } from "../../ui/figures.js";
import { list, seconds, t } from "../../ui/language.js";
import { pageButton, section } from "../../ui/panels.js";
import { linkTo } from "../../ui/top-bar.js";
import { folded, memberLine, nameOf } from "./members.js";

/** @import {ClubRun, ClubView, MeetingView} from "../../net/protocol.js" */

const WINNERS_NAMED = 4;

/** @param {ClubView} club */
export function recentGames(club) {
  /** @param {MeetingView} meeting */
  function line({ game, at, players, winners, unrated }) {
    const names = list(winners.slice(0, WINNERS_NAMED).map((it) => nameOf(club, it)));
    const details = [momentInWords(at), t("players", { count: players.length })].join(" · ");
    return h(
      "li",
      { class: "club-line" },
      h("span", { class: "club-face" }, drawIcon(winners.length ? "crown" : "cards")),
      h(
        "span",
        { class: "club-who" },
        h("span", { class: "solo-name" }, winners.length ? names : t("solo.mode.party")),
        h("small", { class: "muted" }, details),
        club.ladder && unrated && h("small", { class: "muted" }, t(`club.unrated.${unrated}`)),
      ),
      game &&
        button("play", t("replay.watch"), { look: "round", "data-action": "replay", ...linkTo(`g/${game}`) }),
    );
  }
  return section("club-games", "replay", t("progress.recent"), folded(club.meetings.map(line)));
}

/** @param {ClubView} club @param {ClubRun} run */
function runLine(club, { member, total_ms, relaxed, game }) {
  const attrs = { look: "round", "data-action": "race", ...linkTo(`c/${game}`) };
  return memberLine(club, member, {
    under: relaxed && t("option.relaxed"),
    after: [
      h("strong", null, seconds(total_ms, 1)),
      game && button("ghost", t("club.race", { name: nameOf(club, member) }), attrs),
    ],
  });
}

/** @param {ClubView} club */
export function dailyBoard(club) {
  const hasPlayed = club.daily.some(({ member }) => member === club.own);
  return section(
    "club-daily",
    "calendar",
    t("home.daily"),
    club.daily.length
      ? folded(club.daily.map((run) => runLine(club, run)))
      : h("p", { class: "muted" }, t("club.no_daily")),
    !hasPlayed && pageButton("#/solo", "play", t("daily.go")),
  );
}

/** @param {ClubView} club */
export function ghosts(club) {
  return section(
    "club-ghosts",
    "ghost",
    t("club.ghosts"),
    h("p", { class: "solo-small muted" }, t("club.ghosts_about")),
    club.ghosts.length > 0 && folded(club.ghosts.map((run) => runLine(club, run))),
  );
}
