/** The page's one state while it is in a room, and the questions that screens ask of it. */

import { prefs } from "../browser/prefs.js";
import { applyMove } from "../cards/moves.js";
import { Outbox } from "../net/outbox.js";

/** @import {Draft} from "../net/outbox.js" */
/** @import {ByeReason, EmoteName, GameView, Phase, RequestReason, ResultView, Reveal, RoomView, SideView} from "../net/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** @typedef {Extract<Draft, {ms: number}>} Timed A move or a slap. */

/**
 * What differs between a party, a crowd, a solo run and the trail. A room's screens are given one mode, and never ask which.
 * @typedef {object} Mode
 * @property {boolean} company Others may sit here, so there are emotes and a lobby to go back to.
 * @property {boolean} forCards What counts is cards won, not time.
 * @property {Phase[]} pausable
 * @property {(state: State, visit: any) => Child} tools Shown in the top bar.
 * @property {(state: State) => Child} strip Shown above the board.
 * @property {(state: State, result: ResultView) => string} headline Of a round's result.
 * @property {() => string} interruptionInWords What becomes of a card whose round was cut short.
 * @property {(state: State) => string} scoresInWords Spoken after a round.
 * @property {(state: State) => string} outcomeInWords Spoken after the game.
 * @property {(visit: any, invitation: () => HTMLElement) => Record<"near" | "far" | "actions", Child>} [lobby] In place of a party's, as are the next two.
 * @property {(visit: any) => Child} [menu]
 * @property {(state: State, result: ResultView) => HTMLElement} [result]
 * @property {(state: State) => Child} [beside] Shown where the rivals would be.
 * @property {(state: State) => void} [cue] Called after each redraw.
 */

/**
 * @typedef {object} State
 * @property {boolean} table This page is a table screen.
 * @property {boolean} online
 * @property {boolean} reading This page has paused the game for as long as a dialog covers it.
 * @property {ByeReason | null} bye Why the server sent us away for good.
 * @property {ByeReason | RequestReason | null} trouble The reason why the server cannot go on for now.
 * @property {number} device
 * @property {RoomView} room
 * @property {Mode} mode
 * @property {Outbox} outbox
 * @property {Timed[]} queued Inputs that wait for the Hand.
 * @property {{round: number, endsAt: number, lengthMs: number} | null} countdown On `performance.now()`.
 * @property {{round: number, zeroAt: number} | null} clock When the race clock read 0.
 * @property {Reveal | null} reveal
 * @property {number | null} seemedFirst The side whose hand this page saw land first, in the latest round.
 * @property {Map<number, EmoteName>} emotes By seat.
 */

/** @param {boolean} table @returns {State} */
export function emptyState(table) {
  return {
    table,
    online: false,
    reading: false,
    bye: null,
    trouble: null,
    device: -1,
    // Null until the first `room`. Only the room's page looks at a state that early.
    room: /** @type {never} */ (null),
    mode: /** @type {never} */ (null),
    outbox: new Outbox(),
    queued: [],
    countdown: null,
    clock: null,
    reveal: null,
    seemedFirst: null,
    emotes: new Map(),
  };
}

/** The game, for screens that are only drawn during one. @param {State} state */
export const gameOf = (state) => /** @type {GameView} */ (state.room.game);

/** The room's options, with the changes that we have asked for. @param {State} state @returns {RoomView["options"]} */
export const optionsOf = ({ room, outbox }) =>
  Object.assign({}, room.options, ...outbox.inputs.filter((input) => input.type === "configure"));

/** Those of the game under way, or else of the next. @param {State} state @returns {GameView["rules"]} */
export function rulesOf(state) {
  const { game, phase, crowd } = state.room;
  if (game && phase !== "over") return game.rules;
  return crowd ? { ...optionsOf(state).rules, scoring: "points" } : optionsOf(state).rules;
}

/** Whether this page keeps the game going. @param {State} state */
export const leads = (state) => state.room.host === state.device;

/** In a crowd, whoever stands in only leads. @param {State} state */
export const isHost = (state) => leads(state) && !(state.room.crowd && state.room.owner !== state.device);

/** What others open to come in. @param {RoomView} room */
export const invitationPath = ({ club, code }) => (club ? `k/${club.link}` : `r/${code}`);

