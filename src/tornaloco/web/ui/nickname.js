import { AVATAR_NAMES, drawAvatar } from "../art/avatars.js";
import { drawIcon } from "../art/icons.js";
import { avatar, STAND_IN_NAMES } from "../browser/identity.js";
import { prefs } from "../browser/prefs.js";
import { AVATARS, MAX_NAME_CHARS } from "../net/constants.js";
import { h, render } from "./dom.js";
import { t } from "./language.js";

/**
 * Who you are: a nickname, and an avatar that changes with each press. Both are stored as they change.
 * @param {number[]} [worn] The avatars of those already in the room.
 */
export function nicknameField(worn) {
  const parts = () => [
    h(
      "button",
      { class: "avatar-button", type: "button", onclick: nextAvatar },
      drawAvatar(avatar(worn)),
      drawIcon("shuffle"),
      h("span", { class: "sr-only" }, t("nickname.avatar", { name: t(`avatar.${AVATAR_NAMES[avatar()]}`) })),
    ),
    h(
      "label",
      { class: "field" },
      h("span", null, t("nickname")),
      h("input", {
        name: "nickname",
        value: prefs.get("nickname"),
        placeholder: STAND_IN_NAMES[avatar()],
        maxlength: MAX_NAME_CHARS,
        autocomplete: "nickname",
        spellcheck: "false",
        dir: "auto",
        oninput: (/** @type {any} */ event) => prefs.set("nickname", event.currentTarget.value),
      }),
    ),
  ];

  /** @param {any} event */
  function nextAvatar(event) {
    prefs.set("avatar", (avatar() + 1) % AVATARS);
    render(event.currentTarget.parentElement, parts());
  }

  return h("div", { class: "nickname" }, parts());
}
