import { isHost, mayPause } from "../../room/state.js";

/**
 * A game with one device in it pauses while that device shows the rules or the keys: nobody is kept waiting.
 * Returns a function that stops this.
 * @param {import("../../room/visit.js").Visit} visit
 */
export function pauseWhileReading({ state, send, watch }) {
  let asked = false;

  function look() {
    const { room, outbox } = state;
    if (!state.mode || outbox.inputs.some((input) => input.type === "pause")) return;
    const reading = document.querySelector("dialog:is(.rules, .keymap)");
    const alone = room.devices.every(({ id, table }) => table || id === state.device);
    if (asked && !(reading && room.paused)) {
      asked = false;
      if (room.paused) send({ type: "resume" });
    } else if (reading && alone && isHost(state) && !room.paused && mayPause(state)) {
      asked = true;
      send({ type: "pause" });
    }
  }

  const dialogs = new MutationObserver(look);
  dialogs.observe(document.body, { childList: true });
  const stopWatching = watch((change) => change === "all" && look());
  return () => {
    dialogs.disconnect();
    stopWatching();
  };
}
