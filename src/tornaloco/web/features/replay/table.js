/** The table in a replay: the Tornado card, and every side's cards as they lay at one moment. */

import { drawFace } from "../../art/faces.js";
import { drawHand } from "../../art/hand.js";
import { drawIcon } from "../../art/icons.js";
import { drawSpice } from "../../art/spices.js";
import { createRow } from "../../cards/row.js";
import { drawTornado } from "../../cards/tornado.js";
import { cardInWords, faceInWords } from "../../cards/words.js";
import { h } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";

/** @import {Playback} from "./playback.js" */
/** @import {ReplayView} from "../../net/protocol.js" */

const VERDICT_ICONS = { won: "crown", right: "check", wrong: "close", unchecked: "minus" };

/** @param {ReplayView} replay @param {number} index */
export function roundCard({ rules, rounds }, index) {
  const { card, angle, clockwise, spice, sequence } = rounds[index];
  const front = { role: "img", "aria-label": cardInWords(card), "data-tornado": card, "data-spice": spice };
  return [
    h("div", { class: "replay-tornado", ...front }, drawTornado({ card, angle, clockwise, spice })),
    h(
      "div",
      { class: "replay-facts" },
      h("h2", null, t("replay.round_of", { number: index + 1, rounds: rounds.length })),
      rules.spices.length > 0 && spiceTag(spice),
      h("p", { class: "solo-small muted" }, t("replay.sequence")),
      h(
        "div",
        { class: "replay-sequence", role: "img", "aria-label": sequence.map(faceInWords).join(", ") },
        sequence.map((face) => h("span", null, drawFace(face))),
      ),
    ),
  ];
}

/** @param {import("../../net/protocol.js").Spice | null} spice */
function spiceTag(spice) {
  if (!spice) return h("p", { class: "replay-spice solo-tag none" }, t("replay.no_spice"));
  return h("p", { class: "replay-spice solo-tag" }, h("span", null, drawSpice(spice)), t(`spice.${spice}`));
}

/** One side, which `show` brings to the playback's moment. @param {ReplayView} replay @param {number} side @param {string} name */
export function createSide({ rounds, rules }, side, name) {
  const row = createRow();
  const score = h("strong");
  const status = h("p", { class: "replay-status" });
  const el = h(
    "li",
    { class: "replay-side", style: { "--team": `var(--team-${side})` } },
    h(
      "p",
      { class: "replay-who" },
      h("span", { class: "solo-name" }, name),
      h(
        "span",
        { class: "replay-score" },
        drawIcon(rules.scoring === "points" ? "star" : "cards"),
        h(
          "span",
          { class: "sr-only" },
          t(rules.scoring === "points" ? "report.column.points" : "replay.score"),
        ),
        score,
      ),
    ),
    row.el,
    status,
  );
  let shown = "";

  /** @param {Playback} playback */
  function show({ index, ms, settled }) {
    const round = rounds[index];
    const moved = round.moves.filter((move) => move.side === side && move.ms <= ms);
    const layout = moved.at(-1)?.layout ?? round.coach[side].start;
    const place = round.slaps.findIndex((slap) => slap.side === side && slap.ms <= ms);
    const waiting = ms < round.delays_ms[side];
    const state = [index, layout, place, settled, waiting].join();
    if (state === shown) return;
    shown = state;

    const verdict = settled ? round.slaps[place]?.verdict : undefined;
    row.show(layout);
    score.textContent = row.el.dataset.score = String(rounds[settled ? index : index - 1]?.scores[side] ?? 0);
    el.dataset.verdict = verdict ?? "";
    if (place >= 0) status.replaceChildren(...hand(side, round.slaps[place].ms, verdict));
    else if (waiting)
      status.replaceChildren(t("replay.waiting", { time: seconds(round.delays_ms[side], 1) }));
    else status.replaceChildren(settled ? t("replay.no_slap") : "");
  }

  return { el, show, destroy: row.destroy };
}

/** @param {number} side @param {number} ms @param {keyof typeof VERDICT_ICONS} [verdict] */
function hand(side, ms, verdict) {
  const slap = [h("span", { class: "replay-hand" }, drawHand(side)), h("strong", null, seconds(ms))];
  if (!verdict) return slap;
  return [
    ...slap,
    h("span", { class: "replay-verdict" }, drawIcon(VERDICT_ICONS[verdict]), t(`replay.${verdict}`)),
  ];
}
