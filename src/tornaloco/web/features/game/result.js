/** A round's result in full: who won, the right sequence, each hand's time, and the coach. */

import { drawFace } from "../../art/faces.js";
import { drawHand } from "../../art/hand.js";
import { drawIcon } from "../../art/icons.js";
import { drawSpice } from "../../art/spices.js";
import { drawBack, drawTornado } from "../../cards/tornado.js";
import { cardInWords, faceInWords } from "../../cards/words.js";
import { portraits, sideLabel } from "../../room/players.js";
import { gameOf, phaseOf } from "../../room/state.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, keep, render } from "../../ui/dom.js";
import { list, seconds, t } from "../../ui/language.js";
import { fault, isYou, margin } from "./words.js";

/** @import {State} from "../../room/state.js" */
/** @import {HandView, ResultView} from "../../net/protocol.js" */

const FLIGHT_MS = 800;

/** A lone player's stage. @param {State} state @param {ResultView} result */
export const resultPanel = (state, result) =>
  h("div", { class: "result stage" }, resultSheet(state, result, true));

/** All of it is one press away. @param {State} state @param {ResultView} result */
export function detailsButton(state, result) {
  function onclick() {
    const dialog = openDialog({ title: t("result.details"), className: "round-details" });
    render(dialog.body, resultSheet(state, result, false));
  }
  return button("timer", t("result.details"), { look: "round", "data-action": "details", onclick });
}

/** @param {State} state @param {ResultView} result @param {boolean} onStage */
function resultSheet(state, result, onStage) {
  const mine = gameOf(state).sides.findIndex((side) => isYou(state, side));
  const key = JSON.stringify([result.card, result.hands]);
  const coach = async () => (await import("../../cards/coach.js")).coachPanel(result, mine);
  const missedSpice = mine >= 0 && result.coach[mine].mistake === "missed_spice" && result.spice;
  /** @param {import("../../net/protocol.js").Spice} spice */
  const lesson = async (spice) => (await import("../../cards/spice-lesson.js")).spiceLesson(spice);
  const hands = result.hands.map((hand) => handLine(state, result, hand));
  return h(
    "section",
    { class: "result-sheet panel", "aria-labelledby": "headline" },
    summary(state, result, onStage),
    hands.length > 0 ? h("ol", { class: "hands" }, hands) : h("p", { class: "muted" }, t("result.no_hands")),
    missedSpice && keep(missedSpice, () => lesson(missedSpice)),
    mine >= 0 && keep(`coach ${key}`, coach),
    hands.length > 1 && h("p", { class: "fairness" }, t("fair.explanation")),
  );
}

/** @param {State} state @param {ResultView} result @param {boolean} onStage */
function summary(state, result, onStage) {
  return h(
    "div",
    { class: "result-summary" },
    playedCard(state, result, onStage),
    h("h2", { id: "headline" }, state.mode.headline(state, result)),
    rightSequence(result),
    h(
      "p",
      { class: "margin" },
      result.photo_finish && h("b", { class: "photo-finish" }, drawIcon("camera"), t("result.photo_finish")),
      margin(result),
    ),
  );
}

/** @param {State} state @param {ResultView} result */
export function playedCard(state, result, onStage = true) {
  const { card, spice } = result;
  // Once the next card waits to be turned, this one is no longer the turned card.
  const hooks = onStage && phaseOf(state) === "result" && { "data-tornado": card, "data-spice": spice };
  return h(
    "div",
    { class: "result-card", role: "img", "aria-label": cardInWords(card), ...hooks },
    keep(`${card} ${spice}`, () => [
      drawTornado(result),
      spice && h("span", { class: "result-spice" }, drawSpice(spice)),
    ]),
  );
}

/** @param {{sequence: string[]}} result */
export function rightSequence({ sequence }) {
  const answer = t("result.sequence", { faces: list(sequence.map(faceInWords)) });
  return h(
    "div",
    { class: "sequence", role: "img", "aria-label": answer, title: answer },
    keep(`${sequence}`, () => sequence.map((face) => h("span", null, drawFace(face)))),
  );
}

/** @param {State} state @param {ResultView} result @param {HandView} hand */
function handLine(state, result, hand) {
  const side = gameOf(state).sides[hand.side];
  const isRight = !hand.mistake;
  const verdict = t(isRight ? "verdict.right" : "verdict.wrong");
  return h(
    "li",
    {
      class: `hand-line ${hand.verdict === "won" ? "won" : isRight ? "right" : "wrong"}`,
      style: { "--place": result.hands.indexOf(hand) },
    },
    h(
      "span",
      { class: "hand-art" },
      keep(`hand ${side.team}`, () => drawHand(side.team)),
    ),
    portraits(state, side),
    sideLabel(state.room, side),
    h("span", { class: "hand-time" }, seconds(hand.ms, result.photo_finish ? 3 : 2)),
    h(
      "span",
      { class: "verdict", role: "img", "aria-label": verdict, title: verdict },
      drawIcon(isRight ? "check" : "close"),
    ),
    !isRight && h("p", { class: "fault" }, fault(state, hand)),
  );
}

/** Send the won card flying from the result to its winner's score. @param {number} winner A side. */
export function flyCard(winner) {
  const from = document.querySelector(".result-card")?.getBoundingClientRect();
  const to = document.querySelector(`[data-side="${winner}"] .score`)?.getBoundingClientRect();
  if (!from || !to?.width || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  /** @param {DOMRect} box @param {number} turns */
  const over = (box, turns) => {
    const [x, y] = [box.x + (box.width - from.width) / 2, box.y + (box.height - from.width) / 2];
    return { transform: `translate(${x}px, ${y}px) rotate(${turns}turn) scale(${box.width / from.width})` };
  };
  const card = h("div", { class: "flying-card", style: { width: `${from.width}px` } }, drawBack());
  document.body.append(card);
  const flight = card.animate([over(from, 0), over(to, 2)], { duration: FLIGHT_MS, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => card.remove();
}
