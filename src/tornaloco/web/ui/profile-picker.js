/** The players on this device as a row of faces, so that a child who cannot read finds their own. */

import { drawAvatar } from "../art/avatars.js";
import { avatar, nameOf } from "../browser/identity.js";
import { prefs } from "../browser/prefs.js";
import { profilesInOrder, useProfile } from "../browser/profiles.js";
import { h } from "./dom.js";
import { t } from "./language.js";

/** @import {Profile} from "../browser/prefs.js" */

/** @param {{name: string, avatar: number}} player @param {import("./dom.js").Attrs} attrs */
export function faceButton({ name, avatar }, attrs) {
  return h(
    "button",
    { class: "face", type: "button", "data-profile": name, ...attrs },
    drawAvatar(avatar),
    h("bdi", null, name),
  );
}

/**
 * @param {Profile[]} profiles
 * @param {(key: string) => unknown} pick
 * @param {string[]} [chosen] The keys of those that show as pressed, where a press toggles.
 */
export function faces(profiles, pick, chosen) {
  const buttons = profiles.map((profile) => {
    const key = profile.historyKey;
    return faceButton(
      { name: nameOf(profile), avatar: Math.max(profile.avatar, 0) },
      { "data-key": profile.since, "aria-pressed": chosen?.includes(key), onclick: () => pick(key) },
    );
  });
  return h("div", { class: "faces", role: "group", "aria-label": t("players.who") }, buttons);
}

/** Nothing, on a device with one player. Whatever draws it must follow the settings. */
export function profilePicker() {
  avatar();
  const profiles = profilesInOrder();
  return profiles.length > 1 && faces(profiles, useProfile, [prefs.get("historyKey")]);
}
