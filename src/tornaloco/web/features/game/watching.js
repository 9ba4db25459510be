/** While a head start holds this screen's player back: the one it is for, large and live, and a way to cheer. */

import { drawEmote } from "../../art/emotes.js";
import { createRow } from "../../cards/row.js";
import { portraits, sideName, teamColour } from "../../room/players.js";
import { current, gameOf, mySeats, mySides, phaseOf } from "../../room/state.js";
import { h, keep } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import "./watching.css";

/** @import {State} from "../../room/state.js" */
/** @import {Visit} from "../../room/visit.js" */

/** A shorter wait is over before there is anything to see. */
const WORTH_WATCHING_MS = 2000;
/** The redraw at the end of a countdown may come a little early. */
const TIMER_SLACK_MS = 50;
/** @type {import("../../net/protocol.js").EmoteName[]} */
const CHEERS = ["cheer", "love"];

/** @param {State} state */
const ownDelayMs = (state) => Math.min(...mySides(state).map((side) => side.delay_ms));

/** @param {import("../../net/protocol.js").SideView} side */
const isAbsent = (side) => !side.statuses.some((status) => status === "here" || status === "stood_in_for");

/** @param {State} state */
const firstToStart = (state) =>
  [...gameOf(state).sides].sort((a, b) => +isAbsent(a) - +isAbsent(b) || a.delay_ms - b.delay_ms)[0];

/** @param {State} state */
export function isHeldBack(state) {
  const endsAt = current(state, state.countdown)?.endsAt ?? Infinity;
  const delayMs = mySides(state).length ? ownDelayMs(state) : 0;
  const isWorthIt = delayMs - firstToStart(state).delay_ms >= WORTH_WATCHING_MS;
  return phaseOf(state) === "countdown" && performance.now() > endsAt - TIMER_SLACK_MS && isWorthIt;
}

/** @param {Visit} visit */
export function watching(visit) {
  const { state, send } = visit;
  const { round, sides } = gameOf(state);
  const side = firstToStart(state);
  /** @param {(typeof CHEERS)[number]} emote */
  const cheer = (emote) =>
    h(
      "button",
      {
        class: "cheer",
        name: emote,
        "aria-label": t(`emote.${emote}`),
        onclick: () => send({ type: "emote", seat: mySeats(state)[0].id, emote }),
      },
      keep(emote, () => drawEmote(emote)),
    );
  return h(
    "div",
    { class: "stage held-back", style: teamColour(side.team) },
    h("p", { class: "caption hint" }, t("game.go_on", { name: sideName(state.room, side) })),
    h("div", { class: "held-back-who" }, cheer(CHEERS[0]), portraits(state, side), cheer(CHEERS[1])),
    keep(`row ${round}`, () => [liveRow(visit, sides.indexOf(side)), fuse(state)]),
  );
}

/** @param {Visit} visit @param {number} index */
function liveRow({ state, watch }, index) {
  const row = createRow({ hooks: false });
  row.show(gameOf(state).sides[index].layout);
  const stop = watch(() => (row.el.isConnected ? row.show(gameOf(state).sides[index].layout) : stop()));
  return h("div", { class: "held-back-row" }, row.el);
}

/** @param {State} state */
function fuse(state) {
  const [left, duration] = [h("i"), ownDelayMs(state)];
  const delay = (state.countdown?.endsAt ?? 0) - performance.now();
  left.animate({ transform: ["none", "scaleX(0)"] }, { duration, delay, fill: "both" });
  return h("div", { class: "fuse" }, left);
}
