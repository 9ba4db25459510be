/** The ways into a room. Each leaves a token, and the inputs that the room's page sends first. */

import { avatar, checkName, nameOf } from "../browser/identity.js";
import { language } from "../browser/language.js";
import { prefs } from "../browser/prefs.js";
import { allProfiles, changeProfile, currentProfile, playerKey, useProfile } from "../browser/profiles.js";
import { navigate } from "../browser/routes.js";
import { presetOf, rememberedRules } from "../house-rules/table.js";
import { BOT_LEVELS, FIRST_GAME, MAX_USUAL_MS, MIN_USUAL_MS } from "../net/constants.js";
import { request } from "../net/host.js";
import { detailsOf } from "../net/profiles.js";
import { t } from "../ui/language.js";

/** @import {Profile} from "../browser/prefs.js" */
/** @import {Draft} from "../net/outbox.js" */
/** @import {BotLevel} from "../net/protocol.js" */

const ROOMS_REMEMBERED = 40;
const WAYS_BACK = 5;

/** @typedef {{code: string, table: boolean}} Place A table screen is a device of its own, even beside a seat's tab. */

/** @param {Place} place */
export function pathOf({ code, table }) {
  return `r/${encodeURIComponent(code)}${table ? "/table" : ""}`;
}

/** @param {Place} place */
export function tokenFor(place) {
  return prefs.get("tokens").find(([path]) => path === pathOf(place))?.[1] ?? null;
}

/** @param {Place} place @param {string} token */
export function keepToken(place, token) {
  const others = prefs.get("tokens").filter(([path]) => path !== pathOf(place));
  prefs.set("tokens", [...others.slice(1 - ROOMS_REMEMBERED), [pathOf(place), token]]);
}

/** The inverse of `pathOf`. @param {string} path @returns {Place} */
export function placeOf(path) {
  const [, code, table] = path.split("/");
  return { code, table: Boolean(table) };
}

/** Note whether the home page should offer the way back here. @param {Place} place @param {boolean} ours */
export function rememberRoom(place, ours) {
  const [path, paths] = [pathOf(place), prefs.get("rooms")];
  const others = paths.filter((other) => other !== path).slice(1 - WAYS_BACK);
  // A seat matters more than the table screen that was opened beside it.
  const besideSeat = place.table && others.includes(pathOf({ ...place, table: false }));
  const wanted = ours && !besideSeat ? [...others, path] : others;
  if (`${wanted}` !== `${paths}`) prefs.set("rooms", wanted);
}

/** Note whether this room has yet to hear that we left. @param {Place} place @param {boolean} owed */
export function oweLeave(place, owed) {
  const [path, paths] = [pathOf(place), prefs.get("leaving")];
  if (owed === paths.includes(path)) return;
  prefs.set("leaving", owed ? [...paths, path] : paths.filter((other) => other !== path));
}

/** @type {BotLevel[]} */
const LEVELS = ["matched", ...BOT_LEVELS];

/** The level that this player last chose. */
export const botLevel = () => LEVELS.find((level) => level === prefs.get("botLevel")) ?? LEVELS[0];

/** @returns {[BotLevel, string][]} */
export const levelChoices = () => LEVELS.map((level) => [level, t(`bot.${level}`)]);

/** @typedef {{room: import("../net/protocol.js").RoomView, device: number}} Arrival */

/** @type {{first: Draft[], next?: (arrival: Arrival) => Draft[], startsGame?: boolean}} */
let opening = { first: [] };

/**
 * Send the inputs that the way in has left. The `next` go only once the room has accepted the `first`.
 * @param {{state: Arrival & {outbox: {inputs: Draft[]}}, send: (input: Draft) => Draft}} visit
 * @param {Place} place
 */
export function playOpening({ state, send }, place) {
  let { first, next, startsGame } = opening;
  opening = { first: [] };
  next ??= first.length ? undefined : (arrival) => settleOwner(arrival, pathOf(place));
  const sent = first.map(send);
  const unanswered = () => state.outbox.inputs.some((input) => sent.includes(input));
  return {
    startsGame,
    /** @param {number | null} n */
    refused(n) {
      if (sent.some((input) => input.n === n)) next = undefined;
    },
    /** Call after each change. It says whether the opening is still under way. */
    advance() {
      if (next && state.room && !unanswered()) {
        const inputs = next(state);
        next = undefined;
        sent.push(...inputs.map(send));
      }
      return unanswered();
    },
  };
}

