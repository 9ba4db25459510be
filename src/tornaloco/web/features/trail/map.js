/** Pedro's trail: a path of stages that needs no reading, and the avatars that its stars earn. */

import { AVATAR_NAMES, drawAvatar } from "../../art/avatars.js";
import { drawIcon } from "../../art/icons.js";
import { drawSpice } from "../../art/spices.js";
import { avatar } from "../../browser/identity.js";
import { prefs } from "../../browser/prefs.js";
import { drawTornado } from "../../cards/tornado.js";
import { AVATAR_STARS } from "../../net/constants.js";
import { request } from "../../net/host.js";
import { h, render, svg } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { POINTED } from "../../ui/pointing.js";
import { drawStar, plays } from "./stars.js";

/** @import {TrailStage} from "../../net/protocol.js" */

/** Stages across, on an upright screen and on a wide one. */
const ACROSS = { tall: 4, wide: 7 };
/** Where the card alone would not say what is new. @type {Record<string, string>} */
const IDEAS = { flip: "replay", place: "shuffle", tuck: "down" };

/** @type {import("../../ui/panels.js").Content} */
export async function trailPage() {
  const { stages, stars } = await request("GET api/trail");
  prefs.set("stars", stars);
  const next = stages.find((stage) => stage.open && !stage.stars);
  const [me, wardrobe] = [h("span", { class: "trail-me" }), h("div", { class: "wardrobe" })];

  function dress() {
    me.replaceChildren(drawAvatar(avatar()));
    render(wardrobe, total(stars), earnedAvatars(stars, dress));
  }

  dress();
  const rows = Object.entries(ACROSS).map(([name, across]) => [
    `--${name}-rows`,
    Math.ceil(stages.length / across),
  ]);
  return h(
    "div",
    { class: "trail" },
    h(
      "div",
      { class: "trail-map", style: Object.fromEntries(rows) },
      Object.entries(ACROSS).map(([name, across]) => path(name, across, stages)),
      stages.map((stage, place) => stop(stage, place, stage === next && me)),
    ),
    wardrobe,
  );
}

/** It winds to and fro. @param {number} place @param {number} across */
function cellOf(place, across) {
  const row = Math.floor(place / across);
  return [row % 2 ? across - 1 - (place % across) : place % across, row];
}

/** @param {string} name @param {number} across @param {TrailStage[]} stages */
function path(name, across, stages) {
  const steps = stages.map((_, place) => {
    const [x, y] = cellOf(place, across);
    if (!place) return `M${x} ${y}`;
    const bend = place % across ? 0 : x ? 0.42 : -0.42;
    return bend ? `C${x + bend} ${y - 1} ${x + bend} ${y} ${x} ${y}` : `L${x} ${y}`;
  });
  const walked = steps.slice(0, stages.filter((stage) => stage.open).length);
  const viewBox = `-.5 -.42 ${across} ${Math.ceil(stages.length / across)}`;
  return svg(
    "svg",
    { class: `trail-path ${name}`, viewBox, preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", { d: steps.join("") }),
    svg("path", { d: walked.join("") }),
  );
}

/** @param {TrailStage} stage @param {number} place @param {HTMLElement | false} me */
function stop({ id, card, spice, rival, stars, open }, place, me) {
  const cells = Object.entries(ACROSS).map(([name, across]) => {
    const [x, y] = cellOf(place, across);
    return [`--${name}`, `${y + 1} / ${x + 1}`];
  });
  const words = [t("trail.stage", { number: place + 1 }), rival?.name, t("trail.stars", { count: stars })];
  return h(
    "div",
    { class: "trail-stop", style: Object.fromEntries(cells) },
    h(
      "button",
      {
        class: rival ? "trail-stage guarded" : "trail-stage",
        "data-stage": id,
        "data-stars": stars,
        "aria-label": words.filter(Boolean).join(", "),
        disabled: !open,
        [POINTED]: Boolean(me),
        onclick: plays(id),
      },
      rival ? drawAvatar(rival.avatar) : drawTornado({ card: card ?? "", spice, angle: 70 * place }),
      spice && h("span", { class: "trail-idea" }, drawSpice(spice)),
      IDEAS[id] && h("span", { class: "trail-idea drawn" }, drawIcon(IDEAS[id])),
      me,
    ),
    h(
      "span",
      { class: "trail-stars" },
      rival && !stars ? h("b", null, rival.name) : open && [1, 2, 3].map((nth) => drawStar(nth <= stars)),
    ),
  );
}

/** @param {number} stars */
const total = (stars) =>
  h(
    "strong",
    { class: "trail-total", role: "img", "aria-label": t("trail.stars", { count: stars }) },
    drawStar(),
    stars,
  );

/** @param {number} stars @param {() => void} onWorn */
function earnedAvatars(stars, onWorn) {
  return [...AVATAR_STARS.entries()]
    .filter(([, needed]) => needed)
    .map(([number, needed]) => {
      const onclick = () => {
        prefs.set("avatar", number);
        onWorn();
      };
      const name = t(`avatar.${AVATAR_NAMES[number]}`);
      return h(
        "button",
        {
          class: "face",
          "data-key": number,
          "data-avatar": AVATAR_NAMES[number],
          "aria-label": `${name}, ${t("trail.stars", { count: needed })}`,
          "aria-pressed": avatar() === number,
          disabled: stars < needed,
          onclick,
        },
        drawAvatar(number),
        h("small", null, drawStar(), needed),
      );
    });
}
