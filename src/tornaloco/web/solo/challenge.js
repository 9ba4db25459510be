/** The page behind a challenge link. */

import { api } from "../api.js";
import { h } from "../dom.js";
import { seconds, t } from "../language.js";
import { nicknameField } from "../screens/nickname.js";
import { dayInWords } from "./figures.js";
import { drawGhost } from "./ghost_art.js";
import { figure, kindName, playButton, tag } from "./parts.js";

/** @type {import("./pages.js").Page} */
export async function challengePage({ id }) {
  /** @type {import("./types.js").Challenge} */
  const { name, total_ms, spicy, drill, day } = await api("GET", `api/challenges/${id}`);
  const deck = drill ? kindName(drill) : t(spicy ? "solo.spicy" : "solo.plain");
  return h(
    "section",
    { class: "challenge solo-notice panel" },
    h("div", { class: "solo-mascot" }, drawGhost()),
    h("h2", null, t("challenge.from", { name })),
    h("dl", null, figure(t("challenge.to_beat"), h("span", { class: "solo-total" }, seconds(total_ms)))),
    tag(day ? "calendar" : "cards", day ? dayInWords(day) : deck),
    h("p", { class: "muted" }, t("challenge.about")),
    nicknameField(),
    playButton({ mode: "challenge", game: id }, t("challenge.race"), "primary big"),
  );
}
