/** The mode of a crowd, in which this page has its own cards and nobody else's. */

import { drawIcon } from "../../art/icons.js";
import { gameOf, isHost, leads, mySides, phaseOf } from "../../room/state.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { list, t } from "../../ui/language.js";
import { betweenCards, crowdBoard } from "./boards.js";
import { crowdLobby } from "./lobby.js";
import { crowdMenu } from "./set-up.js";
import { crowdOf, points } from "./standing.js";
import { followTeaching } from "./teaching.js";
import "./crowd.css";

/** @import {Visit} from "../../room/visit.js" */

/** @param {import("./boards.js").Answer} answer @returns {import("../../room/state.js").Mode} */
export const crowdMode = (answer) => ({
  company: true,
  forCards: false,
  pausable: ["turning", "countdown", "race", "result"],
  tools: (_, visit) => goOn(visit),
  strip,
  lobby: crowdLobby,
  menu: crowdMenu,
  result: (state, result) => betweenCards(state, result, answer),
  beside: crowdBoard,
  cue: followTeaching,
  interruptionInWords: () => t("game.void"),

  headline(state, { hands }) {
    const { right, own } = crowdOf(state);
    if (own.length !== 1) return right === null ? t("crowd.answer") : t("crowd.right", { count: right });
    if (!hands.length) return t("verdict.no_slap");
    return own[0].gained ? `+${points(own[0].gained)}` : t("crowd.not_quite");
  },

  scoresInWords(state) {
    const own = mySides(state).map((side) => points(side.score));
    return list(own.length ? own : crowdOf(state).top.map((it) => `${it.name} ${points(it.points)}`));
  },

  outcomeInWords(state) {
    const best = crowdOf(state).top.filter(({ rank }) => rank === 1);
    if (!best.length) return t("crowd.well_played");
    const name = list(best.map((it) => it.name));
    if (best.length > 1) return t("podium.shared", { name });
    const isYou = mySides(state).length === 1 && gameOf(state).winners?.length;
    return isYou ? t("podium.you") : t("podium.winner", { name });
  },
});

/** The host's one button: it closes a round, or turns the next card. @param {Visit} visit */
function goOn({ state, send }) {
  const [{ round, number, cards }, phase] = [gameOf(state), phaseOf(state)];
  if (!leads(state) || state.room.paused || phase === "countdown") return null;
  const type = phase === "race" ? "move_on" : "next_card";
  const isLast = phase === "result" && number === cards;
  const label = phase === "race" ? "game.move_on" : isLast ? "crowd.to_podium" : "crowd.next";
  return button("skip-next", t(label), {
    look: `${crowdOf(state).waits_for_host ? "primary" : "accent"} move-on`,
    "data-action": type.replace("_", "-"),
    onclick: () => send({ type, round }),
  });
}

/** @param {import("../../room/state.js").State} state */
function strip(state) {
  const [sides, { finished, racing }] = [mySides(state), crowdOf(state)];
  const counts = isHost(state) && phaseOf(state) === "race";
  return (
    sides.length > 0 &&
    h(
      "p",
      { class: "crowd-strip" },
      sides.map((side) => h("b", { "data-key": side.seats[0] }, drawIcon("star"), points(side.score))),
      counts && h("span", null, t("crowd.finished_of", { finished, racing })),
    )
  );
}
