import { h } from "./dom.js";

const SHOWN_MS = 4000;

/** Show a passing notice, in place of the last one. It never takes a press. @param {string} text */
export function toast(text) {
  const note = h("p", { class: "toast", popover: "manual" }, text);
  document.getElementById("toasts")?.replaceChildren(note);
  // Only the top layer shows above an open dialog.
  note.showPopover?.();
  setTimeout(() => note.remove(), SHOWN_MS);
}
