import { mayPause, phaseOf, playsAlone } from "../../room/state.js";

/** @import {State} from "../../room/state.js" */

/** The menu alone is a moment's business, which may wait until there is a card to lose. @param {State} state */
function needsPause(state) {
  if (document.querySelector("dialog:not(.room-menu)")) return true;
  return ["countdown", "race"].includes(phaseOf(state));
}

/**
 * Bots win no cards behind a dialog: the game pauses while one is open, unless another person is playing.
 * Returns a function that stops this, and lifts such a pause. Call it before the visit is closed.
 * @param {import("../../room/visit.js").Visit} visit
 */
export function pauseWhileReading({ state, send, watch }) {
  /** The round in which a pause was refused or lifted by the host, and so is not asked for again. */
  let refusedIn = -1;

  function look() {
    const { room, outbox } = state;
    if (!state.mode || outbox.inputs.some(({ type }) => type === "pause" || type === "resume")) return;
    const covered = document.querySelector("dialog");
    if (state.reading && !(covered && room.paused)) {
      state.reading = false;
      if (room.paused) send({ type: "resume" });
      else if (covered) refusedIn = room.game?.round ?? -1;
    } else if (covered && !room.paused && room.game?.round !== refusedIn) {
      if (!mayPause(state) || !playsAlone(state) || !needsPause(state)) return;
      state.reading = true;
      send({ type: "pause" });
    }
  }

  const dialogs = new MutationObserver(look);
  dialogs.observe(document.body, { childList: true });
  const stopWatching = watch((change) => change === "all" && look());
  return () => {
    dialogs.disconnect();
    stopWatching();
    if (state.reading) send({ type: "resume" });
  };
}
