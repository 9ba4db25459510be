/** The challenger's cards, moving as they did, on the clock of the race under way. */

import { drawGhost } from "../../art/ghost.js";
import { drawIcon } from "../../art/icons.js";
import { createRow } from "../../cards/row.js";
import { announce, h } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";

const TICK_MS = 50;

/** @param {import("../../net/protocol.js").GhostView} ghost @param {string} name @param {() => number} clockMs */
export function ghostPanel(ghost, name, clockMs) {
  const row = createRow({ hooks: false });
  const status = h("span", { class: "ghost-status" }, t("ghost.racing"));
  const el = h(
    "div",
    { class: "ghost", role: "group", "aria-label": t("ghost.of", { name }) },
    h("span", { class: "ghost-art" }, drawGhost()),
    h("span", { class: "ghost-words" }, h("bdi", { class: "solo-name" }, name), status),
    h("div", { class: "ghost-row" }, row.el),
  );

  function follow() {
    const ms = clockMs();
    const layout = ghost.moves.filter(([moveMs]) => moveMs <= ms).at(-1)?.[1] ?? ghost.start;
    if (layout !== el.dataset.ghost) row.show(layout);
    el.dataset.ghost = layout;
    if (ghost.slap_ms === null || ms < ghost.slap_ms || el.dataset.slapped) return;
    el.dataset.slapped = ghost.correct ? "hit" : "miss";
    const time = seconds(ghost.slap_ms);
    status.replaceChildren(
      drawIcon(ghost.correct ? "check" : "close"),
      ghost.correct ? time : t("run.missed"),
    );
    announce(t(ghost.correct ? "ghost.slapped" : "ghost.slapped_wrong", { time }));
  }

  follow();
  const timer = setInterval(() => {
    if (el.isConnected) return follow();
    clearInterval(timer);
    row.destroy();
  }, TICK_MS);
  return el;
}
