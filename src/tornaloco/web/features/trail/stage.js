/** The mode of a stage of the trail, and the screen that ends one. */

import { AVATAR_NAMES, drawAvatar } from "../../art/avatars.js";
import { drawIcon } from "../../art/icons.js";
import { drawPedro } from "../../art/pedro.js";
import { prefs } from "../../browser/prefs.js";
import { navigate } from "../../browser/routes.js";
import { AVATAR_STARS } from "../../net/constants.js";
import { request } from "../../net/host.js";
import { ending, hiddenRows } from "../../room/ending.js";
import { gameOf } from "../../room/state.js";
import { button } from "../../ui/controls.js";
import { h, keep } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { POINTED } from "../../ui/pointing.js";
import { drawStar, plays } from "./stars.js";

/** @import {Mode, State} from "../../room/state.js" */
/** @import {StageView, Stars} from "../../net/protocol.js" */

/** @type {Record<keyof Stars, string>} */
const STAR_ICONS = { finished: "flag", clean: "check", sharp: "timer" };
const STARS = /** @type {(keyof Stars)[]} */ (Object.keys(STAR_ICONS));

/** @param {State} state */
const stageOf = (state) => /** @type {StageView} */ (gameOf(state).stage);

/** @param {State} state */
const starCount = (state) => STARS.filter((name) => stageOf(state).stars?.[name]).length;

/** @param {State} state */
function outcomeInWords(state) {
  const count = starCount(state);
  return count ? t("trail.earned", { count }) : t("trail.not_yet");
}

/** It is played as a party is, with nobody else let in. @param {Mode} party @returns {Mode} */
export const trailMode = (party) => ({ ...party, company: false, outcomeInWords });

/** @type {import("../../room/ending.js").Ending} */
export function stageEnding(visit, mats) {
  const { state } = visit;
  const { id, stars, easier } = stageOf(state);
  const finished = Boolean(stars?.finished);
  const earned = STARS.slice(0, easier ? 1 : undefined).map((name, place) =>
    h(
      "li",
      { class: stars?.[name] ? "earned" : "missed", style: { "--place": place } },
      drawStar(stars?.[name]),
      h("span", null, drawIcon(STAR_ICONS[name]), " ", t(`trail.star.${name}`)),
    ),
  );
  const outcome = h(
    "section",
    { class: "stage-end", "data-stars": starCount(state) },
    h(
      "div",
      { class: "stage-end-who" },
      keep("pedro", () => drawPedro(undefined, finished ? "cheer" : "dizzy")),
      keep("prize", prize),
    ),
    h("h2", null, outcomeInWords(state)),
    keep("stars", () => h("ul", null, earned)),
  );
  return ending(visit, {
    title: t("solo.title.trail"),
    outcome,
    beside: hiddenRows(mats),
    actions: nextSteps(id, finished),
  });
}

/** An avatar that this stage's stars have earned. */
async function prize() {
  const [before, { stars }] = [prefs.get("stars"), await request("GET api/trail")];
  prefs.set("stars", stars);
  const number = AVATAR_STARS.findIndex((needed) => before < needed && needed <= stars);
  if (number < 0) return null;
  const onclick = () => {
    prefs.set("avatar", number);
    wear.setAttribute("aria-pressed", "true");
  };
  const words = t("trail.wear", { name: t(`avatar.${AVATAR_NAMES[number]}`) });
  const attrs = { class: "face prize", "data-action": "wear", "aria-pressed": false, onclick };
  const wear = h("button", attrs, drawAvatar(number), words);
  return wear;
}

/** @param {string} id @param {boolean} finished */
function nextSteps(id, finished) {
  const again = { "data-action": "rematch", onclick: plays(id, { replace: true }) };
  const onward = { look: "primary big", [POINTED]: true };
  const toMap = () => navigate("#/trail", { replace: true });
  /** @param {Event} event */
  async function onclick(event) {
    const { stages } = await request("GET api/trail").catch(() => ({ stages: [] }));
    const next = stages[stages.findIndex((stage) => stage.id === id) + 1];
    if (next) plays(next.id, { replace: true })(event);
    else toMap();
  }
  const easier = { "data-action": "easier", onclick: plays(id, { easier: true, replace: true }) };
  return [
    finished
      ? button("next", t("trail.next"), { ...onward, "data-action": "next-stage", onclick })
      : button("slow", t("podium.easier"), { ...onward, ...easier }),
    h(
      "div",
      { class: "cluster" },
      button("replay", t("run.again"), again),
      button("trail", t("trail.map"), { "data-action": "trail", onclick: toMap }),
    ),
  ];
}
