/** Reading a lesson aloud. Only a voice on the device will do: any other sends the words away, and needs a network. */

import { language } from "../browser/language.js";
import { prefs } from "../browser/prefs.js";

/** Some browsers list their voices only a while after they are first asked. */
export const voices = new EventTarget();
globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () =>
  voices.dispatchEvent(new Event("change")),
);

export function localVoice() {
  const all = globalThis.speechSynthesis?.getVoices() ?? [];
  const fitting = all.filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language());
  return fitting.find((voice) => voice.lang === navigator.language) ?? fitting[0];
}

export const hush = () => globalThis.speechSynthesis?.cancel();

/** In place of whatever was being read, if the player has asked for it. @param {string} text */
export function readAloud(text) {
  const voice = prefs.get("readAloud") && !prefs.get("muted") && localVoice();
  if (!voice) return;
  hush();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

if (prefs.get("readAloud")) localVoice();
prefs.watch((name) => (name === "muted" || name === "readAloud") && hush());
