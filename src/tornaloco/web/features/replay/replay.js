/** Watching a finished game again. */

import { drawIcon } from "../../art/icons.js";
import { isPocket } from "../../browser/edition.js";
import { coachPanel } from "../../cards/coach.js";
import { cardInWords } from "../../cards/words.js";
import { rulesInForce } from "../../house-rules/presets.js";
import { request } from "../../net/host.js";
import { attempt, button } from "../../ui/controls.js";
import { announce, h } from "../../ui/dom.js";
import { count } from "../../ui/figures.js";
import { list, seconds, t } from "../../ui/language.js";
import { pageButton, section } from "../../ui/panels.js";
import { saveFile } from "../../ui/saving.js";
import { openLinkDialog } from "../../ui/share.js";
import { needsServer } from "../../ui/top-bar.js";
import { createControls, roundButtons } from "./controls.js";
import { Playback } from "./playback.js";
import { createSide, roundCard } from "./table.js";
import "./replay.css";

/** @import {ReplayView} from "../../net/protocol.js" */

/** @type {import("../../ui/panels.js").Content} */
export async function replayPage({ id, left }) {
  const replay = await request("GET api/games/{id}", id);
  const downloadButton = (look = "") =>
    button("download", t("replay.download"), {
      look,
      "data-action": "download",
      onclick: attempt(() => download(id)),
    });
  const share = isPocket
    ? needsServer("replay", {
        instead: [h("p", null, t("pocket.replay_as_file")), downloadButton("primary")],
      })
    : () =>
        openLinkDialog(
          t("replay.share"),
          t(replay.locked ? "replay.share_locked" : "replay.share_about"),
          `g/${id}`,
        );
  if (replay.private) return replayViewer(replay, left, null);
  return replayViewer(replay, left, [
    replay.raceable && pageButton(`c/${id}`, "ghost", t("challenge.race")),
    button("share", t("replay.share"), { "data-action": "share-replay", onclick: share }),
    downloadButton(),
    pageButton("#/replay", "upload", t("replay.open")),
  ]);
}

/** A plain link could not carry the history key, which today's daily runs ask for. @param {string} id */
async function download(id) {
  saveFile(await request("GET api/games/{id}/file", id), `tornaloco-${id}.json`);
}

/** @param {ReplayView} replay @param {AbortSignal} left @param {import("../../ui/dom.js").Child} actions */
export function replayViewer(replay, left, actions) {
  const names = replay.names.map((players) => list(players));
  const playback = new Playback(replay.rounds, show);
  const card = h("div", { class: "replay-card" });
  const sides = names.map((name, side) => createSide(replay, side, name));
  const controls = createControls(playback);
  const jumps = roundButtons(playback, names, replay.private);
  const coach = h("div");
  const options = names.map((name, side) => h("option", { selected: side === replay.side }, name));
  const coached = h("select", { name: "coached", onchange: showCoach }, options);
  let shownIndex = -1;

  function showCoach() {
    coach.replaceChildren(coachPanel(replay.rounds[playback.index], coached.selectedIndex));
  }

  function show() {
    for (const side of sides) side.show(playback);
    controls.show();
    if (playback.index === shownIndex) return;
    shownIndex = playback.index;
    card.replaceChildren(...roundCard(replay, shownIndex));
    for (const [index, jump] of jumps.entries())
      jump.setAttribute("aria-current", String(index === shownIndex));
    showCoach();
    announce(
      `${jumps[shownIndex].getAttribute("aria-label")}. ${cardInWords(playback.rounds[shownIndex].card)}`,
    );
  }

  show();
  left.addEventListener("abort", () => {
    playback.pause();
    for (const side of sides) side.destroy();
  });
  return h(
    "div",
    { class: "replay", "data-sides": sides.length },
    h(
      "div",
      { class: "replay-table" },
      card,
      h(
        "ul",
        { class: "replay-sides" },
        sides.map((side) => side.el),
      ),
      controls.el,
    ),
    h(
      "div",
      { class: "replay-notes" },
      section(
        "replay-game",
        "cards",
        t("replay.rounds"),
        rulesInForce(replay.rules),
        h("div", { class: "replay-rounds" }, jumps),
        h("p", { class: "replay-ending" }, drawIcon("crown"), h("span", null, ending(replay, names))),
      ),
      section(
        "replay-coach",
        "target",
        t("coach.title"),
        names.length > 1 &&
          h("label", { class: "field" }, h("span", { class: "sr-only" }, t("replay.coached")), coached),
        coach,
      ),
    ),
    h("div", { class: "replay-actions solo-actions" }, actions),
  );
}

/** @param {ReplayView} replay @param {string[]} names */
function ending({ total_ms, winners, rounds, private: isOwnPart }, names) {
  const [own] = rounds[rounds.length - 1].scores;
  if (isOwnPart) return t("crowd.points", { count: own, points: count(own) });
  if (total_ms !== null) return t("replay.total", { time: seconds(total_ms) });
  if (!winners.length) return t("podium.nobody");
  return t("replay.winners", {
    count: winners.length,
    names: winners.map((side) => names[side]).join(" · "),
  });
}
