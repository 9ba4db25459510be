/** A room's page: it visits the room, and draws the screen for the phase. */

import { insist } from "../browser/download.js";
import { isPocket } from "../browser/edition.js";
import { prefs } from "../browser/prefs.js";
import { takeBack } from "../browser/routes.js";
import { party } from "../features/game/party.js";
import { pauseWhileReading } from "../features/game/reading.js";
import { oweLeave, playOpening, rememberRoom, sitDown } from "../room/enter.js";
import { shareLearning } from "../room/learning.js";
import { mySeats, phaseOf } from "../room/state.js";
import { visitRoom } from "../room/visit.js";
import { callWhenGameBegins, stayAwake } from "../room/waiting.js";
import { h, keepingFocus, render } from "../ui/dom.js";
import { explain } from "../ui/language.js";
import { expectShift } from "../ui/presses.js";
import { playSound } from "../ui/sound.js";
import { toast } from "../ui/toast.js";
import { connecting, troubleNote } from "./connecting.js";
import { showDeadEnd } from "./dead-end.js";
import "../room/room.css";

/** @import {State} from "../room/state.js" */

const CARD_SETTLES_MS = 1500;

export const loadGame = () => import("./game.js");

const PARTY = {
  loadMode: async () => party,
  loadEnding: async () => (await loadGame()).loadPodium(),
};

const SOLO_RUN = {
  loadMode: async () => (await loadGame()).loadSoloRun(),
  loadEnding: async () => (await loadGame()).loadSummary(),
};

const TRAIL = {
  loadMode: async () => (await (await loadGame()).loadTrail()).trailMode(party),
  loadEnding: async () => (await (await loadGame()).loadTrail()).stageEnding,
};

const CROWD = {
  loadMode: async () => (await loadGame()).loadCrowd(),
  loadEnding: async () => (await loadGame()).loadCrowdEnding(),
};

/** What each kind of room is played with. */
const MODES = {
  party: PARTY,
  crowd: CROWD,
  trail: TRAIL,
  sprint: SOLO_RUN,
  drill: SOLO_RUN,
  daily: SOLO_RUN,
  challenge: SOLO_RUN,
};

/** @param {State} state */
const hasPlace = (state) => state.table || mySeats(state).length > 0;

