/** Passing a run on: as a challenge, or as a daily result that gives no card away. */

import { isPocket } from "../../browser/edition.js";
import { addressOf } from "../../browser/routes.js";
import { attempt, button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { dayInWords } from "../../ui/figures.js";
import { seconds, t } from "../../ui/language.js";
import { openLinkDialog, reachableLink, shareText } from "../../ui/share.js";

/** @param {string} game A finished run's id. @param {boolean} daily Whether its cards are the daily deck. */
export function challengeButton(game, daily, label = t("challenge.send")) {
  const about = t(daily ? "challenge.send_daily" : "challenge.send_about");
  const onclick = isPocket
    ? attempt(async () => (await import("./packed-challenge.js")).sendPacked(game, about))
    : () => openLinkDialog(t("challenge.send"), about, `c/${game}`);
  return button("ghost", label, { "data-action": "send-challenge", onclick });
}

/** @param {string} day @param {{total_ms: number, times_ms: (number | null)[], relaxed: boolean}} run */
export function shareDailyButton(day, run) {
  async function open() {
    const text = [
      t("daily.share_title", { day: dayInWords(day, { dateStyle: "medium" }) }),
      `${run.times_ms.map((ms) => (ms === null ? "○" : "●")).join("")} ${seconds(run.total_ms)}${run.relaxed ? ` (${t("option.relaxed")})` : ""}`,
      isPocket ? addressOf("#/solo") : await reachableLink("#/solo"),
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