/** What a room is told of a player: by default, the one in use. @param {Profile} [profile] */
export function playerIn(profile) {
  profile ??= { ...currentProfile(), avatar: avatar(), historyKey: playerKey() };
  const details = detailsOf(profile);
  const usualMs = Math.round(profile.usualMs);
  return {
    name: nameOf(profile),
    avatar: details.avatar ?? 0,
    player: profile.historyKey,
    pace: details.pace,
    lessons: details.lessons,
    language: /** @type {import("../net/protocol.js").Language} */ (language()),
    usual_ms: MIN_USUAL_MS <= usualMs && usualMs <= MAX_USUAL_MS ? usualMs : null,
  };
}

/** @param {Profile} [profile] @returns {Draft} */
export const sitDown = (profile) => ({ type: "sit", ...playerIn(profile) });

/** The rules are the device's, so they stand in its way only for the player who chose them. */
function wantsFirstGame() {
  const learned = prefs.get("learned");
  const hasOwnRules = learned.includes("house_rules") && presetOf(rememberedRules()) !== "printed";
  return botLevel() === "matched" && !learned.includes("first_game") && !hasOwnRules;
}

/** A party follows a little kid's pace by itself, and must not take that for its host's choice. @param {Profile} profile */
export const hasChosenRelaxed = ({ relaxed, pace }) => relaxed && pace !== "little_kid";

/** A game against bots, at once. A player's first is short and easy, and has help. */
export function playBots(isFirst = wantsFirstGame()) {
  /** @type {Draft} */
  const bot = { type: "add_bot", level: isFirst ? "matched" : botLevel() };
  const bots = bot.level === "matched" ? [bot] : [bot, bot];
  const chosen = rememberedRules();
  const everyone_finishes = chosen.everyone_finishes || (bots.length === 1 && playerIn().pace !== "grown_up");
  const rules = isFirst ? FIRST_GAME : { ...chosen, everyone_finishes };
  return startRoom({ rules, easier: isFirst, inputs: [...bots, { type: "start" }] });
}

/**
 * Create a room and go to it: as its table screen, or else in its first seats. A party takes the rules last chosen.
 * @param {import("../net/protocol.js").NewRoom & {table?: boolean, inputs?: Draft[], players?: Profile[], replace?: boolean}} [wish]
 */
export async function startRoom({ table = false, inputs = [], players, replace = false, ...wish } = {}) {
  if (!table) checkName();
  const isAlone = wish.mode && wish.mode !== "crowd";
  const { code, token } = await request("POST api/rooms", {
    relaxed: isAlone ? prefs.get("relaxed") : hasChosenRelaxed(currentProfile()),
    rules: isAlone ? undefined : rememberedRules(),
    ...wish,
  });
  keepToken({ code, table }, token);
  if (isAlone) rememberRoom({ code, table }, true);
  const startsGame = inputs.some((input) => input.type === "start");
  /** Whoever starts a game at once turns its first card, and waits for no bot. @param {Arrival} arrival @returns {Draft[]} */
  const next = ({ room }) => {
    if (!startsGame) return inputs;
    const seat = room.seats[0].id;
    /** @type {Draft[]} */
    const ease = wish.easier ? [{ type: "go_easy", seat }] : [];
    return [{ type: "ate_spicy", seat }, ...ease, ...inputs];
  };
  const seats = players?.map(sitDown) ?? [sitDown()];
  // A solo run's page sits down by itself, if the run has not begun.
  opening = { first: table || isAlone ? [] : seats, next, startsGame };
  navigate(pathOf({ code, table }), { replace });
}

/** On a device that has been here before, the seat is for whoever has just pressed Join. @param {Arrival} arrival @returns {Draft[]} */
function sitAgain({ room, device }) {
  const [seat, ...beside] = room.seats.filter((each) => each.device === device);
  if (!seat) return room.mode === "party" || room.crowd ? [sitDown()] : [];
  const mayRename = room.mode === "party" && (!room.game || room.phase === "over") && !beside.length;
  return mayRename ? [{ type: "rename", seat: seat.id, ...playerIn() }] : [];
}

/**
 * Another of this device's players may have the place here. It passes on if it can, and else they are put to use.
 * @param {Arrival} arrival @param {string} path @returns {Draft[]}
 */
function settleOwner(arrival, path) {
  const owner = allProfiles().find(({ rooms }) => rooms.includes(path));
  if (!owner || owner.historyKey === prefs.get("historyKey")) return [];
  const inputs = sitAgain(arrival).filter(({ type }) => type === "rename");
  if (inputs.length)
    changeProfile(owner.historyKey, { rooms: owner.rooms.filter((other) => other !== path) });
  else useProfile(owner.historyKey);
  return inputs;
}

/** @param {string} code In its proper spelling. */
export function joinRoom(code) {
  checkName();
  const place = { code, table: false };
  opening = tokenFor(place) ? { first: [], next: sitAgain } : { first: [sitDown()] };
  navigate(pathOf(place));
}
