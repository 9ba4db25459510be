import { AVATAR_NAMES, drawAvatar } from "../art/avatars.js";
import { drawIcon } from "../art/icons.js";
import { avatar, avatarAfter, STAND_IN_NAMES } from "../browser/identity.js";
import { prefs } from "../browser/prefs.js";
import { MAX_NAME_CHARS } from "../net/constants.js";
import { h, render } from "./dom.js";
import { t } from "./language.js";

/** Mere spaces are cleared, since they would hide the stand-in name that is then used. @param {any} event */
function store({ currentTarget: field, isComposing }) {
  if (!isComposing && !field.value.trim()) field.value = "";
  prefs.set("nickname", field.value);
}

// A field in a dialog or in another tab is the same nickname, and a redraw leaves typed text alone.
prefs.watch((name) => {
  if (name !== "nickname") return;
  for (const field of document.querySelectorAll(".nickname input[name=nickname]")) {
    const stored = prefs.get("nickname");
    if (field instanceof HTMLInputElement && field.value !== stored) field.value = stored;
  }
});

/**
 * Who you are: a nickname, and an avatar that changes with each press. Both are stored as they change.
 * @param {number[]} [worn] The avatars of those already in the room.
 * @param {Node | false} [beside]
 */
export function nicknameField(worn, beside) {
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
        oninput: store,
        onchange: store,
      }),
    ),
    beside,
  ];

  /** @param {any} event */
  function nextAvatar(event) {
    prefs.set("avatar", avatarAfter(avatar()));
    render(event.currentTarget.parentElement, parts());
  }

  return h("div", { class: "nickname" }, parts());
}
