/** A room's page: it visits the room, and draws the screen for the phase. */

import { h, loadCss, render } from "../dom.js";
import { explain, t } from "../language.js";
import { prefs } from "../prefs.js";
import { takeOpening } from "../room/start.js";
import { phaseOf } from "../room/state.js";
import { visitRoom } from "../room/visit.js";
import { play } from "../sound.js";
import { toast } from "../toast.js";
import { createCues } from "./game/cues.js";
import { gameScreen } from "./game/game.js";
import { createMats } from "./game/mats.js";
import { podiumScreen } from "./game/podium.js";
import { lobbyScreen } from "./lobby/lobby.js";
import { showNotice } from "./notice.js";

/** @import {State} from "../room/state.js" */

export async function loadRoom() {
  await Promise.all(["room", "lobby", "board", "mat", "pad", "stage", "result", "podium"].map(loadCss));
  return showRoom;
}

/** @param {HTMLElement} root @param {import("../routes.js").Route} route */
function showRoom(root, route) {
  const place = { code: route.id.replace(/%20|-/g, "").toUpperCase(), table: route.page === "table" };
  const visit = visitRoom(place, (refusal) => {
    play("refuse");
    toast(explain(refusal));
  });
  const { state } = visit;
  const mats = createMats(visit);
  const cue = createCues(state);
  const stopWatchingPrefs = prefs.watch(visit.redraw);
  const letSleep = stayAwake();
  const opening = takeOpening().map(visit.send);

  function screen() {
    if (!state.room.game) return lobbyScreen(visit);
    return state.room.phase === "over" ? podiumScreen(visit, mats) : gameScreen(visit, mats);
  }

  /** @param {import("../room/visit.js").Change} change */
  function draw(change) {
    if (state.bye) {
      close();
      return showNotice(root, state.bye);
    }
    // Until our first inputs have been answered, the room is not the one that the player asked for.
    if (!state.room || state.outbox.inputs.some((input) => opening.includes(input))) {
      return render(root, waiting());
    }
    if (change === "all") {
      mats.deal();
      render(root, screen(), troubleBanner(state));
      document.body.dataset.phase = phaseOf(state);
      // The control that had the focus may have left with its screen.
      if (document.activeElement === document.body) root.focus({ preventScroll: true });
    }
    mats.show();
    if (change === "all") cue();
  }

  function close() {
    visit.close();
    mats.clear();
    stopWatchingPrefs();
    letSleep();
    document.documentElement.removeAttribute("data-table");
  }

  document.title = `${place.code} · Tornaloco`;
  document.documentElement.toggleAttribute("data-table", place.table);
  visit.watch(draw);
  draw("all");
  return close;
}

function waiting() {
  return h(
    "div",
    { class: "notice waiting" },
    h("span", { class: "spinner" }),
    h("h1", null, t("room.connecting")),
  );
}

/** @param {State} state */
function troubleBanner({ online, trouble }) {
  const text = online ? trouble && t(`reason.storage_${trouble}`) : t("room.reconnecting");
  return h(
    "div",
    { class: "trouble", role: "status" },
    text && h("p", null, h("span", { class: "spinner" }), text),
  );
}

/** Keep the screen on, where the browser allows it, until the returned function is called. */
function stayAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  // The browser lets go of the lock whenever the page is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}
