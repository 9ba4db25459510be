/** The frame of the screen that ends a game. */

import { h, keep } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { joinForm, roomBar } from "./bar.js";
import "./ending.css";

/** @import {Child} from "../ui/dom.js" */
/** @import {Visit} from "./visit.js" */
/** @typedef {{index: number, key: string, row: HTMLElement}} LastRow A side's cards, as the game left them. */
/** @typedef {(visit: Visit, mats: LastRow[]) => HTMLElement} Ending */

/**
 * @param {Visit} visit
 * @param {{outcome: Child, beside: Child, actions?: Child, look?: string, title?: string}} parts
 */
export function ending(visit, { outcome, beside, actions, look = "", title = t("podium.title") }) {
  return h(
    "div",
    { class: "ending" },
    roomBar(visit, h("h1", null, title)),
    h(
      "div",
      { class: `ending-body ${look}`, tabindex: 0, role: "group", "aria-label": title },
      outcome,
      h("div", { class: "ending-beside stack" }, beside, joinForm(visit)),
    ),
    actions && h("footer", { class: "action-bar" }, actions),
  );
}

/** For an ending that shows no rows, whose hooks must still tell the score. @param {LastRow[]} mats */
export const hiddenRows = (mats) =>
  h(
    "div",
    { hidden: true },
    mats.map((mat) => keep(mat.key, () => mat.row)),
  );
