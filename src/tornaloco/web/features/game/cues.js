/** What happens once, when something changes: sounds, speech for screen readers, the flying card. */

import { insist } from "../../browser/download.js";
import { cardInWords, faceInWords, rowInWords, spiceInWords } from "../../cards/words.js";
import { seatById, seatName } from "../../room/players.js";
import { current, gameOf, layoutOf, mySides, phaseOf, slapMs } from "../../room/state.js";
import { closeDialogs } from "../../ui/dialog.js";
import { announce } from "../../ui/dom.js";
import { list, seconds, t } from "../../ui/language.js";
import { playSound } from "../../ui/sound.js";
import { flyCard } from "./result.js";
import { fault, margin, turnCaption } from "./words.js";

/** @import {State} from "../../room/state.js" */
/** @import {ResultView, Reveal} from "../../net/protocol.js" */

/** Returns a function to call after each redraw. @param {State} state */
export function createCues(state) {
  /** @type {Set<string> | null} */
  let before = null;
  return () => {
    const now = new Map(moments(state));
    for (const [key, cue] of now) {
      // Those already here when we arrive have not just joined.
      if (before ? !before.has(key) : !key.startsWith("seat")) cue();
    }
    before = new Set(now.keys());
  };
}

/** All that is true now, each with its cue for when it first becomes so. @param {State} state @returns {Generator<[string, () => void]>} */
function* moments(state) {
  const { room } = state;
  for (const [id, emote] of state.emotes) {
    const seat = seatById(room, id);
    if (seat)
      yield [`emote ${id} ${emote}`, () => tell("emote", `${seatName(room, seat)}: ${t(`emote.${emote}`)}`)];
  }
  for (const seat of room.seats) {
    const name = seatName(room, seat);
    yield [`seat ${seat.id}`, () => room.game || tell("join", t("lobby.joined", { name }))];
  }
  if (!room.game) return;
  // Whoever is not dealt in has no card to miss.
  yield ["game", () => mySides(state).length && closeDialogs()];
  // A lesson is over in seconds, so it cannot wait for a slow network.
  yield ["lessons", () => insist(() => import("../../cards/lesson.js"))];
  if (room.paused) yield ["paused", () => announce(t(`paused.${room.paused}`))];
  else yield* roundMoments(state);
}

/** @param {State} state @returns {Generator<[string, () => void]>} */
function* roundMoments(state) {
  const { round, result, sides } = gameOf(state);
  const phase = phaseOf(state);
  const reveal = current(state, state.reveal);
  if (phase === "turning") yield [`turning ${round}`, () => announce(turnCaption(state))];
  if (phase === "countdown") yield [`countdown ${round}`, () => getReady(state)];
  if (phase === "result" && result) yield [`result ${round}`, () => tellResult(state, result)];
  if (phase === "over") yield ["over", () => tell("fanfare", state.mode.outcomeInWords(state))];
  if (phase !== "race") return;
  const landed = sides.map((side) => slapMs(state, side) ?? Infinity);
  const first = landed.indexOf(Math.min(...landed));
  if (landed[first] < Infinity) yield [`landed ${round}`, () => (state.seemedFirst = first)];
  if (reveal) yield [`reveal ${round}`, () => tellCard(state, reveal)];
  for (const side of sides.filter((each) => slapMs(state, each) !== null)) {
    yield [`slap ${round} ${side.team}`, () => playSound(mySides(state).includes(side) ? "slap" : "thud")];
  }
}

/** @param {Parameters<typeof playSound>[0]} sound @param {(string | false | null | undefined)[]} sentences */
function tell(sound, ...sentences) {
  playSound(sound);
  announce(sentences.filter(Boolean).join(" "));
}

/** @param {State} state */
function getReady(state) {
  state.seemedFirst = null;
  // Whoever has the menu open is using it, perhaps to pause. Anything else would only hide the card.
  if (mySides(state).length && !document.querySelector(".room-menu")) closeDialogs();
  if (!gameOf(state).flowing) announce(t("game.ready"));
}

/** @param {State} state @param {Reveal} reveal */
function tellCard(state, { card, spice }) {
  const [mine] = mySides(state);
  const row = mine && t("game.your_row", { row: rowInWords(layoutOf(state, mine)) });
  tell(spice ? "spice" : "reveal", spice && spiceInWords(spice), cardInWords(card), row);
}

/** @param {State} state @param {ResultView} result */
function tellResult(state, result) {
  const { sides, flowing } = gameOf(state);
  // The next card would be spoken over anything longer.
  if (flowing) return tell("win", seconds(result.hands[0].ms));
  const here = mySides(state);
  const hands = result.hands.filter((hand) => here.includes(sides[hand.side]));
  const verdicts = hands.map((hand) => (hand.mistake ? hand.verdict : "right"));
  const cheer =
    verdicts.includes("right") || (!here.length && (result.winner !== null || state.room.crowd?.right));
  tell(
    cheer ? "win" : verdicts.includes("wrong") ? "wrong" : "lose",
    state.mode.headline(state, result),
    margin(result),
    ...hands.map((hand) => `${t(`verdict.${hand.verdict}`)}, ${seconds(hand.ms)}. ${fault(state, hand)}`),
    t("result.sequence", { faces: list(result.sequence.map(faceInWords)) }),
    state.mode.scoresInWords(state),
  );
  if (result.winner !== null) flyCard(result.winner);
}
