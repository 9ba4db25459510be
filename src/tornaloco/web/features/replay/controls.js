/** Play, scrub, slow down and jump. */

import { drawIcon } from "../../art/icons.js";
import { h } from "../../ui/dom.js";
import { count } from "../../ui/figures.js";
import { seconds, t } from "../../ui/language.js";

/** @import {Playback} from "./playback.js" */

const KEY_STEP_MS = 100;
/** @type {Record<string, number>} */
const KEY_DIRECTIONS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** @param {Playback} playback */
export function createControls(playback) {
  /** @param {number} ms */
  function scrubTo(ms) {
    playback.pause();
    playback.jumpTo(playback.index, Math.max(0, ms));
  }

  /** The slider's own step is a millisecond, for a photo finish. @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!KEY_DIRECTIONS[event.key]) return;
    event.preventDefault();
    scrubTo(playback.ms + KEY_DIRECTIONS[event.key] * KEY_STEP_MS);
  }

  /** @param {string} action @param {() => void} onclick @param {string} [icon] */
  const control = (action, onclick, icon) =>
    h(
      "button",
      { class: "button round", "data-action": action, "aria-label": t(`replay.${action}`), onclick },
      icon && drawIcon(icon),
    );

  const oninput = () => scrubTo(scrubber.valueAsNumber);
  const scrubber = h("input", { type: "range", min: 0, "aria-label": t("replay.scrub"), oninput, onkeydown });
  const marks = h("div", { class: "replay-marks" });
  const clock = h("span", { class: "replay-clock" });
  const toggle = control("play", () => (playback.playing ? playback.pause() : playback.play()));
  const speed = control("speed", () => playback.nextSpeed());
  toggle.classList.add("primary");
  const el = h(
    "div",
    { class: "replay-controls panel" },
    h("div", { class: "replay-track" }, marks, scrubber),
    clock,
    control("previous", () => playback.jumpTo(playback.index - 1), "skip-back"),
    toggle,
    control("next", () => playback.jumpTo(playback.index + 1), "skip-next"),
    speed,
  );
  let shown = "";

  function show() {
    const { index, ms, lengthMs, playing } = playback;
    scrubber.max = String(lengthMs);
    scrubber.valueAsNumber = ms;
    scrubber.style.setProperty("--share", String(ms / lengthMs));
    clock.textContent = seconds(ms);
    // While it plays, a screen reader would otherwise read out every frame.
    scrubber.setAttribute("aria-valuetext", playing ? t("replay.playing") : seconds(ms));

    const state = [index, playing, playback.speed].join();
    if (state === shown) return;
    shown = state;
    toggle.replaceChildren(drawIcon(playing ? "pause" : "play"));
    toggle.setAttribute("aria-label", t(playing ? "replay.pause" : "replay.play"));
    speed.textContent = `${count(playback.speed)}×`;
    speed.setAttribute("aria-label", `${t("replay.speed")} ${speed.textContent}`);
    marks.replaceChildren(
      ...playback.rounds[index].slaps.map(({ side, ms }) =>
        h("span", { style: { "--share": ms / lengthMs, "--team": `var(--team-${side})` } }),
      ),
    );
  }

  return { el, show };
}

/** A button for each round, in its winner's colour: in one's own part of a crowd's game, if one was right. @param {Playback} playback @param {string[]} names @param {boolean} isOwnPart */
export function roundButtons(playback, names, isOwnPart) {
  return playback.rounds.map(({ winner: first, slaps }, index) => {
    const winner = isOwnPart && slaps.some(({ verdict }) => verdict === "right") ? 0 : first;
    const key = isOwnPart ? "crowd.round" : "replay.round";
    const values = { number: index + 1, name: names[winner ?? 0] };
    const attrs = {
      class: "replay-round",
      "data-round": index + 1,
      "aria-label": t(`${key}_${winner === null ? "unwon" : "won"}`, values),
      style: winner !== null && { "--team": `var(--team-${winner})` },
      onclick: () => playback.jumpTo(index),
    };
    return h("button", attrs, index + 1);
  });
}
