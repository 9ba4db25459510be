/** What its owner may do with a club, and any member's way out of it. */

import { navigate } from "../../browser/routes.js";
import { request } from "../../net/host.js";
import { syncProfiles } from "../../net/profiles.js";
import { clubNameForm } from "../../room/club-name.js";
import { askFirst } from "../../ui/confirm.js";
import { button, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { explain, t } from "../../ui/language.js";
import { section } from "../../ui/panels.js";
import { toast } from "../../ui/toast.js";

/** @param {import("../../net/protocol.js").ClubView} club @param {() => Promise<void>} refresh */
export function keeping(club, refresh) {
  const owns = club.own === club.owner;
  const hiding = { name: "ladder_hidden", icon: "eye", label: t("club.hide_ladder"), on: club.ladder_hidden };
  /** @param {boolean} ladder_hidden */
  const hide = (ladder_hidden) =>
    request("PUT api/clubs", { club: club.id, ladder_hidden })
      .catch((error) => toast(explain(error)))
      .then(refresh);
  /** @param {string} name @param {string} icon @param {string} about @param {() => Promise<unknown>} step */
  function wayOut(name, icon, about, step) {
    const words = { title: t(`club.${name}`), about, no: t("club.cancel"), yes: t(`club.${name}`), icon };
    const goHome = async () => {
      await step();
      await syncProfiles().catch(() => {});
      navigate("", { replace: true });
    };
    return button(icon, words.yes, { "data-action": `${name}-club`, onclick: () => askFirst(words, goHome) });
  }
  const leaving = [t("club.leave_about"), owns && t("club.leave_owner")].filter(Boolean).join(" ");
  return section(
    "club-keeping",
    "settings",
    t("settings"),
    owns && [clubNameForm(club, refresh), toggle(hiding, hide)],
    h(
      "div",
      { class: "cluster wide" },
      wayOut("leave", "leave", leaving, () => request("DELETE api/clubs/{id}/membership", club.id)),
      owns &&
        wayOut("delete", "trash", t("club.delete_about"), () => request("DELETE api/clubs/{id}", club.id)),
    ),
  );
}
