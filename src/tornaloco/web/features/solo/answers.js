/** What became of the challenges that this player sent, and the way back to one that they could not open. */

import { drawIcon } from "../../art/icons.js";
import { prefs } from "../../browser/prefs.js";
import { navigate } from "../../browser/routes.js";
import { request } from "../../net/host.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { momentInWords } from "../../ui/figures.js";
import { seconds, t } from "../../ui/language.js";
import { section, tag } from "../../ui/panels.js";
import { linkTo } from "../../ui/top-bar.js";

/** @import {AnswerView} from "../../net/protocol.js" */

/** @param {string} name A rival's. @param {number} leadMs The player's own. */
export function duelInWords(name, leadMs) {
  const verdict = leadMs > 0 ? "won" : leadMs < 0 ? "lost" : "tied";
  return t(`ghost.${verdict}`, { name, time: seconds(Math.abs(leadMs)) });
}

/** Showing them counts as seeing them. @param {AnswerView[]} answers */
export function answersPanel(answers) {
  if (answers.some(({ seen }) => !seen)) request("POST api/answers/seen").catch(() => {});
  const lines = answers.map(({ game, name, total_ms, own_ms, at, seen }) =>
    h(
      "li",
      null,
      h(
        "a",
        { class: "ranking-line", "data-answer": name, ...linkTo(`g/${game}`) },
        drawIcon(own_ms < total_ms ? "crown" : "ghost"),
        h(
          "span",
          { class: "answer-words" },
          h("b", null, duelInWords(name, total_ms - own_ms)),
          h("small", { class: "muted" }, momentInWords(at)),
        ),
        !seen && tag(null, t("answers.new")),
        drawIcon("next"),
      ),
    ),
  );
  return section("answers", "ghost", t("answers.title"), h("ul", { class: "ranking" }, lines));
}

/** For a player who has now played the deck that a link would have given away. */
export function unlockedButton() {
  const path = prefs.get("lockedLink");
  const onclick = () => {
    prefs.set("lockedLink", "");
    navigate(path);
  };
  const [icon, label] = path.startsWith("c/") ? ["ghost", "challenge.back"] : ["replay", "replay.back"];
  return path && button(icon, t(label), { look: "secondary", "data-action": "unlocked", onclick });
}
