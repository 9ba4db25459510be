/** The middle of the table: the deck, the countdown, the Tornado card, the result. */

import { drawHand } from "../../art/hand.js";
import { drawIcon } from "../../art/icons.js";
import { drawPedro } from "../../art/pedro.js";
import { drawSpice, SPICE_ART } from "../../art/spices.js";
import { onPress } from "../../cards/press.js";
import { drawBack, drawTornado, spinIn } from "../../cards/tornado.js";
import { cardInWords } from "../../cards/words.js";
import { rulesInForce } from "../../house-rules/presets.js";
import { presetOf } from "../../house-rules/table.js";
import { portraits } from "../../room/players.js";
import {
  current,
  decidesPauses,
  gameOf,
  isHost,
  leads,
  mayFinish,
  mayPlay,
  mayTurn,
  mySeats,
  mySides,
  phaseOf,
  readsTable,
  slapMs,
} from "../../room/state.js";
import { attempt, button } from "../../ui/controls.js";
import { h, keep } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";
import { toast } from "../../ui/toast.js";
import { measured } from "./boxes.js";
import { isHeldBack } from "./held-back.js";
import { moment } from "./moment.js";
import { resultPanel } from "./result.js";
import { countdown } from "./timers.js";
import { shownResult } from "./verdicts.js";
import { turnCaption } from "./words.js";

/** @import {State} from "../../room/state.js" */
/** @import {Reveal, SideView, Spice} from "../../net/protocol.js" */
/** @import {Visit} from "../../room/visit.js" */

/** @param {Visit} visit */
export function stage(visit) {
  const { state } = visit;
  const { number, round, rules, lesson, stage: ofTrail } = gameOf(state);
  const phase = phaseOf(state);
  if (state.room.paused) return pausedPanel(visit);
  if (lesson && !readsTable(state))
    return fetchedStage(`lesson ${lesson}`, async () =>
      (await import("../../cards/lesson.js")).lesson(lesson),
    );
  if (isHeldBack(state) && !readsTable(state))
    return fetchedStage(`wait ${round}`, async () => (await import("./watching.js")).watching(visit));
  if (gameOf(state).flowing && ["result", "countdown"].includes(phase)) return rightInPassing(state);
  const result = shownResult(state);
  if (result && state.mode.result) return state.mode.result(state, result);
  if (result) return state.mode.forCards ? moment(state, result) : resultPanel(state, result);
  const reveal = phase === "race" ? current(state, state.reveal) : null;
  const readsRules = !ofTrail && !mySides(state).some((side) => side.helped);
  return h(
    "div",
    reveal?.spice
      ? { class: "stage spiced", style: { "--spice": SPICE_ART[reveal.spice].stage } }
      : { class: "stage" },
    !reveal && number === 1 && presetOf(rules) !== "printed" && readsRules && rulesInForce(rules),
    reveal?.spice ? spiceBanner(reveal.spice) : caption(state, reveal),
    measured("floor", floor(visit, reveal)),
  );
}

/** Between two cards of a sprint there is time to see one thing. @param {State} state */
function rightInPassing(state) {
  const ms = gameOf(state).run?.times_ms.at(-1) ?? 0;
  const tick = h("div", { class: "in-passing" }, drawIcon("check"), h("strong", null, seconds(ms)));
  return h(
    "div",
    { class: "stage" },
    h("p", { class: "caption" }),
    measured("floor", h("div", { class: "stage-floor" }, tick)),
  );
}

/** @param {Visit} visit @param {Reveal | null} reveal */
function floor(visit, reveal) {
  const { state } = visit;
  const phase = phaseOf(state);
  return h(
    "div",
    { class: "stage-floor" },
    reveal
      ? keep(`card ${reveal.round}`, () => pressable(visit, turnedCard(reveal)))
      : keep("deck", () => pressable(visit, h("div", { class: "table-card deck" }, drawBack()))),
    phase === "countdown" && keep("countdown", () => countdown(state)),
    reveal && restOfTheDeck(state, reveal),
    phase === "race" && landedHands(state),
  );
}

/** @param {State} state @param {Reveal | null} reveal */
function caption(state, reveal) {
  /** @param {string} text */
  const line = (text, kind = "") => h("p", { class: `caption ${kind}` }, text);
  if (phaseOf(state) === "turning") {
    return gameOf(state).void ? line(state.mode.interruptionInWords()) : line(turnCaption(state), "hint");
  }
  if (readsTable(state)) return line(t("game.look_up"));
  if (!reveal) return line(t("game.ready"), "hint");
  return line(t(reveal.card.startsWith("pedro") ? "game.hint.pedro" : "game.hint.spiral"), "hint");
}

