/** The end of a game: the podium, the standings with the evening's tally, and what to do next. */

import { drawIcon } from "../../art/icons.js";
import { drawPedro } from "../../art/pedro.js";
import { isPocket } from "../../browser/edition.js";
import { BOT_LEVELS } from "../../net/constants.js";
import { ending } from "../../room/ending.js";
import { ladderNote, ratingBadge } from "../../room/ladder-news.js";
import { nextRules } from "../../room/options.js";
import { leaveFor, leaveRoom } from "../../room/parting.js";
import {
  membersOf,
  portrait,
  portraits,
  seatsOf,
  sideLabel,
  teamColour,
  winsBadge,
} from "../../room/players.js";
import { gameOf, isHost, leads, mySeats, mySeatsIn, mySides } from "../../room/state.js";
import { attempt, button } from "../../ui/controls.js";
import { h, keep } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";
import { POINTED } from "../../ui/pointing.js";
import { linkTo } from "../../ui/top-bar.js";
import { measured } from "./boxes.js";
import { score } from "./side.js";
import "./podium.css";

/** @import {State} from "../../room/state.js" */
/** @import {SideView} from "../../net/protocol.js" */
/** @import {Visit} from "../../room/visit.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @typedef {{rank: number, team: number, who: Child}} Step */

const STEPS = 3;
const FEW_SIDES = 3;
const CONFETTI = 24;
const FEAT_ICONS = {
  quickest: "bolt",
  streak: "flame",
  clean: "check",
  on_par: "target",
  right: "star",
  moves: "cards",
  company: "smile",
};

/** @type {import("../../room/ending.js").Ending} */
export function podiumScreen(visit, mats) {
  const { state } = visit;
  return ending(visit, {
    look: mats.length > FEW_SIDES ? "party many-sides" : "party",
    outcome: podium(state),
    beside: [
      h(
        "ul",
        { class: "standings" },
        mats.map((mat) => standing(visit, mat)),
      ),
      ladderNote(visit),
      h("div", { class: "podium-rules" }, nextRules(visit, { withPresets: false })),
    ],
    actions: nextSteps(visit, easierRematch(visit) || toTheTrail(visit)),
  });
}

/** The sides that are not out, best first. @param {State} state */
const ranking = (state) =>
  gameOf(state)
    .sides.filter((side) => !side.out)
    .sort((a, b) => b.score - a.score);

/** Equal scores share a rank. @param {State} state @param {SideView} side */
const rankOf = (state, side) => 1 + ranking(state).filter((other) => other.score > side.score).length;

/** @param {State} state */
function podium(state) {
  const won = Boolean(gameOf(state).winners?.length);
  const steps = ranking(state)
    .map((side) => ({ rank: rankOf(state, side), team: side.team, who: portraits(state, side) }))
    .filter(({ rank }) => won && rank <= STEPS);
  return podiumStage(state.mode.outcomeInWords(state), steps, won, teamFeats(state));
}

/** @param {string} headline @param {Step[]} steps @param {boolean} won @param {Child} [note] */
export function podiumStage(headline, steps, won, note) {
  /** @param {Step} step */
  const step = ({ rank, team, who }) =>
    h(
      "div",
      { class: "step", style: { ...teamColour(team), "--rank": rank } },
      rank === 1 && drawIcon("crown"),
      who,
      h("b", null, rank),
    );
  const confetti = () =>
    Array.from({ length: CONFETTI }, (_, n) => h("i", { style: { ...teamColour(n % 6), "--n": n } }));
  const stage = h(
    "div",
    { class: "podium" },
    won && h("div", { class: "confetti" }, keep("confetti", confetti)),
    h(
      "div",
      { class: "podium-pedro" },
      keep("pedro", () => drawPedro(undefined, won ? "cheer" : "dizzy")),
    ),
    h("h2", null, headline),
    note,
    steps.length > 0 && h("div", { class: "steps", "aria-hidden": true }, steps.map(step)),
  );
  return measured("podium", stage, (_, height) => ({ low: height < 11, tall: height > 24 }));
}

/** @param {State} state @param {number} seat @param {Child} [who] */
function featLine(state, seat, who) {
  const feat = gameOf(state).feats.find((each) => each.seat === seat);
  if (!feat) return null;
  const words = t(`feat.${feat.name}`, { count: feat.figure, time: seconds(feat.figure, 1) });
  return h(
    "small",
    { class: "feat", "data-feat": feat.name },
    who,
    drawIcon(FEAT_ICONS[feat.name]),
    h("span", null, words),
  );
}

/** A team's line has no room for its members', so each sees their own. @param {State} state */
function teamFeats(state) {
  const seats = mySides(state).flatMap((side) => (side.seats.length > 1 ? mySeatsIn(state, side) : []));
  return (
    seats.length > 0 &&
    h(
      "div",
      { class: "own-feats" },
      seats.map((seat) => featLine(state, seat.id, portrait(state, seat))),
    )
  );
}

