/** Naming and starting a solo run, from any page. */

import { kindName } from "../cards/kinds.js";
import { presetOf } from "../house-rules/table.js";
import { PRINTED } from "../net/constants.js";
import { attempt, button } from "../ui/controls.js";
import { t } from "../ui/language.js";
import { startRoom } from "./enter.js";

/** @import {Kind, ModeName, NewRoom} from "../net/protocol.js" */

/** @param {{mode: ModeName, drill: Kind | null}} game */
export function modeName({ mode, drill }) {
  return mode === "drill" ? t("solo.drill_of", { kind: kindName(drill) }) : t(`solo.mode.${mode}`);
}

/** The attributes of a button that starts a solo run. @param {NewRoom} wish */
export function starts(wish) {
  const preset = presetOf(wish.rules ?? PRINTED);
  const action = [wish.mode, wish.drill, preset !== "printed" && preset].filter(Boolean).join("-");
  return { "data-action": action, onclick: attempt(() => startRoom(wish)) };
}

/** @param {NewRoom} wish @param {string} label */
export function playButton(wish, label, look = "") {
  return button("play", label, { look, ...starts(wish) });
}
