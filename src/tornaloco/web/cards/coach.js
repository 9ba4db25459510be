/** What one side can learn from a round. */

import { drawFace } from "../art/faces.js";
import { drawIcon } from "../art/icons.js";
import { h } from "../ui/dom.js";
import { secondsIfAny } from "../ui/figures.js";
import { t } from "../ui/language.js";
import { figure } from "../ui/panels.js";
import { applyMove, cardOf, parseLayout } from "./moves.js";
import { createRow } from "./row.js";
import { faceInWords } from "./words.js";
import "../ui/panels.css";
import "./coach.css";

/** @import {CardMove, Coaching, HandView} from "../net/protocol.js" */

const STEP_MS = 650;
const MOVE_ICONS = { flip: "replay", place: "shuffle", tuck: "down" };

/** @param {{coach: Coaching[], hands?: HandView[]}} result @param {number} side */
export function coachPanel(result, side) {
  const coaching = result.coach[side];
  const { mood, icon, text } = advice(coaching);
  // In a game, the pile of hands has just named the mistake.
  const named = result.hands?.some((hand) => hand.side === side && hand.mistake);
  return h(
    "div",
    { class: "coach", "data-mistake": coaching.mistake },
    !named && h("p", { class: `coach-advice ${mood}` }, drawIcon(icon), h("span", null, text)),
    coaching.par > 0 && shortestWay(coaching),
    h(
      "dl",
      { class: "coach-par" },
      figure(t("coach.moves"), coaching.moves),
      figure(t("coach.par"), coaching.par),
    ),
    timeSplit(coaching),
  );
}

/** @param {Coaching} coaching */
function advice({ mistake, moves, par, slapping_ms }) {
  if (mistake) return { mood: "wrong", icon: "warning", text: t(`coach.${mistake}`) };
  if (slapping_ms === null) return { mood: "fair", icon: "clock", text: t("coach.no_slap") };
  if (moves > par) return { mood: "fair", icon: "check", text: t("coach.over_par", { count: moves - par }) };
  return { mood: "right", icon: "star", text: t(par ? "coach.on_par" : "coach.already_right") };
}

/** @param {Coaching} coaching */
function timeSplit({ reading_ms, moving_ms, slapping_ms }) {
  const parts = Object.entries({ reading: reading_ms, moving: moving_ms, slapping: slapping_ms });
  const slices = parts.map(([part, ms]) =>
    ms ? h("span", { class: part, style: { "flex-grow": ms } }) : null,
  );
  const legend = parts.map(([part, ms]) =>
    h("div", { class: part }, h("dt", null, t(`coach.${part}`)), h("dd", null, secondsIfAny(ms))),
  );
  return h("div", { class: "coach-time" }, h("div", { class: "coach-bar" }, slices), h("dl", null, legend));
}

/** Plays once when it comes into sight, and again on a press. @param {Coaching} coaching */
function shortestWay({ start, way }) {
  const layouts = [start];
  for (const move of way) layouts.push(applyMove(layouts[layouts.length - 1], move));
  const steps = way.map((move, index) => step(move, layouts[index]));
  const row = createRow({ hooks: false });
  const stage = h(
    "button",
    { class: "coach-row", "aria-label": t("coach.again"), "data-shown": start, onclick: () => show(0) },
    row.el,
  );
  let timer = 0;

  /** @param {number} made */
  function show(made) {
    clearTimeout(timer);
    row.show(layouts[made]);
    stage.dataset.shown = layouts[made];
    for (const [index, item] of steps.entries()) item.classList.toggle("made", index < made);
    if (made < way.length) timer = setTimeout(() => stage.isConnected && show(made + 1), STEP_MS);
  }

  row.show(start);
  const sight = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sight.disconnect();
      show(0);
    },
    { threshold: 0.5 },
  );
  sight.observe(stage);
  return h(
    "div",
    { class: "coach-way" },
    h("p", { class: "coach-title" }, t("coach.way")),
    h("ol", { class: "coach-steps" }, steps),
    stage,
  );
}

/** @param {CardMove} move @param {string} layout The cards before it. */
function step([kind, card, target], layout) {
  /** @param {number} number */
  const faceOf = (number) =>
    parseLayout(layout)
      .flat()
      .find((face) => cardOf(face) === number) ?? "";
  const where = kind === "flip" ? "" : target === card ? "_own" : target ? "" : "_end";
  const names = { card: faceInWords(faceOf(card)), target: target ? faceInWords(faceOf(target)) : "" };
  const words = t(`coach.say_${kind}${where}`, names);
  return h(
    "li",
    { title: words },
    drawFace(faceOf(card)),
    drawIcon(MOVE_ICONS[kind]),
    h("span", { class: "sr-only" }, words),
  );
}
