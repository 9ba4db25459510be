import { AVATAR_NAMES, drawAvatar } from "../art/avatars.js";
import { drawIcon } from "../art/icons.js";
import { isPocket } from "../browser/edition.js";
import { avatar, avatarAfter, isSameName, nameOf, STAND_IN_NAMES } from "../browser/identity.js";
import { prefs } from "../browser/prefs.js";
import { addProfile, allProfiles, changeProfile, playerKey, useProfile } from "../browser/profiles.js";
import { AVATAR_STARS, MAX_NAME_CHARS, MAX_PROFILES } from "../net/constants.js";
import { told } from "../net/profiles.js";
import { button } from "./controls.js";
import { h, render } from "./dom.js";
import { t } from "./language.js";

/** Whose name is being typed over, and what it was. @type {{key: string, name: string} | null} */
let typedOver = null;
addEventListener("popstate", () => (typedOver = null));

/** Mere spaces are cleared, since they would hide the stand-in name that is then used. @param {any} event */
function store({ currentTarget: field, isComposing }) {
  if (!isComposing && !field.value.trim()) field.value = "";
  if (typedOver?.key !== playerKey()) typedOver = { key: playerKey(), name: prefs.get("nickname") };
  prefs.set("nickname", field.value);
}

/** The name was typed by someone else, so its profile has its own back. @param {string} key Theirs. */
function handOver(key) {
  if (typedOver) changeProfile(typedOver.key, { nickname: typedOver.name });
  typedOver = null;
  useProfile(key);
}

/** A name that this device knows is that player's. @param {any} event */
function finish(event) {
  store(event);
  const [, ...others] = allProfiles();
  const named = others.find((profile) => isSameName(nameOf(profile), prefs.get("nickname").trim()));
  if (named) handOver(named.historyKey);
}

/** Typing renames a player. If they have a past, it may be that someone else has the device. */
function newPlayerOffer() {
  const typed = prefs.get("nickname").trim();
  const before = typedOver?.key === prefs.get("historyKey") && typedOver.name.trim();
  const hasPast = isPocket || told.views.get(prefs.get("historyKey"))?.games;
  if (!before || !hasPast || isSameName(before, typed) || allProfiles().length >= MAX_PROFILES) return null;
  return button("plus", t("nickname.not", { name: before }), {
    look: "quiet someone-else",
    "data-action": "someone-else",
    onclick: () => handOver(addProfile({ nickname: prefs.get("nickname"), avatar: avatarAfter(avatar()) })),
  });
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
 * @param {object} [options]
 * @param {number[]} [options.worn] The avatars of those already in the room.
 * @param {Node | false} [options.beside]
 * @param {boolean} [options.plain] Whoever types here means to rename.
 */
export function nicknameField({ worn, beside, plain } = {}) {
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
        oninput,
        onchange: plain ? store : finish,
      }),
    ),
    beside,
    !plain && newPlayerOffer(),
  ];

  /** @param {any} event */
  function oninput(event) {
    store(event);
    render(event.currentTarget.closest(".nickname"), parts());
  }

  /** @param {any} event */
  function nextAvatar(event) {
    const earned = AVATAR_STARS.filter((needed) => needed <= prefs.get("stars"));
    prefs.set("avatar", avatarAfter(avatar(), [], earned.length));
    render(event.currentTarget.parentElement, parts());
  }

  return h("div", { class: "nickname" }, parts());
}
