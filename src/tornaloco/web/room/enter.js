/** The ways into a room. Each leaves a token, and the inputs that the room's page sends first. */

import { avatar, nickname } from "../browser/identity.js";
import { prefs } from "../browser/prefs.js";
import { navigate } from "../browser/routes.js";
import { rememberedRules } from "../house-rules/table.js";
import { BOT_LEVELS } from "../net/constants.js";
import { playerKey, request } from "../net/host.js";

/** @import {Draft} from "../net/outbox.js" */

const ROOMS_REMEMBERED = 40;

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

/** The level that this player last chose. */
export const botLevel = () => BOT_LEVELS.find((level) => level === prefs.get("botLevel")) ?? BOT_LEVELS[0];

/** @type {Draft[]} */
let opening = [];

export function takeOpening() {
  return opening.splice(0);
}

/** The input that seats this browser's owner. @returns {Draft} */
export function sitDown() {
  return { type: "sit", name: nickname(), avatar: avatar(), player: playerKey() };
}

/**
 * Create a room and go to it: as its table screen, or else in its first seat. A party takes the rules last chosen.
 * @param {import("../net/protocol.js").NewRoom & {table?: boolean, inputs?: Draft[]}} [wish]
 */
export async function startRoom({ table = false, inputs = [], ...wish } = {}) {
  const { code, token } = await request("POST api/rooms", {
    relaxed: prefs.get("relaxed"),
    rules: wish.mode ? undefined : rememberedRules(),
    ...wish,
  });
  keepToken({ code, table }, token);
  opening = table ? inputs : [sitDown(), ...inputs];
  navigate(pathOf({ code, table }));
}

/** @param {string} typed A room's code, in any case and with any spaces. */
export async function joinRoom(typed) {
  const { code } = await request("GET api/rooms/{code}", typed);
  const place = { code, table: false };
  opening = tokenFor(place) ? [] : [sitDown()];
  navigate(pathOf(place));
}
