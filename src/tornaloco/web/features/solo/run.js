/** What a solo room adds to the game's screens. */

import { h } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";
import { pips, styled } from "../../ui/panels.js";

export { ghostPanel } from "./ghost.js";
export { runSummary } from "./summary.js";

/** The cards played so far, and their total. @param {import("../../net/types.js").Room} room */
export function runPanel({ game }) {
  if (!game?.run) return h("div");
  const { times_ms, total_ms } = game.run;
  const leadMs = game.run.lead_ms;
  const el = h(
    "div",
    { class: "run" },
    pips(times_ms, game.cards, game.number - 1),
    h(
      "p",
      { class: "run-times" },
      h("strong", null, h("span", { class: "sr-only" }, `${t("run.total")} `), seconds(total_ms, 1)),
      leadMs !== null &&
        times_ms.length > 0 &&
        h("span", { class: leadMs < 0 ? "behind" : "ahead" }, gapInWords(leadMs)),
    ),
  );
  return styled(el, "features/solo/run.css");
}

/** @param {number} leadMs */
function gapInWords(leadMs) {
  return t(leadMs < 0 ? "ghost.behind" : "ghost.ahead", { time: seconds(Math.abs(leadMs), 1) });
}
