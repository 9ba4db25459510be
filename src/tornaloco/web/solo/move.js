/** Moving a history to another device. The code rides in the link's fragment, which no server is sent. */

import { api } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { navigate } from "../routes.js";
import { attempt, button } from "../screens/controls.js";
import { toast } from "../toast.js";
import { notice, pageButton } from "./parts.js";
import { openLinkDialog } from "./sharing.js";

export function moveButton() {
  async function offer() {
    const { code, expires_in_s } = await api("POST", "api/history/offer");
    openLinkDialog(t("move.button"), t("move.about", { minutes: expires_in_s / 60 }), `#/move/${code}`);
  }
  return button("qr", t("move.button"), { "data-action": "move-history", onclick: attempt(offer) });
}

/** It asks first, so that a chat app's preview of the link cannot use the code up. @type {import("./pages.js").Page} */
export async function movePage({ id }) {
  async function take() {
    await api("POST", "api/history/take", { code: id });
    navigate("#/progress", { replace: true });
    toast(t("move.done"));
  }
  return notice(
    "cheer",
    t("move.ask"),
    h("p", { class: "solo-small muted" }, t("move.ask_about")),
    button("download", t("move.take"), {
      look: "primary big",
      "data-action": "take-history",
      onclick: attempt(take),
    }),
    pageButton("", null, t("move.not_now"), "quiet"),
  );
}
