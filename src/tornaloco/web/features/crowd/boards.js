/** A crowd's game: what the big screen shows beside the card, and what every screen shows between cards. */

import { drawIcon } from "../../art/icons.js";
import { drawPedro } from "../../art/pedro.js";
import { mySides, phaseOf } from "../../room/state.js";
import { h, keep } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { crowdOf, face, placeInWords, topFive } from "./standing.js";

/** @import {ResultView} from "../../net/protocol.js" */
/** @import {State} from "../../room/state.js" */
/** @typedef {(state: State, result: ResultView) => HTMLElement[]} Answer The card, and the row that it asked for. */

const FEW = 30;

/** @param {State} state @param {ResultView} result @param {Answer} answer */
export function betweenCards(state, result, answer) {
  const { own, waits_for_host } = crowdOf(state);
  const [mine] = own.length === 1 ? own : [];
  const mistake = mine && result.hands[0]?.mistake;
  return h(
    "div",
    { class: "crowd-result stage", "data-gained": mine?.gained },
    h("h2", null, state.mode.headline(state, result)),
    h("div", { class: "crowd-answer" }, answer(state, result)),
    mistake && h("p", { class: "crowd-fault" }, t(`fault.${mistake}`)),
    mine && h("p", { class: "crowd-place" }, placeInWords(mine)),
    !mine && waits_for_host && h("p", { class: "caption" }, t("crowd.waits")),
  );
}

/** For a screen with no cards of its own. @param {State} state */
export function crowdBoard(state) {
  if (mySides(state).length) return null;
  const { top, climber, roster } = crowdOf(state);
  const isRacing = ["countdown", "race"].includes(phaseOf(state)) && !state.room.game?.lesson;
  const standings = top.length > 0 && [
    topFive(top),
    climber &&
      h(
        "p",
        { class: "climber", "data-key": climber.name },
        drawIcon("up"),
        face(climber.avatar),
        h("span", null, t("crowd.climber", { name: climber.name, count: climber.places })),
      ),
  ];
  if (!standings && !state.table) return null;
  const pedro = h(
    "div",
    { class: "crowd-pedro" },
    keep("pedro", () => drawPedro(undefined, "cheer")),
  );
  return h(
    "section",
    { class: "crowd-board panel" },
    isRacing && roster ? finishing(state) : standings || pedro,
  );
}

/** A dot for each player, and none says whose it is. @param {State} state */
function finishing(state) {
  const { finished, racing } = crowdOf(state);
  const dots = Array.from({ length: racing }, (_, n) => h("i", { class: n < finished ? "dot done" : "dot" }));
  return [
    h(
      "p",
      { class: "finished-count", "data-finished": finished, "data-racing": racing },
      h("b", null, finished),
      h("span", null, t("crowd.finished", { racing })),
    ),
    h("div", { class: `dots ${racing <= FEW ? "few" : ""}`, "aria-hidden": true }, dots),
  ];
}
