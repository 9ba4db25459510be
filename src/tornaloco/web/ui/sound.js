/** Every sound is synthesised, so there is nothing to download. The mute stills the haptics too. */

import { prefs } from "../browser/prefs.js";
import { afterFrame } from "./motion.js";

/**
 * A note glides from one pitch to another while it dies away. "noise" is a hiss filtered to that pitch.
 * @typedef {[voice: OscillatorType | "noise", fromHz: number, toHz: number, ms: number, gain: number, afterMs?: number]} Note
 */

/** A run of marimba notes. @param {number} stepMs @param {number[]} pitches in hertz @returns {Note[]} */
export const marimba = (stepMs, ...pitches) =>
  pitches.flatMap((hz, index) => [
    ["sine", hz, hz, 380, 0.26, index * stepMs],
    ["sine", hz * 4, hz * 4, 70, 0.06, index * stepMs],
  ]);

/** @type {Record<string, {notes: Note[], buzzMs?: number[]}>} */
const SOUNDS = {
  tap: { notes: [["sine", 660, 520, 50, 0.14]] },
  lift: { notes: [["sine", 380, 560, 60, 0.12]] },
  flip: {
    notes: [
      ["noise", 1400, 4200, 70, 0.4],
      ["triangle", 520, 780, 50, 0.08],
    ],
    buzzMs: [8],
  },
  place: {
    notes: [
      ["triangle", 320, 170, 70, 0.3],
      ["noise", 1800, 900, 35, 0.3],
    ],
    buzzMs: [10],
  },
  tuck: {
    notes: [
      ["noise", 3000, 500, 150, 0.45],
      ["sine", 300, 150, 110, 0.18, 30],
    ],
    buzzMs: [8, 30, 8],
  },
  refuse: {
    notes: [
      ["square", 150, 130, 70, 0.06],
      ["square", 130, 110, 90, 0.06, 90],
    ],
    buzzMs: [20, 40, 20],
  },
  tick: {
    notes: [
      ["sine", 880, 840, 70, 0.25],
      ["noise", 2400, 2400, 20, 0.2],
    ],
  },
  reveal: { notes: [["noise", 500, 5000, 180, 0.4], ...marimba(0, 784, 1175)], buzzMs: [20] },
  spice: { notes: [0, 70, 140, 260].map((afterMs) => ["noise", 6000, 7500, 60, 0.5, afterMs]) },
  slap: {
    notes: [
      ["noise", 2200, 700, 90, 0.9],
      ["sine", 190, 55, 180, 0.7],
    ],
    buzzMs: [35],
  },
  thud: {
    notes: [
      ["noise", 900, 300, 70, 0.45],
      ["sine", 150, 50, 150, 0.5],
    ],
  },
  win: { notes: marimba(80, 523, 659, 784, 1047), buzzMs: [25, 50, 25, 50, 60] },
  lose: { notes: marimba(130, 440, 392) },
  wrong: {
    notes: [
      ["sawtooth", 233, 220, 170, 0.09],
      ["sawtooth", 196, 140, 380, 0.09, 170],
    ],
    buzzMs: [120],
  },
  fanfare: {
    notes: [...marimba(125, 392, 523, 659, 784, 659, 784, 1047, 1047), ...marimba(250, 262, 330, 392, 523)],
    buzzMs: [30, 90, 30, 90, 30, 90, 150],
  },
  begun: { notes: marimba(140, 784, 1047, 1319, 784, 1047, 1319) },
  join: { notes: marimba(90, 587, 880) },
  emote: { notes: [["sine", 420, 980, 110, 0.18]] },
};

/** @type {{context: AudioContext, out: AudioNode, hiss: AudioBuffer} | undefined} */
let audio;

/** Safari's, from 16.4. @type {{type: string} | undefined} */
const session = Reflect.get(navigator, "audioSession");

/** An iPhone or iPad that mutes us in silent mode, which the page can neither prevent nor see. */
export const obeysSilentMode =
  !session && navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 0;

/** Only "playback" sounds in silent mode. It pauses other apps' music, so a muted page gives it up. */
function followMute() {
  const muted = prefs.get("muted");
  if (session) session.type = muted ? "auto" : "playback";
  if (muted) audio?.context.suspend().catch(() => {});
}
followMute();
prefs.watch((name) => name === "muted" && followMute());

/** Browsers allow sound only after a gesture, and take it away again when a phone locks. */
function wake() {
  if (prefs.get("muted") || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false)
    return;
  if (!audio) {
    const context = new AudioContext();
    const hiss = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    hiss.getChannelData(0).set(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
    // Six hands may land at once, and must not clip.
    const out = context.createDynamicsCompressor();
    out.connect(context.destination);
    audio = { context, out, hiss };
  }
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
}
for (const gesture of ["pointerup", "keyup"]) addEventListener(gesture, () => setTimeout(wake), true);

/** @param {NonNullable<typeof audio>} audio @param {Note} note */
function sound({ context, out, hiss }, [voice, fromHz, toHz, ms, gain, afterMs = 0]) {
  const start = context.currentTime + afterMs / 1000;
  const end = start + ms / 1000;
  const tone =
    voice === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass" })
      : new OscillatorNode(context, { type: voice });
  const source = tone instanceof OscillatorNode ? tone : new AudioBufferSourceNode(context, { buffer: hiss });
  const envelope = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  if (source !== tone) source.connect(tone);
  tone.connect(envelope).connect(out);
  source.start(start);
  source.stop(end);
}

/** @param {(typeof SOUNDS)[string]} what */
function play({ notes, buzzMs }) {
  if (buzzMs && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzzMs);
  if (audio?.context.state === "running") for (const note of notes) sound(audio, note);
}

/** @param {string} name one of `SOUNDS` */
export function playSound(name) {
  if (!prefs.get("muted") && !document.hidden) afterFrame(() => play(SOUNDS[name]));
}

/** Returns a function that fades it out. Before the first gesture there is no sound, so it may be silent. @param {Note[]} notes */
export function startTune(notes) {
  if (!audio) return () => {};
  const { context } = audio;
  const out = new GainNode(context);
  out.connect(audio.out);
  for (const note of notes) sound({ ...audio, out }, note);
  return () => void out.gain.setTargetAtTime(0, context.currentTime, 0.05);
}

/** The one sound of a hidden tab, which has no frame to wait for. */
export function ring() {
  if (!prefs.get("muted")) play(SOUNDS.begun);
}
