/** The mode of a solo run: one player against the clock, and perhaps a ghost. */

import { isPocket } from "../../browser/edition.js";
import { clockMs, current, gameOf } from "../../room/state.js";
import { h, keep } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";
import { pips } from "../../ui/panels.js";
import { restartButton } from "./again.js";
import { ghostPanel } from "./ghost.js";
import "../../ui/panels.css";
import "./run.css";

/** @import {State} from "../../room/state.js" */

/** @type {import("../../room/state.js").Mode} */
export const soloRun = {
  company: false,
  forCards: false,
  pausable: ["turning", "result"],
  tools: ({ room }) => restartButton(room),
  strip,
  headline: (state, { winner }) =>
    t(winner === null ? "result.missed" : "result.solved", { time: seconds(gameOf(state).limit_ms, 0) }),
  interruptionInWords: () => t(isPocket ? "pocket.card_waits" : "game.void"),
  scoresInWords: () => "",
  outcomeInWords: () => "",
};

/** @param {State} state */
function strip(state) {
  const { room } = state;
  const { round, run } = gameOf(state);
  const ghost = current(state, state.reveal)?.ghost;
  const rival = run?.ghost_name ?? null;
  return h(
    "div",
    { class: "solo-strip" },
    h(
      "div",
      { class: "solo-run" },
      keep(`run ${round} ${room.phase}`, () => runPanel(room)),
    ),
    rival !== null &&
      h(
        "div",
        { class: "solo-ghost" },
        ghost && keep(`ghost ${round}`, () => ghostPanel(ghost, rival, () => clockMs(state))),
      ),
  );
}

/** The cards played so far, and their total. @param {import("../../net/protocol.js").RoomView} room */
function runPanel({ game }) {
  if (!game?.run) return h("div");
  const { times_ms, total_ms } = game.run;
  const leadMs = game.run.lead_ms;
  return h(
    "div",
    { class: "run" },
    pips(times_ms, game.cards, game.number - 1),
    h(
      "p",
      { class: "run-times" },
      h("strong", null, h("span", { class: "sr-only" }, `${t("run.total")} `), seconds(total_ms, 1)),
      leadMs !== null &&
        times_ms.length > 0 &&
        h("span", { class: leadMs < 0 ? "behind" : "ahead" }, gapInWords(leadMs)),
    ),
  );
}

/** @param {number} leadMs */
function gapInWords(leadMs) {
  return t(leadMs < 0 ? "ghost.behind" : "ghost.ahead", { time: seconds(Math.abs(leadMs), 1) });
}
