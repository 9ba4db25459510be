/** The parts of the screen that count by themselves, without a redraw. */

import { isHandBusy } from "../../cards/right-of-way.js";
import { clockMs, current, gameOf } from "../../room/state.js";
import { h, render } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { playSound } from "../../ui/sound.js";
import { ownDelayMs } from "./held-back.js";

/** @import {State} from "../../room/state.js" */

const LOOK_EVERY_MS = 50;
const COUNT_FROM = 3;
const HURRY_S = 5;
/** How long a new second may wait for a busy hand, since drawing it could cost a card a frame. */
const PATIENCE_MS = 700;
const RETRY_MS = 100;

/**
 * Call `show` whenever `read` changes, for as long as `el` is on the page.
 * @template T
 * @param {HTMLElement} el @param {() => T} read @param {(value: T) => void} show
 * @param {() => number} [waitMs] until it is worth looking again
 */
function follow(el, read, show, waitMs = () => LOOK_EVERY_MS) {
  let last = read();
  function look() {
    if (!el.isConnected) return;
    const value = read();
    if (value !== last) show(value);
    last = value;
    setTimeout(look, waitMs());
  }
  setTimeout(look, waitMs());
  show(last);
  return el;
}

/** Three, two, one; then the seconds of a head start that we give away. @param {State} state */
export function countdown(state) {
  const el = h("span", { class: "countdown", "aria-hidden": true });
  const read = () => {
    const counting = current(state, state.countdown);
    if (!counting) return "";
    const leftMs = counting.endsAt - performance.now();
    const delayMs = ownDelayMs(state);
    if (leftMs <= 0 && delayMs > 0 && delayMs < Infinity)
      return `+${Math.max(1, Math.ceil((leftMs + delayMs) / 1000))}`;
    return String(Math.max(1, Math.ceil((COUNT_FROM * leftMs) / counting.lengthMs)));
  };
  return follow(el, read, (count) => {
    render(el, count && h("b", { "data-key": count }, count));
    if (count) playSound("tick");
  });
}

/**
 * The seconds until a side that gives a head start may begin. It is on the pad, since a phone of cards alone
 * has no stage, and a shared one has a single stage for several sides.
 * @param {State} state @param {number} delayMs
 */
export function headStartLeft(state, delayMs) {
  const el = h("b", { class: "head-start-left", role: "timer" });
  const read = () => {
    const zeroAt = current(state, state.clock)?.zeroAt ?? current(state, state.countdown)?.endsAt ?? Infinity;
    return Math.max(1, Math.ceil((delayMs - Math.max(0, performance.now() - zeroAt)) / 1000));
  };
  return follow(el, read, (left) => {
    el.replaceChildren(String(left));
    el.style.setProperty("--left", String((left * 1000) / delayMs));
  });
}

/** @param {State} state */
export function timeLeft(state) {
  const limitMs = gameOf(state).limit_ms;
  const digits = new Text();
  const el = h("span", { class: "time-left", role: "timer", "aria-label": t("game.time_left") }, digits);
  const leftMs = () => Math.max(0, limitMs - clockMs(state));
  /** @param {number} left */
  function show(left) {
    digits.data = String(left);
    el.style.setProperty("--left", String((left * 1000) / limitMs));
    el.classList.toggle("hurry", left <= HURRY_S);
  }
  const exact = () => Math.ceil(leftMs() / 1000);
  let shown = exact();
  function read() {
    const mayWait = isHandBusy() && exact() > HURRY_S && (shown - 1) * 1000 - leftMs() < PATIENCE_MS;
    if (!mayWait) shown = exact();
    return shown;
  }
  return follow(el, read, show, () => (shown === exact() ? leftMs() % 1000 || 1000 : RETRY_MS));
}
