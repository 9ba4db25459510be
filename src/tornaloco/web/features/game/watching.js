/** While a head start holds this screen's player back: the one it is for, large and live, and a way to cheer. */

import { drawAvatar } from "../../art/avatars.js";
import { drawEmote } from "../../art/emotes.js";
import { createRow } from "../../cards/row.js";
import { seatsOf, sideName, teamColour } from "../../room/players.js";
import { gameOf, mySeats } from "../../room/state.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { firstToStart, ownDelayMs } from "./held-back.js";
import "./watching.css";

/** @import {State} from "../../room/state.js" */
/** @import {Visit} from "../../room/visit.js" */

/** @type {import("../../net/protocol.js").EmoteName[]} */
const CHEERS = ["cheer", "love"];

/** @param {Visit} visit */
export function watching(visit) {
  const { state, send } = visit;
  const { sides } = gameOf(state);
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
      drawEmote(emote),
    );
  return h(
    "div",
    { class: "held-back", style: teamColour(side.team) },
    h("p", { class: "caption hint" }, t("game.go_on", { name: sideName(state.room, side) })),
    h(
      "div",
      { class: "held-back-who" },
      cheer(CHEERS[0]),
      drawAvatar(seatsOf(state.room, side)[0]?.avatar ?? 0),
      cheer(CHEERS[1]),
    ),
    liveRow(visit, sides.indexOf(side)),
    fuse(state),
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