/** @param {HTMLElement} root @param {import("../browser/routes.js").Route} route */
export function showRoom(root, route) {
  const place = { code: route.id.replace(/%20|-/g, "").toUpperCase(), table: route.page === "table" };
  // Whoever comes back before their leave has arrived wants the seat after all.
  oweLeave(place, false);
  const visit = visitRoom(place, (refusal) => {
    opening.refused(refusal.n);
    playSound("refuse");
    toast(explain(refusal));
  });
  const { state } = visit;
  const stopWatchingPrefs = prefs.watch(visit.redraw);
  const stopPausing = pauseWhileReading(visit);
  const stopSharing = shareLearning(visit);
  const leaving = new AbortController();
  const opening = playOpening(visit, place);
  const wayOut = guardWayOut(visit, place);
  const banner = h("div", { class: "trouble", role: "status" });
  let seats = "";
  let satDown = false;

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
      insist(load, () => !leaving.signal.aborted).then((loaded) => {
        part = loaded;
        visit.redraw();
      });
      return part;
    };
  }

  const lobby = later(() => import("../features/lobby/lobby.js"));
  const gamePart = later(loadGame);
  /** @type {ReturnType<typeof import("./game.js").setUpGame> | undefined} */
  let play;
  /** A party may become a crowd, and a crowd a party. */
  const modes = new Map(
    Object.entries(MODES).map(([name, its]) => [
      name,
      { mode: later(its.loadMode), ending: later(its.loadEnding) },
    ]),
  );
  const mode = () => modes.get(state.room.mode)?.mode();
  const ending = () => modes.get(state.room.mode)?.ending();

  const news = later(async () => (await import("../room/news.js")).followNews(visit, leaving.signal));
  let wantsNews = false;
  const music = later(async () => (await import("../room/music.js")).followMusic(visit, leaving.signal));

  /** What builds the phase's screen, if that has come. */
  function screen() {
    const { game, phase } = state.room;
    if (game || hasPlace(state)) play ??= gamePart()?.setUpGame(visit);
    if (!game) return lobby()?.lobbyScreen;
    if (!play) return undefined;
    if (game.result) ending();
    return phase === "over" ? ending() : play.gameScreen;
  }

  /** @param {import("../room/visit.js").Change} change */
  function draw(change) {
    if (state.bye) {
      close();
      return showDeadEnd(root, state.bye);
    }
    const known = state.room && mode();
    // A solo run has no lobby: it starts when its player sits, after a reload too.
    const opens = opening.advance();
    const unstarted = known && !known.company && !state.room.game;
    if (unstarted && !satDown) satDown = Boolean(visit.send(sitDown()));
    // Until our first inputs have been answered, the room is not the one that the player asked for.
    if (opens || !known || unstarted) return render(root, connecting(state.trouble));
    state.mode = known;
    const build = screen();
    // The last screen stays whole, its rows too, until the next has come.
    if (!build) return banner.isConnected ? render(banner, troubleNote(state, true)) : undefined;
    if (change === "all") {
      play?.mats.deal();
      const seated = state.room.seats.map(({ id, team }) => `${id} ${team}`).join();
      if (seats && seats !== seated) expectShift();
      seats = seated;
      wantsNews ||= mayHaveNews(state);
      keepingFocus(root, () => {
        const built = build(visit, play?.mats.all() ?? []);
        built.append((wantsNews && news()?.()) || "");
        render(root, built, banner);
        render(banner, troubleNote(state));
      });
      document.body.dataset.phase = phaseOf(state);
      wayOut.update();
      if (known.company && hasPlace(state) && ["lobby", "over"].includes(state.room.phase)) music();
    }
    play?.mats.show();
    if (change !== "all") return;
    play?.cue();
    known.cue?.(state);
  }

  function close() {
    leaving.abort();
    stopPausing();
    visit.close();
    play?.mats.clear();
    stopWatchingPrefs();
    stopSharing();
    wayOut.close();
    document.documentElement.removeAttribute("data-table");
  }

  if (!isPocket) document.title = `${place.code} · Tornaloco`;
  document.documentElement.toggleAttribute("data-table", place.table);
  if (opening.startsGame) gamePart();
  else lobby();
  stayAwake(leaving.signal);
  callWhenGameBegins(visit, leaving.signal);
  visit.watch(draw);
  draw("all");
  return close;
}

/**
 * While this page has a place in the room, Back is the same as Leave, and home offers the way back.
 * @param {import("../room/visit.js").Visit} visit
 * @param {import("../room/enter.js").Place} place
 */
function guardWayOut(visit, place) {
  const { state } = visit;
  /** @type {(() => void) | null} */
  let releaseBack = null;
  /** @type {boolean | undefined} */
  let held;
  let fetched = false;
  const leave = () =>
    import("../room/parting.js").then(
      (parting) => parting.leaveRoom(visit),
      () => toast(explain({ reason: "offline" })),
    );

  return {
    update() {
      // Leaving must work with no network, but the first card comes first.
      if (!fetched && hasPlace(state) && (!state.room.game || state.reveal || state.room.game.number > 1)) {
        fetched = true;
        setTimeout(() => insist(() => import("../room/menu.js")), state.reveal ? CARD_SETTLES_MS : 0);
      }
      const finished = !state.mode.company && state.room.phase === "over";
      const holds = hasPlace(state) && !finished;
      if (holds === held) return;
      held = holds;
      rememberRoom(place, holds);
      releaseBack?.();
      releaseBack = holds ? takeBack(leave, { last: true }) : null;
    },
    close: () => releaseBack?.(),
  };
}

/** The first card of a game against bots has none, and is spared the download. @param {State} state */
function mayHaveNews({ mode, room: { game, devices, knocking, seats } }) {
  const untouched = game?.number === 1 && devices.length === 1 && !knocking;
  return mode.company && (!untouched || seats.some((seat) => seat.came_back));
}
