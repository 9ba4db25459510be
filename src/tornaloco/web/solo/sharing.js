/** Passing a run on: as a challenge, or as a daily result that gives no card away. */

import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { seconds, t } from "../language.js";
import { attempt, button } from "../screens/controls.js";
import { reachableLink, shareBox, shareText } from "../screens/share.js";
import { dayInWords } from "./figures.js";

/** @param {string} title @param {string} about @param {string} path */
export function openLinkDialog(title, about, path) {
  return openDialog({ title }, h("div", { class: "solo-section" }, h("p", null, about), shareBox(path)));
}

/** @param {string} game A finished run's id. @param {boolean} daily Whether its cards are the daily deck. */
export function challengeButton(game, daily) {
  const about = `${t("challenge.send_about")} ${daily ? t("challenge.send_daily") : ""}`;
  const onclick = () => openLinkDialog(t("challenge.send"), about, `c/${game}`);
  return button("ghost", t("challenge.send"), { "data-action": "send-challenge", onclick });
}

/** @param {string} day @param {{total_ms: number, times_ms: (number | null)[]}} run */
export function shareDailyButton(day, run) {
  async function open() {
    const text = [
      t("daily.share_title", { day: dayInWords(day, { dateStyle: "medium" }) }),
      `${run.times_ms.map((ms) => (ms === null ? "○" : "●")).join("")} ${seconds(run.total_ms)}`,
      await reachableLink("#/solo"),
    ].join("\n");
    openDialog(
      { title: t("daily.share") },
      h(
        "div",
        { class: "solo-section" },
        h("p", { class: "daily-share-text" }, text),
        h("p", { class: "solo-small muted" }, t("daily.no_spoilers")),
        button("share", t("daily.share"), { look: "primary", onclick: () => shareText(text) }),
      ),
    );
  }
  return button("share", t("daily.share"), {
    look: "primary",
    "data-action": "share-daily",
    onclick: attempt(open),
  });
}
