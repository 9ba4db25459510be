/** The bar above every screen of a room. */

import { drawEmote } from "../art/emotes.js";
import { prefs } from "../browser/prefs.js";
import { presetPicture } from "../house-rules/presets.js";
import { presetOf } from "../house-rules/table.js";
import { EMOTES } from "../net/constants.js";
import { told } from "../net/profiles.js";
import { attempt, button } from "../ui/controls.js";
import { h, keep } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { nicknameField } from "../ui/nickname.js";
import { profilePicker } from "../ui/profile-picker.js";
import { helpButtons, muteButton, playersLink } from "../ui/top-bar.js";
import { sitDown } from "./enter.js";
import { mySeats, rulesOf } from "./state.js";

/** @import {Visit} from "./visit.js" */

/** @param {Visit} visit @param {import("../ui/dom.js").Child[]} middle */
export function roomBar(visit, ...middle) {
  const { state } = visit;
  const rules = rulesOf(state);
  const preset = presetOf(rules);
  const openMenu = attempt(async () => (await import("./menu.js")).openRoomMenu(visit));
  return h(
    "header",
    { class: "top-bar room-bar" },
    button("menu", t("menu"), { look: "round", "data-action": "menu", onclick: openMenu }),
    ...middle,
    helpButtons(rules, preset !== "printed" && !state.room.game?.stage && presetPicture(preset)),
    state.mode.company &&
      !state.room.crowd &&
      mySeats(state).length > 0 &&
      keep("emotes", () => pickerOf(visit)),
    muteButton(),
  );
}

/** @type {WeakMap<Visit, HTMLElement>} */
const pickers = new WeakMap();

/** The same one on every screen, so that it stays open when the phase changes. @param {Visit} visit */
function pickerOf(visit) {
  const known = pickers.get(visit);
  if (known?.lang === document.documentElement.lang) return known;
  const picker = emotePicker(visit);
  pickers.set(visit, picker);
  return picker;
}

/** @param {Visit} visit */
function emotePicker({ state, send }) {
  /** @param {import("../net/protocol.js").EmoteName} emote */
  const choice = (emote) => {
    const onclick = () => {
      send({ type: "emote", seat: mySeats(state)[0].id, emote });
      close();
    };
    return h("button", { "aria-label": t(`emote.${emote}`), onclick }, drawEmote(emote));
  };
  const face = button("smile", t("emotes"), { look: "round" });
  const opener = h("summary", { class: face.className, title: t("emotes"), "data-action": "emotes" }, [
    ...face.childNodes,
  ]);
  const picker = h(
    "details",
    { class: "emote-picker", lang: document.documentElement.lang },
    opener,
    h("div", { class: "panel" }, EMOTES.map(choice)),
  );
  picker.addEventListener("keydown", (event) => event.key === "Escape" && close());
  picker.addEventListener("toggle", () => {
    if (picker.open) addEventListener("pointerdown", closeIfOutside);
    else removeEventListener("pointerdown", closeIfOutside);
  });

  /** @param {any} event */
  function closeIfOutside(event) {
    if (!picker.contains(event.target)) picker.open = false;
  }

  function close() {
    picker.open = false;
    opener.focus();
  }

  return picker;
}

/** For a visitor without a seat. @param {Visit} visit */
export function joinForm({ state, send }) {
  if (state.table || mySeats(state).length) return null;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!state.outbox.inputs.some((input) => input.type === "sit")) send(sitDown());
  };
  // Only at home, where a family's phones meet a new address. A party's guests are spared it.
  const mayBeKnown =
    told.household === "open" && !told.views.get(prefs.get("historyKey"))?.games && !state.room.game;
  return h(
    "form",
    { class: "join-form panel", onsubmit },
    prefs.get("others").length > 0 && profilePicker(),
    state.room.crowd?.typed_names === false
      ? h("p", { class: "name-comes" }, t("crowd.name_comes"))
      : nicknameField({
          worn: state.room.seats.map((seat) => seat.avatar),
          beside: mayBeKnown && playersLink(`r/${state.room.code}`),
        }),
    button("play", t("join"), { look: "primary big", type: "submit", "data-action": "join" }),
  );
}