/** In seat order on the page, and in order of rank on screen. @param {Visit} visit @param {import("../../room/ending.js").LastRow} mat */
function standing(visit, mat) {
  const { state } = visit;
  const side = gameOf(state).sides[mat.index];
  const rank = side.out ? gameOf(state).sides.length + 1 : rankOf(state, side);
  // Teams change between games, so the tally is each player's own.
  const tally = seatsOf(state.room, side).map(winsBadge);
  const members =
    side.seats.length > 1 &&
    h("small", { class: "name" }, h("bdi", { dir: "ltr" }, membersOf(state.room, side)));
  return h(
    "li",
    {
      class: `standing panel${side.out ? " out" : ""}`,
      "data-key": mat.key,
      style: { ...teamColour(side.team), order: rank },
    },
    h("b", { class: "rank" }, side.out ? t("podium.out") : rank),
    portraits(state, side),
    h(
      "div",
      { class: "seat-who" },
      h(
        "div",
        { class: "standing-name" },
        sideLabel(state.room, side),
        h("span", { class: "badges" }, tally, ratingBadge(visit, mat.index)),
      ),
      members,
      side.seats.length === 1 && featLine(state, side.seats[0]),
    ),
    h(
      "div",
      { class: "standing-row" },
      keep("row", () => mat.row),
    ),
    score(side),
  );
}

/** @param {Visit} visit @param {Child} second What stands beside the rematch. */
export function nextSteps(visit, second) {
  const { state, send } = visit;
  const { replay } = gameOf(state);
  const host = isHost(state);
  /** @param {"start" | "to_lobby"} type */
  const ask = (type) => () => send({ type });
  return [
    leads(state)
      ? button("replay", t("podium.rematch"), {
          look: "primary big",
          "data-action": "rematch",
          onclick: ask("start"),
        })
      : h("p", null, t("podium.waiting")),
    second,
    h(
      "div",
      { class: "cluster" },
      host && button("users", t("to_lobby"), { "data-action": "to-lobby", onclick: ask("to_lobby") }),
      // In a tab of its own, so that the player keeps their place for the rematch. The pocket edition has one tab.
      replay &&
        gameOf(state).sides.length > 0 &&
        button("play", t("podium.replay"), {
          ...(isPocket ? linkTo(`g/${replay}`) : { href: `g/${replay}`, target: "_blank" }),
          "data-action": "replay",
        }),
      !isPocket && clubButton(visit),
      button("leave", t("podium.leave"), { "data-action": "leave", onclick: () => leaveRoom(visit) }),
    ),
  ];
}

/** It keeps this group as a club, or leads to the club that it is. @param {Visit} visit */
function clubButton(visit) {
  const { state } = visit;
  const { club, crowd, owner } = state.room;
  if (club) {
    return button("flag", t("podium.club"), {
      href: `#/club/${club.id}`,
      target: "_blank",
      "data-action": "club-page",
    });
  }
  const onclick = attempt(async () => (await import("../../room/founding.js")).foundClub(visit));
  const mayFound = owner === state.device || (!crowd && mySeats(state).length > 0);
  return mayFound && button("flag", t("podium.found"), { "data-action": "club", onclick });
}

/** For those here who lost. It starts at once if this is the host's screen. @param {Visit} visit */
function easierRematch({ state, send }) {
  const { sides, winners } = gameOf(state);
  const lost = mySides(state).filter((side) => !winners?.includes(sides.indexOf(side)));
  const least = Math.min(...lost.map((side) => side.score));
  const seats = lost.filter((side) => side.score === least).flatMap((side) => mySeatsIn(state, side));
  function onclick() {
    for (const seat of seats) send({ type: "go_easy", seat: seat.id });
    if (!isHost(state)) return;
    for (const { id, bot } of state.room.seats) {
      const level = bot && bot !== "matched" && BOT_LEVELS[BOT_LEVELS.indexOf(bot) - 1];
      const isRival = !lost.some((side) => side.seats.includes(id));
      if (level && isRival) send({ type: "set_bot", seat: id, level });
    }
    send({ type: "start" });
  }
  const attrs = {
    look: "secondary big",
    "data-action": "easier",
    "aria-pressed": isHost(state) ? null : seats.every((seat) => seat.eased),
    [POINTED]: lost.some((side) => side.helped),
    onclick,
  };
  return seats.length > 0 && button("slow", t("podium.easier"), attrs);
}

/** For a lone winner. @param {Visit} visit */
function toTheTrail(visit) {
  const [side] = mySides(visit.state);
  const isAlone = visit.state.room.seats.filter((seat) => !seat.bot).length === 1;
  const onclick = () => leaveFor(visit, "#/trail");
  const attrs = { look: "secondary big", "data-action": "trail", [POINTED]: side?.helped, onclick };
  return side && isAlone && button("trail", t("solo.title.trail"), attrs);
}
