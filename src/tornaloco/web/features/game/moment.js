/** A round's result at a table. It needs no reading: the hands lift, the winner's face comes up, and the answer faces everyone. */

import { drawHand } from "../../art/hand.js";
import { drawIcon } from "../../art/icons.js";
import { drawPedro } from "../../art/pedro.js";
import { portraits, sideName, teamColour } from "../../room/players.js";
import { gameOf, mySides, phaseOf, sitRound } from "../../room/state.js";
import { h, keep } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { measured } from "./boxes.js";
import { playedCard, rightSequence } from "./result.js";
import { turnCaption } from "./words.js";
import "./moment.css";

/** @import {State} from "../../room/state.js" */
/** @import {HandView, ResultView} from "../../net/protocol.js" */

const EDGES = ["bottom", "top", "left", "right"];

/** @param {State} state @param {ResultView} result */
export function moment(state, result) {
  const edges = EDGES.slice(0, sitRound() ? Math.max(mySides(state).length, 1) : 1);
  const isRound = edges.length > 1;
  const floor = h(
    "div",
    { class: "moment-floor", "data-edges": edges.length },
    playedCard(state, result),
    winner(state, result),
    edges.map((edge) => h("div", { class: "moment-answer", "data-edge": edge }, rightSequence(result))),
    h(
      "div",
      { class: "lifting", "aria-hidden": true },
      result.hands.map((hand, place) => liftingHand(state, hand, place)),
    ),
  );
  return h(
    "div",
    { class: "moment stage" },
    h("h2", { class: isRound ? "sr-only" : "moment-headline" }, state.mode.headline(state, result)),
    measured("moment", floor, (width, height) => ({ wide: width > 1.9 * height })),
    note(state, result),
  );
}

/** @param {State} state @param {ResultView} result */
function winner(state, result) {
  if (result.winner === null) {
    return h(
      "div",
      { class: "moment-winner" },
      keep("nobody", () => drawPedro(undefined, "dizzy")),
    );
  }
  const side = gameOf(state).sides[result.winner];
  const attrs = {
    class: "moment-winner won",
    "data-team": side.seats.length > 1,
    style: teamColour(side.team),
  };
  return h("div", attrs, portraits(state, side));
}

/** Fastest first. @param {State} state @param {HandView} hand @param {number} place */
function liftingHand(state, { side, mistake }, place) {
  const { team } = gameOf(state).sides[side];
  return h(
    "span",
    { "data-key": team, style: { "--place": place } },
    keep("hand", () => drawHand(team)),
    mark(mistake ? "wrong" : "right"),
  );
}

/** @param {"right" | "wrong"} verdict */
export const mark = (verdict, attrs = {}) =>
  h("i", { class: `verdict-mark ${verdict}`, ...attrs }, drawIcon(verdict === "right" ? "check" : "close"));

/** Fair timing is explained only where another right hand seemed to land before the winner's. @param {State} state @param {ResultView} result */
function note(state, result) {
  const seemed = result.hands.find((hand) => hand.side === state.seemedFirst);
  if (
    result.winner !== null &&
    seemed &&
    !seemed.mistake &&
    seemed.side !== result.winner &&
    result.margin_ms
  ) {
    const name = sideName(state.room, gameOf(state).sides[result.winner]);
    return h("p", { class: "moment-note", "data-fairness": true }, t("fair.overturned", { name }));
  }
  if (mySides(state).length) return null;
  return h("p", { class: "caption" }, phaseOf(state) === "turning" && turnCaption(state));
}
