/** One page's visit to a room: messages come in and change the state, and inputs go out. */

import { isPocket } from "../browser/edition.js";
import { followRelease } from "../browser/release.js";
import { openConnection } from "../net/connection.js";
import { isNumbered } from "../net/outbox.js";
import { createClock } from "./clock.js";
import { keepToken, tokenFor } from "./enter.js";
import { createRaceInputs } from "./race-inputs.js";
import { emptyState } from "./state.js";

/** @import {Draft} from "../net/outbox.js" */
/** @import {Notice, Refused, Signal} from "../net/protocol.js" */
/** @typedef {ReturnType<typeof visitRoom>} Visit */
/** @typedef {"cards" | "all"} Change "cards" when only cards moved, which is most of a race. */

const EMOTE_SHOWN_MS = 2500;

/** @param {import("./enter.js").Place} place @param {(refusal: Refused) => void} onRefused */
export function visitRoom(place, onRefused) {
  const state = emptyState(place.table);
  const { outbox } = state;
  /** @type {Set<(change: Change) => void>} */
  const watchers = new Set();
  const clock = createClock(state, signal, changed);
  /** @type {Map<number, number>} */
  const emoteTimers = new Map();
  let token = tokenFor(place);

  /** @param {Change} change */
  function changed(change = "all") {
    for (const watcher of watchers) watcher(change);
  }

  /** @type {{[N in Notice as N["type"]]?: (notice: N) => void}} */
  const handlers = {
    welcome(welcome) {
      token = welcome.token;
      keepToken(place, welcome.token);
      if (followRelease(welcome.release)) return connection.close();
      Object.assign(state, { device: welcome.device, online: true, trouble: null });
      clock.forgetRoomTime();
      if (document.hidden) tellSight();
      outbox.resume(welcome.ack).forEach(connection.send);
    },
    room(room) {
      state.room = room;
      outbox.acknowledge(room.acks[state.device] ?? 0);
      changed();
    },
    rows({ round, layouts, slaps, acks }) {
      const game = state.room?.game;
      if (!game || game.round !== round) return;
      const slapped = game.sides.some((side, index) => side.slap_ms !== slaps[index]);
      game.sides = game.sides.map((side, index) => ({
        ...side,
        layout: layouts[index],
        slap_ms: slaps[index],
      }));
      outbox.acknowledge(acks[state.device] ?? 0);
      changed(slapped ? "all" : "cards");
    },
    finished({ round, finished, racing }) {
      if (!state.room?.crowd || state.room.game?.round !== round) return;
      Object.assign(state.room.crowd, { finished, racing });
      changed();
    },
    countdown: clock.countDown,
    time: clock.hearTime,
    reveal: clock.reveal,
    closes: clock.closes,
    emote({ seat, emote }) {
      state.emotes.set(seat, emote);
      clearTimeout(emoteTimers.get(seat));
      emoteTimers.set(
        seat,
        setTimeout(() => state.emotes.delete(seat) && changed(), EMOTE_SHOWN_MS),
      );
      changed();
    },
    refused(refusal) {
      if (refusal.reason === "gap") return outbox.inputs.filter(isNumbered).forEach(connection.send);
      outbox.refuse(refusal.n);
      // The player was not slow: the round was cut short, and the screen says so.
      const wasVoided = refusal.reason === "too_late" && state.room?.game?.void;
      if (!wasVoided) onRefused(refusal);
      changed();
    },
    storage({ trouble }) {
      state.trouble = trouble && `storage_${trouble}`;
      changed();
    },
    bye({ reason }) {
      Object.assign(state, { bye: reason, online: false });
      changed();
    },
  };

  const connection = openConnection(place.code, {
    hello: () => ({ type: "hello", token, table: place.table, next: outbox.oldest }),
    onMessage: (notice) => handlers[notice.type]?.(/** @type {never} */ (notice)),
    onLost(reason) {
      Object.assign(state, { online: false, trouble: reason ?? state.trouble });
      changed();
    },
  });

  /** Unlike an input, it is not kept: the room asks again after a reconnect. @param {Signal} message */
  function signal(message) {
    if (state.online) connection.send(message);
  }

  /** A game that runs on this device alone waits while its tab is in the background. */
  function tellSight() {
    if (isPocket) signal({ type: "sight", hidden: document.hidden });
  }
  document.addEventListener("visibilitychange", tellSight);

  /** Send an input, now or as soon as we are connected. @param {Draft} input */
  function send(input) {
    const twin = outbox.twinOf(input);
    if (twin) return twin;
    const numbered = outbox.add(input);
    const transmit = input.type === "move" ? connection.sendSoon : connection.send;
    if (state.online && isNumbered(numbered)) transmit(numbered);
    // Redrawing for anything else would flick a menu back to its old choice until the server answers.
    if (input.type === "move") changed("cards");
    else if (input.type === "slap") changed();
    return numbered;
  }

  return {
    state,
    send,
    race: createRaceInputs(state, send),
    /** Call `watcher` after every change, until the returned function is called. @param {(change: Change) => void} watcher */
    watch(watcher) {
      watchers.add(watcher);
      return () => void watchers.delete(watcher);
    },
    redraw: () => changed(),
    close() {
      watchers.clear();
      document.removeEventListener("visibilitychange", tellSight);
      connection.close();
    },
  };
}
