/** The hands-on tutorial: the real cards, a finger that shows the next move, and no clock. */

import { drawHand } from "../../art/hand.js";
import { drawIcon } from "../../art/icons.js";
import { drawPedro } from "../../art/pedro.js";
import { meet } from "../../browser/learned.js";
import { prefs } from "../../browser/prefs.js";
import { drawGesture, drawKeys, keysFor, moveInWords, suggest } from "../../cards/hint.js";
import { keySets, SLAP } from "../../cards/keymap.js";
import { bindKeys } from "../../cards/keys.js";
import { applyMove } from "../../cards/moves.js";
import { onPress } from "../../cards/press.js";
import { createRow } from "../../cards/row.js";
import { drawTornado, spinIn } from "../../cards/tornado.js";
import { cardInWords } from "../../cards/words.js";
import { PRINTED } from "../../net/constants.js";
import { attempt, button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { announce, h, render } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { animate, loop } from "../../ui/motion.js";
import { playSound } from "../../ui/sound.js";
import { hush, localVoice, readAloud, voices } from "../../ui/voice.js";
import { drawAnswer, unwind } from "./answer.js";
import { STEPS } from "./steps.js";
import "./learn.css";

/** How long a finished step stays up, so that the learner sees their row match. */
const APPLAUSE_MS = 1100;

/** Those that it makes needless in a game. */
const LESSONS = ["spiral", "tuck", "pedro"];

/** @param {() => Promise<unknown>} [play] What its last button starts, if it does more than close. */
export function openTutorial(rules = PRINTED, play = undefined) {
  let index = 0;
  let layout = STEPS[0].start;
  /** Set while a finished step is applauded. */
  let nextStep = 0;

  const row = createRow({ onMove, hooks: false });
  const dots = STEPS.map(() => h("span"));
  const caption = h("p", { class: "tutorial-caption" });
  const stage = h("div", { class: "tutorial-stage" });
  const goal = h("div", { class: "tutorial-goal" });
  const gesture = h("div", { class: "tutorial-gesture" });
  const keys = h("span", { class: "tutorial-keys" });
  const voice = h("span", { class: "tutorial-voice" });
  const skip = h(
    "button",
    { class: "button quiet", "data-action": "skip", onclick: () => close() },
    t("tutorial.skip"),
  );
  const board = h(
    "div",
    { class: "tutorial-board" },
    caption,
    stage,
    goal,
    h(
      "div",
      {
        class: "tutorial-cards",
        onpointerdown: noteTouch,
        onpointerup: noteTouch,
        onpointercancel: noteTouch,
      },
      row.el,
      gesture,
    ),
    h("div", { class: "tutorial-foot" }, h("span", { class: "tutorial-dots" }, dots), keys, voice, skip),
  );
  const { el, body, close } = openDialog({ title: t("tutorial.title"), className: "tutorial" }, board);
  const unbind = bindKeys(row, { onSlap });

  function begin() {
    const { name, start, tornado, trap, goal: faces } = STEPS[index];
    [layout, nextStep] = [start, 0];
    el.dataset.step = name;
    for (const [at, dot] of dots.entries()) dot.classList.toggle("reached", at <= index);
    caption.textContent = t(`tutorial.${name}`);
    readAloud(caption.textContent);
    announce(`${caption.textContent} ${tornado ? cardInWords(tornado.card) : ""}`);
    const answer = drawAnswer(faces, trap);
    goal.replaceChildren(answer);
    if (tornado) {
      const card = h(
        "button",
        { class: "tutorial-card", "aria-label": cardInWords(tornado.card) },
        drawTornado(tornado),
      );
      onPress(card, onSlap);
      stage.replaceChildren(card);
      if (!trap) unwind(answer, card, tornado);
      spinIn(card);
      playSound("reveal");
    } else stage.replaceChildren(h("div", { class: "tutorial-card mascot" }, drawPedro()));
    guide();
  }

  function offerVoice() {
    const on = prefs.get("readAloud");
    function onclick() {
      prefs.set("readAloud", !on);
      offerVoice();
      // After the change of setting has hushed the voice.
      queueMicrotask(() => readAloud(caption.textContent ?? ""));
    }
    const attrs = { look: "round", "data-action": "read-aloud", "aria-pressed": on, onclick };
    render(voice, localVoice() && button("speech", t("settings.read_aloud"), attrs));
  }

  /** Show the row, and what to do next. */
  function guide() {
    const step = STEPS[index];
    const move = suggest(layout, step.goal);
    row.show(layout);
    gesture.replaceChildren(move ? drawGesture(layout, move) : "");
    keys.replaceChildren(...drawKeys(move ? keysFor(layout, move) : step.slap ? [keySets()[0][SLAP]] : []));
    stage.querySelector(".tutorial-hand")?.remove();
    if (move) announce(moveInWords(layout, move));
    else if (step.slap) inviteSlap();
    else applaud();
  }

  function inviteSlap() {
    const hand = h("span", { class: "tutorial-hand" }, drawHand());
    stage.children[0].append(hand);
    loop(hand, { transform: ["scale(1)", "translate(14%, 14%) rotate(12deg) scale(1.3)", "scale(1)"] }, 900);
    announce(t("hint.slap"));
  }

  function applaud() {
    const tick = h("i", { class: "mark yes big" }, drawIcon("check"));
    row.show(layout, { frozen: true });
    stage.append(tick);
    animate(tick, { transform: ["scale(0)", "scale(1.2)", "none"] }, 400);
    playSound("win");
    announce(t("tutorial.right"));
    nextStep = setTimeout(() => (++index < STEPS.length ? begin() : finish()), APPLAUSE_MS);
  }

  /** @param {import("../../net/protocol.js").CardMove} move */
  function onMove(move) {
    layout = applyMove(layout, move);
    guide();
  }

  function onSlap() {
    if (nextStep) return;
    if (suggest(layout, STEPS[index].goal)) {
      animate(goal, { transform: [0, -3, 3, -2, 0].map((share) => `translateX(${share}%)`) }, 400);
      playSound("refuse");
      announce(
        t(rules.penalty && rules.scoring !== "points" ? "tutorial.not_yet" : "tutorial.not_yet.no_penalty"),
      );
    } else {
      playSound("slap");
      applaud();
    }
  }

  function finish() {
    unbind();
    el.dataset.step = "done";
    for (const lesson of LESSONS) meet(lesson);
    const done = h(
      "button",
      { class: "button primary big", "data-action": "done", onclick: play ? attempt(play) : close },
      drawIcon("play"),
      t("tutorial.play"),
    );
    body.replaceChildren(
      h(
        "div",
        { class: "tutorial-end" },
        h("div", { class: "mascot" }, drawPedro(undefined, "cheer")),
        h("p", null, t("tutorial.done")),
        done,
      ),
    );
    done.focus();
    playSound("fanfare");
    readAloud(t("tutorial.done"));
    announce(t("tutorial.done"));
  }

  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    el.addEventListener("close", () => {
      clearTimeout(nextStep);
      unbind();
      hush();
      voices.removeEventListener("change", offerVoice);
      row.destroy();
      meet("tutorial");
      resolve();
    });
  });
  voices.addEventListener("change", offerVoice);
  offerVoice();
  body.focus();
  begin();
  return { close, closed };
}

/** @param {any} event */
function noteTouch({ currentTarget, type }) {
  currentTarget.classList.toggle("touched", type === "pointerdown");
}
