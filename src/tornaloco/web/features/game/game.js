/** The screen of a game under way: the stage, and round it every side. */

import { drawBack } from "../../cards/tornado.js";
import { rulesInForce } from "../../house-rules/presets.js";
import { joinForm, roomBar } from "../../room/bar.js";
import { gameOf, isHost, mySeats, phaseOf, readsTable } from "../../room/state.js";
import { button } from "../../ui/controls.js";
import { h, keep } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { measured } from "./boxes.js";
import { detailsButton } from "./result.js";
import { sidePanel } from "./side.js";
import { stage } from "./stage.js";
import { timeLeft } from "./timers.js";
import { shownResult } from "./verdicts.js";

/** @import {Mat} from "./mats.js" */

/** @param {import("../../room/visit.js").Visit} visit @param {Mat[]} mats */
export function gameScreen(visit, mats) {
  const { state } = visit;
  const { number, cards, round, rules, sides } = gameOf(state);
  const rivals = mats.filter((mat) => !mat.edge).length;
  const [seating, result] = [seatingOf(mats), shownResult(state)];
  const attrs = {
    class: "board",
    "data-seating": seating,
    "data-rivals": rivals,
    "data-here": mats.length - rivals,
    style: { "--rivals": Math.max(rivals, 1) },
    "data-deep": mats.some((mat) => mat.edge && sides[mat.index].helped),
    "data-cards-only": readsTable(state),
  };
  return h(
    "div",
    {
      class: "game",
      oncontextmenu: seating !== "watching" && ((/** @type {Event} */ event) => event.preventDefault()),
    },
    roomBar(
      visit,
      progress(number, cards),
      !gameOf(state).stage && rulesInForce(rules),
      moveOn(visit),
      phaseOf(state) === "race" && keep(`time ${round}`, () => timeLeft(state)),
      result && !gameOf(state).flowing && sides.length > 0 && detailsButton(state, result),
      state.mode.tools(state, visit),
    ),
    state.mode.strip(state),
    h(
      "div",
      attrs,
      measured("stage", stage(visit), (width, height) => ({
        narrow: width <= 14,
        low: height < 27,
        lower: height < 21.5,
        lowest: height < 14,
      })),
      mats.map((mat) => measuredSide(state, mat)),
      state.mode.beside?.(state),
    ),
    seating === "watching" && footer(visit),
  );
}

/** @param {import("../../room/state.js").State} state @param {Mat} mat */
function measuredSide(state, mat) {
  if (mat.pad) measured(`pad ${mat.index}`, mat.pad, padShapes);
  return measured(`side ${mat.index}`, sidePanel(state, mat), sideShapes);
}

/** @type {import("./boxes.js").Shapes} */
const sideShapes = (width, height) => ({
  narrow: width <= 10.3,
  tiny: width <= 7.15,
  // The row is longer above the pad than beside it.
  deep: 2.5 * (height - 3.6) > 0.7 * width,
});

/** @type {import("./boxes.js").Shapes} */
const padShapes = (width, height) => ({
  upright: width <= 2 * height && height >= 4,
  small: width <= 13 && height <= 7,
  tiny: width <= 6 && height < 4,
});

/** Against a matched bot alone, a round waits only for this player. @param {import("../../room/state.js").State} state */
const hasOthers = ({ mode, room }) =>
  mode.company && !room.crowd && room.seats.filter(({ bot }) => bot !== "matched").length > 1;

/** In the bar, far from the card and the pad, where a slapping finger lands. @param {import("../../room/visit.js").Visit} visit */
function moveOn({ state, send }) {
  const { round, rules } = gameOf(state);
  if (!rules.everyone_finishes || !isHost(state) || !hasOthers(state) || phaseOf(state) !== "race")
    return null;
  const onclick = () => {
    if (!state.outbox.inputs.some((input) => input.type === "move_on")) send({ type: "move_on", round });
  };
  return button("skip-next", t("game.move_on"), {
    look: "accent move-on",
    "data-action": "move-on",
    onclick,
  });
}

/** @param {number} number @param {number} cards */
function progress(number, cards) {
  return h(
    "h1",
    { class: "deck-count" },
    keep("deck", () => drawBack()),
    h("span", { "aria-hidden": true }, `${number}/${cards}`),
    h("span", { class: "sr-only" }, t("game.card", { number, cards })),
  );
}

/** @param {Mat[]} mats */
function seatingOf(mats) {
  const edges = mats.flatMap((mat) => mat.edge ?? []);
  if (edges.includes("beside")) return "beside";
  return ["watching", "alone", "facing"][edges.length] ?? "round";
}

/** @param {import("../../room/visit.js").Visit} visit */
function footer(visit) {
  const { state } = visit;
  const { code, club, crowd } = state.room;
  const waits = t(crowd ? "crowd.next_card" : "game.next_game");
  const note = state.table ? (club?.name ?? t("game.join_code", { code })) : waits;
  return h(
    "footer",
    { class: "watching" },
    state.table || mySeats(state).length ? h("p", null, note) : joinForm(visit),
  );
}
