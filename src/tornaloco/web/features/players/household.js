/** Picking oneself from a home server's players, and the host's switch that allows it. */

import { drawAvatar } from "../../art/avatars.js";
import { isLost } from "../../browser/download.js";
import { nameOf } from "../../browser/identity.js";
import { newKey } from "../../browser/profiles.js";
import { request, requestAs } from "../../net/host.js";
import { avatarOf, syncProfiles, told } from "../../net/profiles.js";
import { attempt, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, render } from "../../ui/dom.js";
import { explain, t } from "../../ui/language.js";
import { faceButton } from "../../ui/profile-picker.js";
import { toast } from "../../ui/toast.js";

/** @import {MemberView, ProfileView} from "../../net/protocol.js" */
/** @import {Arrive} from "./arriving.js" */

const ASK_EVERY_MS = 1000;
const ALLOWED_YET_MS = 3000;

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** @param {MemberView} member */
export function shownAs(member) {
  const avatar = avatarOf(member);
  return { name: nameOf({ nickname: member.name, avatar }), avatar };
}

/** It shows by itself once the host allows it. @param {AbortSignal} left @param {Arrive} arrive */
export function householdList(left, arrive) {
  const list = h("div", { class: "stack" });

  async function fill() {
    const hint = t(told.ownComputer ? "household.closed_here" : "household.closed");
    if (told.household !== "open") render(list, h("p", { class: "muted" }, hint));
    while (told.household !== "open") {
      await pause(ALLOWED_YET_MS);
      if (left.aborted) return;
      await syncProfiles().catch(() => {});
    }
    const { members } = await request("GET api/household");
    const here = [...told.views.values()].map(({ id }) => id);
    const others = members.filter(({ id }) => !here.includes(id));
    const buttons = others.map((member) => {
      const onclick = attempt(async () => {
        const granted = await claim(member);
        if (granted) await arrive(...granted, others.length > 1).then(fill);
      });
      const face = faceButton(shownAs(member), { "data-key": member.id, onclick });
      face.append(h("small", null, t("household.games", { count: member.games })));
      return face;
    });
    render(
      list,
      h("p", null, t(others.length ? "household.pick" : "household.nobody")),
      others.length > 0 && h("div", { class: "faces", "data-household": true }, buttons),
    );
  }

  fill().catch((error) => render(list, h("p", { class: "muted" }, explain(error))));
  return list;
}

/** Gives the new key, if the host agrees. @param {MemberView} member @returns {Promise<[string, ProfileView] | undefined>} */
async function claim(member) {
  const [key, { name, avatar }] = [newKey(), shownAs(member)];
  const { number } = await requestAs(key, "POST api/household/claim", { member: member.id });
  const dialog = openDialog(
    { title: name, onClose: () => requestAs(key, "DELETE api/household/claim").catch(() => {}) },
    h(
      "div",
      { class: "claim-wait" },
      h("div", { class: "claim-face" }, drawAvatar(avatar), h("strong", { "data-claim": number }, number)),
      h("p", null, t("household.wait")),
      h("p", { class: "solo-small muted" }, t("household.wait_about")),
    ),
  );
  while (dialog.el.open) {
    await pause(ASK_EVERY_MS);
    const answer = await requestAs(key, "GET api/household/claim").catch((error) =>
      isLost(error) ? null : Promise.reject(error),
    );
    if (!answer || answer.state === "waiting" || !dialog.el.open) continue;
    dialog.close();
    if (answer.profile) return [key, answer.profile];
    toast(t(`household.${answer.state}`));
  }
}

/** @param {() => Promise<void>} refresh */
export function householdSwitch(refresh) {
  const words = {
    name: "household",
    icon: "users",
    label: t("household.allow"),
    hint: t("household.allow_hint"),
  };
  return toggle({ ...words, on: told.household === "open" }, (allowed) =>
    request("PUT api/household", { allowed })
      .catch((error) => toast(explain(error)))
      .then(refresh),
  );
}