/** @param {State} state */
export const mySeats = (state) => state.room.seats.filter((seat) => seat.device === state.device);

/** @param {State} state */
export const mayPause = ({ mode, room }) => mode.pausable.includes(room.phase);

/** Whether the host may end the game with a podium: a card has been played, and another is to come. @param {State} state */
export function mayFinish(state) {
  const { game, phase } = state.room;
  const played = game ? game.number - Number(phase !== "result") : 0;
  return state.mode.company && isHost(state) && phase !== "over" && played > 0 && played !== game?.cards;
}

/** Whether a pause would keep no other person waiting. @param {State} state */
export function playsAlone(state) {
  const { seats, game, crowd } = state.room;
  if (crowd) return false;
  const dealt = game?.sides.flatMap((side) => side.seats) ?? [];
  const people = seats.filter((seat) => !seat.bot && dealt.includes(seat.id));
  return people.length ? people.every((seat) => seat.device === state.device) : isHost(state);
}

/** @param {State} state */
export const decidesPauses = (state) => isHost(state) || playsAlone(state);

/** This device's seats in a side. @param {State} state @param {SideView} side */
export const mySeatsIn = (state, side) => mySeats(state).filter((seat) => side.seats.includes(seat.id));

/** @param {State} state */
export const mySides = (state) =>
  state.room.game?.sides.filter((side) => mySeatsIn(state, side).length) ?? [];

/** @param {State} state */
export const hasTable = (state) =>
  state.room.devices.some((device) => device.table && device.quality !== "offline");

/** Whether this page leaves the Tornado card to the table screen. @param {State} state */
export const readsTable = (state) => prefs.get("cardsOnly") && hasTable(state) && mySides(state).length === 1;

/**
 * `value` if it is about the round in play.
 * @template {{round: number}} T
 * @param {State} state @param {T | null} value
 */
export const current = (state, value) => (value?.round === state.room.game?.round ? value : null);

/** For a page, the race starts when its own clock does. @param {State} state @returns {Phase} */
export function phaseOf(state) {
  const { phase, game } = state.room;
  if (game?.lesson) return "countdown";
  if (phase !== "countdown" && phase !== "race") return phase;
  return current(state, state.clock) ? "race" : "countdown";
}

/** The race clock at a time on `performance.now()`. @param {State} state */
export const clockMs = (state, at = performance.now()) => Math.round(at - (state.clock?.zeroAt ?? at));

/** The moves or slaps among `inputs` that count for a side in this race. @param {State} state @param {SideView} side @param {Draft[]} inputs */
function racing(state, side, inputs) {
  if (phaseOf(state) !== "race") return [];
  const timed = inputs.filter((input) => "ms" in input);
  return timed.filter((input) => input.round === gameOf(state).round && side.seats.includes(input.seat));
}

/** The server's layout, plus our own moves that it has yet to acknowledge. @param {State} state @param {SideView} side */
export function layoutOf(state, side) {
  const moves = racing(state, side, state.outbox.inputs).filter((input) => input.type === "move");
  return moves.reduce((layout, input) => applyMove(layout, input.move), side.layout);
}

/** When a side slapped, as far as this page knows. @param {State} state @param {SideView} side @returns {number | null} */
export function slapMs(state, side) {
  const own = racing(state, side, [...state.outbox.inputs, ...state.queued]);
  return side.slap_ms ?? own.find((input) => input.type === "slap")?.ms ?? null;
}

/** Whether a side may move or slap at a given time. @param {State} state @param {SideView} side */
export function mayPlay(state, side, at = performance.now()) {
  return phaseOf(state) === "race" && clockMs(state, at) >= side.delay_ms && slapMs(state, side) === null;
}

/** Whether one of this device's seats in a side is to turn the card. @param {State} state @param {SideView} side */
export function mayTurn(state, side) {
  const mine = mySeatsIn(state, side).some((seat) => seat.id === gameOf(state).turner);
  return mine && phaseOf(state) === "turning" && !state.room.paused;
}

/** Whether players who share this device sit round it, as at a tablet. */
export function sitRound() {
  const seating = prefs.get("seating");
  return seating === "auto" ? matchMedia("(pointer: coarse)").matches : seating === "round";
}