/** @param {Spice} spice */
function spiceBanner(spice) {
  return h(
    "p",
    { class: "spice-banner" },
    keep(spice, () => drawSpice(spice)),
    h("span", null, h("b", null, t(`spice.${spice}`)), " ", t(`spice.${spice}.effect`)),
  );
}

/** @param {string} key @param {() => Promise<HTMLElement>} build */
const fetchedStage = (key, build) => h("div", { class: "stage" }, keep(key, build));

/** @param {Reveal} reveal */
function turnedCard(reveal) {
  const { card, spice } = reveal;
  const attrs = { class: "table-card", role: "img", "aria-label": cardInWords(card) };
  const el = h("div", { ...attrs, "data-tornado": card, "data-spice": spice }, drawTornado(reveal));
  spinIn(el);
  return el;
}

/** @param {Visit} visit @param {HTMLElement} card */
function pressable({ state, race }, card) {
  onPress(card, (at, event) => {
    const sides = mySides(state);
    const racing = sides.filter((side) => mayPlay(state, side, at));
    if (sides.length === 1 || !racing.length) {
      const turning = sides.filter((side) => mayTurn(state, side));
      for (const side of turning.length ? turning : sides) race.press(side, at);
      return;
    }
    // A shared screen cannot see whose hand it is, and a wrong guess would cost someone a card. So it is the
    // hand of a side whose row is right: of several, the one that sits nearest.
    const [side] = racing
      .filter(race.isReady)
      .sort((a, b) => reach(state, a, event) - reach(state, b, event));
    if (side) race.press(side, at);
    else toast(t("pad.use_yours"));
  });
  return card;
}

/** How far a press is from a side's mat, in pixels. @param {State} state @param {SideView} side @param {Event} event */
function reach(state, side, event) {
  const { clientX, clientY } = /** @type {MouseEvent} */ (event);
  const mat = document.querySelector(`[data-side="${gameOf(state).sides.indexOf(side)}"]`);
  const { x, y, width, height } = /** @type {Element} */ (mat).getBoundingClientRect();
  return Math.hypot(clientX - x - width / 2, clientY - y - height / 2);
}

/** As on a real table, the back of its top card says which spice is in force. @param {State} state @param {Reveal} reveal */
function restOfTheDeck(state, { spice }) {
  const { number, cards } = gameOf(state);
  const attrs = {
    class: "rest-of-deck",
    "data-back": spice,
    style: { "--left": Math.min(cards - number, 4) },
  };
  return (
    (number < cards || spice) &&
    h(
      "div",
      attrs,
      keep(`back ${spice}`, () => drawBack(spice)),
    )
  );
}

/** They pile up beside the card, never on it: the others are still reading. @param {State} state */
function landedHands(state) {
  const hands = gameOf(state)
    .sides.map((side) => ({ side, ms: slapMs(state, side) ?? -1 }))
    .filter(({ ms }) => ms >= 0)
    .sort((a, b) => a.ms - b.ms);
  return h(
    "div",
    { class: "landed", "aria-hidden": true },
    hands.map(({ side }) =>
      h(
        "span",
        { "data-key": side.team },
        keep("hand", () => drawHand(side.team)),
        portraits(state, side),
      ),
    ),
  );
}

/** @param {Visit} visit */
function pausedPanel(visit) {
  const { state, send } = visit;
  const { paused } = state.room;
  const mayResume = (decidesPauses(state) || leads(state)) && paused === "host";
  const deserted = paused === "empty" && (isHost(state) || mySeats(state).length > 0);
  const mayEnd = state.mode.company && ((mayResume && isHost(state)) || deserted);
  const resume = () => send({ type: "resume" });
  const finish = attempt(async () => (await import("../../room/parting.js")).finishGame(visit));
  const abandon = attempt(async () => (await import("../../room/parting.js")).abandonGame(visit));
  return h(
    "div",
    { class: "stage paused", "data-keeps-keys": true },
    keep("pedro", () => drawPedro()),
    h("h2", null, t("game.paused")),
    h("p", null, t(`paused.${paused}`)),
    h(
      "div",
      { class: "cluster" },
      mayResume && button("play", t("resume"), { look: "primary", "data-action": "resume", onclick: resume }),
      mayEnd &&
        mayFinish(state) &&
        button("flag", t("parting.finish"), { "data-action": "finish", onclick: finish }),
      mayEnd && button("users", t("to_lobby"), { "data-action": "to-lobby", onclick: abandon }),
    ),
  );
}
