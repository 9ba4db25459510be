/** A room's page: it visits the room, and draws the screen for the phase. */

import { prefs } from "../browser/prefs.js";
import { createCues } from "../features/game/cues.js";
import { gameScreen } from "../features/game/game.js";
import { createMats } from "../features/game/mats.js";
import { party } from "../features/game/party.js";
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

/**
 * A module, once its style sheets are in too.
 * @template T
 * @param {Promise<T>} module
 * @param {string[]} sheets
 */
const dressed = async (module, ...sheets) => (await Promise.all([module, ...sheets.map(loadCss)]))[0];

const loadLobby = () =>
  dressed(import("../features/lobby/lobby.js"), "room/seat-line.css", "features/lobby/lobby.css");

const PARTY = {
  loadMode: async () => party,
  loadEnding: async () =>
    (await dressed(import("../features/game/podium.js"), "features/game/podium.css")).podiumScreen,
};

const SOLO_RUN = {
  loadMode: async () =>
    (await dressed(import("../features/solo/run.js"), "ui/panels.css", "features/solo/run.css")).soloRun,
  loadEnding: async () => (await import("../features/solo/summary.js")).summaryScreen,
};

/** What each kind of room is played with. */
const MODES = { party: PARTY, sprint: SOLO_RUN, drill: SOLO_RUN, daily: SOLO_RUN, challenge: SOLO_RUN };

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

  /**
   * A first game against bots starts without most screens, so each part is fetched when it comes near.
   * The function returned asks for the part, and gives it once it has come.
   * @template T
   * @param {() => Promise<T>} load
   */
  function later(load) {
    /** @type {T | undefined} */
    let part;
    let asked = false;
    return () => {
      if (asked) return part;
      asked = true;
      load()
        .then((loaded) => (part = loaded))
        // The browser remembers a failed import, so only a reload can help.
        .catch(() => (state.bye ??= "offline"))
        .then(visit.redraw);
      return part;
    };
  }

  const lobby = later(loadLobby);
  const mode = later(() => MODES[state.room.mode].loadMode());
  const ending = later(() => MODES[state.room.mode].loadEnding());

  /** What builds the phase's screen, if that has come. */
  function screen() {
    const { game, phase } = state.room;
    if (!game) return lobby()?.lobbyScreen;
    if (game.result) ending();
    return phase === "over" ? ending() : gameScreen;
  }

  /** @param {import("../room/visit.js").Change} change */
  function draw(change) {
    if (state.bye) {
      close();
      return showDeadEnd(root, state.bye);
    }
    const known = state.room && mode();
    // Until our first inputs have been answered, the room is not the one that the player asked for.
    if (!known || state.outbox.inputs.some((input) => opening.includes(input))) {
      return render(root, waiting(state));
    }
    state.mode = known;
    const build = screen();
    // The last screen stays whole, its rows too, until the next has come.
    if (!build) return;
    if (change === "all") {
      mats.deal();
      render(root, build(visit, mats.all()), troubleBanner(state));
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
  if (!opening.some((input) => input.type === "start")) lobby();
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
