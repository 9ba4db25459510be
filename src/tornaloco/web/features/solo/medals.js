/** Whether a time is good: a medal for each bot that it beats. */

import { drawMedal } from "../../art/medals.js";
import { BOT_LEVELS } from "../../net/constants.js";
import { h } from "../../ui/dom.js";
import { seconds, t } from "../../ui/language.js";

/** @param {import("../../net/protocol.js").RunView} run */
export function medals({ total_ms, medals_ms }) {
  if (!medals_ms) return null;
  const best = BOT_LEVELS.filter((level) => total_ms <= medals_ms[level]).at(-1);
  const items = BOT_LEVELS.map((level) =>
    h(
      "li",
      { class: level === best ? "best" : total_ms > medals_ms[level] && "unearned" },
      drawMedal(level),
      h("span", { class: "sr-only" }, `${t(`medal.${level}`)} `),
      seconds(medals_ms[level], 0),
    ),
  );
  const verdict = best
    ? t("medal.earned", { medal: t(`medal.${best}`), bot: t(`bot.${best}`) })
    : t("medal.none", { time: seconds(medals_ms[BOT_LEVELS[0]], 0) });
  return h(
    "div",
    { class: "medals", "data-medal": best ?? "none" },
    h("ol", null, items),
    h("p", null, verdict),
  );
}
