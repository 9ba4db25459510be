/** The same kind of run once more: from its summary, or in place of one that has gone badly. */

import { keySets } from "../../cards/keymap.js";
import { forARun } from "../../house-rules/runs.js";
import { rememberRoom, startRoom } from "../../room/enter.js";
import { playButton } from "../../room/runs.js";
import { attempt, button } from "../../ui/controls.js";
import { t } from "../../ui/language.js";

/** @import {NewRoom, RoomView} from "../../net/protocol.js" */

const KEY = "Backspace";

addEventListener("keydown", (event) => {
  const isTaken = keySets()[0].includes(KEY) || document.querySelector("dialog[open], input:focus");
  if (event.code !== KEY || event.repeat || isTaken) return;
  /** @type {HTMLElement | null} */ (document.querySelector(`[aria-keyshortcuts=${KEY}]`))?.click();
});

/** @param {RoomView} room @returns {NewRoom} */
function wishFor({ mode, game }) {
  const run = game?.run;
  // Its runner may have erased the ghost.
  const again = mode === "challenge" && !run?.ghost_game ? "sprint" : mode;
  return {
    mode: again,
    rules: again === "sprint" && game ? forARun(game.rules) : undefined,
    day: mode === "daily" ? run?.day : null,
    drill: mode === "drill" ? run?.drill : null,
    game: run?.ghost_game,
  };
}

/** @param {RoomView} room */
export function playAgainButton(room) {
  const again = playButton(wishFor(room), t("run.again"), "primary");
  again.setAttribute("aria-keyshortcuts", KEY);
  return again;
}

/** A ranked try has none. @param {RoomView} room */
export function restartButton(room) {
  const onclick = attempt(async () => {
    await startRoom({ ...wishFor(room), replace: true });
    rememberRoom({ code: room.code, table: false }, false);
  });
  const attrs = { look: "round", "data-action": "restart", "aria-keyshortcuts": KEY, onclick };
  return !room.game?.run?.ranked && button("replay", t("run.restart"), attrs);
}
