/** The pieces that the solo, replay and progress screens are built from. */

import { drawIcon } from "../art/icons.js";
import { drawPedro } from "../art/pedro.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { linkTo } from "./top-bar.js";

/** @import {Child} from "./dom.js" */

/**
 * @typedef {object} Showing
 * @property {string} id The route's.
 * @property {AbortSignal} left Fires when the page is left or drawn again.
 * @property {() => Promise<void>} refresh
 */

/** @typedef {(showing: Showing) => Promise<HTMLElement>} Content What a page outside a room holds. */

/** @param {string} path @param {string | null} icon @param {string} label */
export function pageButton(path, icon, label, look = "") {
  return button(icon, label, { look, ...linkTo(path) });
}

/** A mark for each card of a run: hit, missed, in play or still to come. @param {(number | null)[]} times_ms */
export function pips(times_ms, cards = times_ms.length, inPlay = -1) {
  const hits = times_ms.filter((ms) => ms !== null).length;
  const marks = Array.from({ length: cards }, (_, index) => {
    const ms = times_ms[index];
    if (ms === undefined) return h("span", { class: index === inPlay && "now" });
    return h("span", { class: ms === null ? "miss" : "hit" }, drawIcon(ms === null ? "close" : "check"));
  });
  const label = t("run.hits", { hits, cards: times_ms.length });
  return h("div", { class: "solo-pips", role: "img", "aria-label": label }, marks);
}

/** @param {string | null} icon @param {string} text */
export function tag(icon, text) {
  return h("span", { class: "solo-tag" }, icon && drawIcon(icon), h("span", null, text));
}

/** @param {string} className @param {string} icon @param {string} title @param {Child[]} children */
export function section(className, icon, title, ...children) {
  const heading = h("h2", { class: "solo-heading" }, drawIcon(icon), title);
  return h("section", { class: `${className} panel solo-section` }, heading, ...children);
}

/** One entry of a `<dl>`, shown with its value first. @param {string} label @param {Child} value */
export function figure(label, value) {
  return h("div", { class: "solo-figure" }, h("dt", null, label), h("dd", null, value));
}

/**
 * Pedro with something to say, where a page has nothing else to show.
 * @param {"happy" | "cheer" | "dizzy"} mood @param {string} text @param {Child[]} children
 */
export function notice(mood, text, ...children) {
  return h(
    "div",
    { class: "solo-notice panel" },
    h("div", { class: "solo-mascot" }, drawPedro(undefined, mood)),
    h("p", { role: mood === "dizzy" && "alert" }, text),
    ...children,
  );
}
