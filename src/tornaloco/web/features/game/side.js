/** One side at the table: who they are, their score, their row and, if they play here, their pad. */

import { drawHand } from "../../art/hand.js";
import { slapKeyLabel } from "../../cards/keymap.js";
import { sequenceOf } from "../../cards/moves.js";
import { drawBack } from "../../cards/tornado.js";
import {
  delayBadge,
  helpBadge,
  portraits,
  seatsOf,
  sideLabel,
  sideName,
  signal,
  teamColour,
} from "../../room/players.js";
import { current, gameOf, mayPlay, mayTurn, phaseOf, slapMs } from "../../room/state.js";
import { h, keep, render } from "../../ui/dom.js";
import { list, seconds, t } from "../../ui/language.js";
import { mark } from "./moment.js";
import { rightSequence } from "./result.js";
import { headStartLeft } from "./timers.js";
import { rowVerdict } from "./verdicts.js";
import { turnCaption } from "./words.js";

/** @import {State} from "../../room/state.js" */
/** @import {SideView} from "../../net/protocol.js" */
/** @import {Mat} from "./mats.js" */

const PILE_SHOWN = 3;

/** @param {State} state @param {Mat} mat */
export function sidePanel(state, mat) {
  const { room } = state;
  const side = gameOf(state).sides[mat.index];
  const slapped = phaseOf(state) === "race" ? slapMs(state, side) : null;
  const verdict = state.mode.forCards && rowVerdict(state, side).mark;
  if (mat.pad) dressPad(state, side, mat.pad, mat.keyboards[0]);
  const attrs = {
    class: `side ${mat.edge ? "mine" : "rival"}`,
    role: "group",
    "aria-label": sideName(room, side),
    "data-key": mat.key,
    "data-side": mat.index,
    "data-edge": mat.edge,
    "data-slapped": slapped !== null,
    "data-out": side.out,
    "data-helped": Boolean(mat.edge) && side.helped,
    style: teamColour(side.team),
  };
  return h(
    "div",
    attrs,
    h(
      "div",
      { class: "mat" },
      h(
        "div",
        { class: "mat-head" },
        portraits(state, side),
        sideLabel(room, side),
        h(
          "span",
          { class: "badges" },
          !side.out && [
            side.helped && helpBadge(),
            delayBadge(side.delay_ms),
            signal(room, seatsOf(room, side)),
          ],
        ),
        state.mode.forCards && score(side),
      ),
      h(
        "div",
        { class: "mat-row" },
        mat.edge && side.helped && straightened(state),
        keep("row", () => mat.row),
        absences(side),
        verdict && mark(verdict, { role: "img", "aria-label": t(`verdict.${verdict}`), "data-key": verdict }),
      ),
      keep("pad", () => mat.pad),
    ),
  );
}

/** The help: the card's sequence as a row, just above the player's own. @param {State} state */
function straightened(state) {
  const reveal = phaseOf(state) === "race" && current(state, state.reveal);
  return h("div", { class: "straightened" }, reveal && rightSequence({ sequence: sequenceOf(reveal) }));
}

/** Who is not playing a side's cards. @param {SideView} side */
function absences({ out, names, statuses }) {
  const notes = ["away", "stood_in_for"].flatMap((status) => {
    const who = names.filter((_, index) => statuses[index] === status);
    if (!who.length) return [];
    return t(who.length < names.length ? `side.${status}.named` : `side.${status}`, { names: list(who) });
  });
  const text = out ? t("side.out") : notes.join(" · ");
  return text !== "" && h("p", { class: "absence", title: text }, text);
}

/** @param {SideView} side */
export function score(side) {
  const attrs = { class: "score", role: "img", "aria-label": t("game.score", { count: side.score }) };
  return h(
    "span",
    { ...attrs, "data-pile": Math.min(side.score, PILE_SHOWN) },
    h("b", { "data-key": side.score }, side.score),
  );
}

/** The pad is never disabled: a press at the wrong time just does nothing. @param {State} state @param {SideView} side @param {HTMLElement} pad @param {number | undefined} keyboard */
function dressPad(state, side, pad, keyboard) {
  const [mood, text] = padFace(state, side);
  const live = mood === "slap" || mood === "turn";
  pad.dataset.mood = mood;
  const art = () => (mood === "slap" ? drawHand(side.team) : drawBack());
  render(
    pad,
    h(
      "span",
      { class: "pad-face" },
      live && h("span", { class: "pad-art" }, keep(mood, art)),
      mood === "held" && keep(`held ${side.delay_ms}`, () => headStartLeft(state, side.delay_ms)),
      h("span", { class: "pad-text" }, text),
      live &&
        h("kbd", { "aria-hidden": true }, keyboard === undefined ? t("pad.mouse") : slapKeyLabel(keyboard)),
    ),
  );
}

/** @param {State} state @param {SideView} side @returns {[mood: string, text: string]} */
function padFace(state, side) {
  const phase = phaseOf(state);
  if (state.room.paused) return ["wait", t("game.paused")];
  if (mayPlay(state, side)) return ["slap", t("pad.slap")];
  if (mayTurn(state, side)) return ["turn", t("pad.turn")];
  if (phase === "turning") return ["wait", turnCaption(state)];
  if (phase === "result") return verdictFace(state, side);
  const ms = phase === "race" ? slapMs(state, side) : null;
  if (ms !== null) {
    const { rules, sides } = gameOf(state);
    const waiting =
      rules.everyone_finishes && sides.some((other) => !other.out && slapMs(state, other) === null);
    return waiting ? ["finished", t("pad.others")] : ["done", t("pad.slapped", { time: seconds(ms) })];
  }
  if (!side.delay_ms) return ["wait", t("game.ready")];
  return ["held", t("pad.delayed", { time: seconds(side.delay_ms, 1) })];
}

/** @param {State} state @param {SideView} side @returns {[mood: string, text: string]} */
function verdictFace(state, side) {
  const { result, sides } = gameOf(state);
  const hand = result?.hands.find((each) => sides[each.side] === side);
  if (!hand) return ["wait", t("verdict.no_slap")];
  const verdict = hand.verdict === "won" ? "won" : hand.mistake ? "wrong" : "right";
  return [verdict, t(`verdict.${verdict}`)];
}
