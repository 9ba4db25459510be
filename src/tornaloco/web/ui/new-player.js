/** Naming one more player on this device, and picking their animal. */

import { AVATAR_NAMES, drawAvatar } from "../art/avatars.js";
import { drawIcon } from "../art/icons.js";
import { avatar, avatarAfter, checkName, isSameName, nameOf, STAND_IN_NAMES } from "../browser/identity.js";
import { addProfile, allProfiles } from "../browser/profiles.js";
import { MAX_NAME_CHARS, MAX_PROFILES } from "../net/constants.js";
import { h } from "./dom.js";
import { t } from "./language.js";

/** @typedef {{id: number, nickname: string, avatar: number}} Newcomer */

let made = 0;

/** @param {number[]} worn Avatars to avoid, beside those of this device's players. @returns {Newcomer} */
export const newcomer = (worn = []) => ({
  id: ++made,
  nickname: "",
  avatar: avatarAfter(avatar(), worn),
});

/** @param {Newcomer} player @param {string} label @param {number[]} worn @param {() => void} redraw */
export function newcomerField(player, label, worn, redraw) {
  const onclick = () => {
    player.avatar = avatarAfter(player.avatar, worn);
    redraw();
  };
  const animal = t(`avatar.${AVATAR_NAMES[player.avatar]}`);
  return h(
    "div",
    { class: "nickname", "data-key": `new ${player.id}` },
    h(
      "button",
      { class: "avatar-button", type: "button", onclick },
      drawAvatar(player.avatar),
      drawIcon("shuffle"),
      h("span", { class: "sr-only" }, t("nickname.avatar", { name: animal })),
    ),
    h(
      "label",
      { class: "field" },
      h("span", null, label),
      h("input", {
        name: "guest",
        value: player.nickname,
        placeholder: STAND_IN_NAMES[player.avatar],
        maxlength: MAX_NAME_CHARS,
        autocomplete: "off",
        spellcheck: "false",
        dir: "auto",
        oninput: (/** @type {any} */ event) => (player.nickname = event.currentTarget.value),
      }),
    ),
  );
}

export const tooManyProfiles = () =>
  Object.assign(new Error("the device is full"), {
    reason: "too_many_profiles",
    slots: { limit: MAX_PROFILES },
  });

/**
 * Give each a profile, all or none, and return the keys. A name that this device knows is that player's.
 * @param {Newcomer[]} players
 * @param {string[]} [busy] The keys of those who cannot be meant, since they play already.
 */
export function enrol(players, busy = []) {
  const known = allProfiles().filter(({ historyKey }) => historyKey && !busy.includes(historyKey));
  const found = players.map((player) => {
    const index = known.findIndex((profile) => isSameName(nameOf(profile), nameOf(player)));
    return index < 0 ? "" : known.splice(index, 1)[0].historyKey;
  });
  if (allProfiles().length + found.filter((key) => !key).length > MAX_PROFILES) throw tooManyProfiles();
  for (const player of players) checkName(nameOf(player));
  return players.map(
    ({ nickname, avatar }, index) => found[index] || addProfile({ nickname: nickname.trim(), avatar }),
  );
}
