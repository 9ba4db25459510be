/** How a crowd's players stand, in words and as a list. */

import { drawAvatar } from "../../art/avatars.js";
import { h, keep } from "../../ui/dom.js";
import { count } from "../../ui/figures.js";
import { t } from "../../ui/language.js";

/** @import {CrowdView, OwnStanding, Standing} from "../../net/protocol.js" */

/** @param {import("../../room/state.js").State} state */
export const crowdOf = (state) => /** @type {CrowdView} */ (state.room.crowd);

/** @param {number} value */
export const points = (value) => t("crowd.points", { count: value, points: count(value) });

/** @param {number} avatar */
export const face = (avatar) =>
  h(
    "span",
    { class: "portrait" },
    keep(`avatar ${avatar}`, () => drawAvatar(avatar)),
  );

/** @param {string} name */
export const nameLabel = (name) => h("span", { class: "name" }, h("bdi", null, name));

/** It looks only upwards. @param {OwnStanding} own */
export function placeInWords({ rank, ahead, gap }) {
  const place = rank !== null && t(rank === 1 ? "crowd.leading" : "crowd.place", { rank });
  const chase = ahead !== null && gap !== null && t("crowd.ahead", { name: ahead, points: points(gap) });
  return [place && h("b", { "data-rank": rank }, place), chase && h("span", { "data-ahead": true }, chase)];
}

/** @param {Standing[]} top */
export function topFive(top, withGains = true) {
  /** @param {Standing} standing @param {number} place */
  const line = ({ seat, rank, name, avatar, points: total, gained }, place) =>
    h(
      "li",
      { class: "top-line", "data-key": seat, value: rank, style: { "--place": place } },
      h("b", { class: "top-rank" }, rank),
      face(avatar),
      nameLabel(name),
      withGains && gained > 0 && h("small", null, `+${count(gained)}`),
      h("strong", null, count(total)),
    );
  return top.length > 0 && h("ol", { class: "top-five", "aria-label": t("crowd.top") }, top.map(line));
}
