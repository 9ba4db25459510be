/** A room's page: it visits the room, and draws the screen for the phase. */

import { prefs } from "../browser/prefs.js";
import { createCues } from "../features/game/cues.js";
import { gameScreen } from "../features/game/game.js";
import { createMats } from "../features/game/mats.js";
import { pauseWhileReading } from "../features/game/reading.js";
import { takeOpening } from "../room/enter.js";
import { phaseOf } from "../room/state.js";
import { visitRoom } from "../room/visit.js";
import { h, loadCss, render } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { playSound } from "../ui/sound.js";
import { toast } from "../ui/toast.js";
import { showDeadEnd } from "./dead-end.js";

/** @import {State} from "../room/state.js" */

/** @import {Visit} from "../room/visit.js" */
/** @typedef {(visit: Visit, mats: import("../features/game/mats.js").Mats) => HTMLElement} Screen */

/** A first game against bots starts without these, and so they are fetched when they come near. */
const LATER = {
  lobby: async () => (await import("../features/lobby/lobby.js")).lobbyScreen,
  podium: async () => (await import("../features/game/podium.js")).podiumScreen,
};

/** @type {{game: Screen, lobby?: Screen, podium?: Screen}} */
const screens = { game: gameScreen };

export async function loadRoom() {
  await loadCss("app/room.css");
  return showRoom;
}

/** @param {HTMLElement} root @param {import("../browser/routes.js").Route} route */
function showRoom(root, route) {
  const place = { code: route.id.replace(/%20|-/g, "").toUpperCase(), table: route.page === "table" };
  const visit = visitRoom(place, (refusal) => {
    playSound("refuse");
    toast(explain(refusal));
  });
  const { state } = visit;
  const mats = createMats(visit);
  const cue = createCues(state);
  const stopWatchingPrefs = prefs.watch(visit.redraw);
  const stopPausing = pauseWhileReading(visit);
  const letSleep = stayAwake();
  const opening = takeOpening().map(visit.send);

  /** @param {keyof typeof LATER} name */
  async function fetchScreen(name) {
    if (screens[name]) return;
    try {
      screens[name] = await LATER[name]();
    } catch {
      // The browser remembers a failed import, so only a reload can help.
      state.bye ??= "offline";
    }
    visit.redraw();
  }

  /** @param {import("../room/visit.js").Change} change */
  function draw(change) {
    if (state.bye) {
      close();
      return showDeadEnd(root, state.bye);
    }
    // Until our first inputs have been answered, the room is not the one that the player asked for.
    if (!state.room || state.outbox.inputs.some((input) => opening.includes(input))) {
      return render(root, waiting(state));
    }
    const { game, phase } = state.room;
    const screen = screens[game ? (phase === "over" ? "podium" : "game") : "lobby"];
    if (!game) fetchScreen("lobby");
    else if (game.result) fetchScreen("podium");
    if (change === "all") mats.deal();
    if (!screen) return;
    if (change === "all") {
      render(root, screen(visit, mats), troubleBanner(state));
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
    stopPausing();
    letSleep();
    document.documentElement.removeAttribute("data-table");
  }

  document.title = `${place.code} · Tornaloco`;
  document.documentElement.toggleAttribute("data-table", place.table);
  if (!opening.some((input) => input.type === "start")) fetchScreen("lobby");
  visit.watch(draw);
  draw("all");
  return close;
}

/** @param {State} state */
function waiting({ trouble }) {
  return h(
    "div",
    { class: "notice waiting" },
    h("span", { class: "spinner" }),
    h("h1", null, t("room.connecting")),
    trouble && h("p", null, explain({ reason: trouble })),
  );
}

/** @param {State} state */
function troubleBanner({ online, trouble }) {
  const text = [trouble && explain({ reason: trouble }), !online && t("room.reconnecting")]
    .filter(Boolean)
    .join(" ");
  return h(
    "div",
    { class: "trouble", role: "status" },
    text !== "" && h("p", null, h("span", { class: "spinner" }), text),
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
