/** The ways into a room. Each leaves the inputs that the room's page sends first. */

import { avatar, nickname } from "../browser/identity.js";
import { prefs } from "../browser/prefs.js";
import { navigate } from "../browser/routes.js";
import { playerKey, request } from "../net/host.js";
import { keepToken, pathOf, tokenFor } from "./tokens.js";

/** @typedef {import("../net/types.js").Message} Message */

export const BOT_LEVELS = ["gentle", "steady", "quick", "fierce"];

/** The level that this player last chose. */
export const botLevel = () => BOT_LEVELS.find((level) => level === prefs.get("botLevel")) ?? BOT_LEVELS[0];

/** @type {Message[]} */
let opening = [];

export function takeOpening() {
  return opening.splice(0);
}

/** The input that seats this browser's owner. */
export function sitDown() {
  return { type: "sit", name: nickname(), avatar: avatar(), player: playerKey() };
}

/**
 * Create a room and go to it: as its table screen, or else in its first seat.
 * @param {{mode?: string, spicy?: boolean, drill?: string | null, game?: string, table?: boolean, inputs?: Message[]}} [wish]
 */
export async function startRoom({ table = false, inputs = [], ...wish } = {}) {
  const { code, token } = await request("POST", "api/rooms", { relaxed: prefs.get("relaxed"), ...wish });
  keepToken({ code, table }, token);
  opening = table ? inputs : [sitDown(), ...inputs];
  navigate(pathOf({ code, table }));
}

/** @param {string} typed A room's code, in any case and with any spaces. */
export async function joinRoom(typed) {
  const { code } = await request("GET", `api/rooms/${encodeURIComponent(typed)}`);
  const place = { code, table: false };
  opening = tokenFor(place) ? [] : [sitDown()];
  navigate(pathOf(place));
}
