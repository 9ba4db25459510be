/** Telling a player where they stand, when someone else's doing has changed it. */

import { insist } from "../browser/download.js";
import { isPocket } from "../browser/edition.js";
import { request } from "../net/host.js";
import { syncProfiles } from "../net/profiles.js";
import { isOnTunnel } from "../ui/addresses.js";
import { button } from "../ui/controls.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/toast.js";
import { playerIn } from "./enter.js";
import { sideName } from "./players.js";
import { notNow, question } from "./question.js";
import { isHost, mySeats } from "./state.js";

/** @import {RoomView} from "../net/protocol.js" */
/** @import {State} from "./state.js" */
/** @import {Visit} from "./visit.js" */

/**
 * Follow the room until the visit ends. The function returned draws any question for this player.
 * @param {Visit} visit @param {AbortSignal} leaving
 */
export function followNews(visit, leaving) {
  const { state, send } = visit;
  /** @type {RoomView | null} */
  let before = null;
  let ignoresKnock = false;
  let askedIfShared = false;
  /** @type {ReturnType<typeof import("./far-friends.js").followFarFriends> | undefined} */
  let farQuestion;

  /** Only a server with a tunnel needs this part. */
  async function followIfShared() {
    const wanted = () => !leaving.aborted;
    const server = () => insist(() => request("GET api/server"), wanted).catch(() => null);
    if (!isOnTunnel && !(await server())?.tunnel) return;
    const { followFarFriends } = await insist(() => import("./far-friends.js"), wanted);
    farQuestion = followFarFriends(visit, leaving);
    visit.redraw();
  }

  function catchUp() {
    if (state.room === before) return;
    const told = [...hostNews(state, before), ...seatNews(state, before), ...roomNews(state.room, before)];
    if (told.length) toast(told.join(" "));
    before = state.room;
    ignoresKnock &&= state.room.knocking;
    if (!isPocket && !askedIfShared && (isOnTunnel || isHost(state))) {
      askedIfShared = true;
      followIfShared();
    }
    const given = mySeats(state).find((seat) => seat.unnamed);
    if (given && !state.outbox.inputs.some((input) => input.type === "rename")) {
      send({ type: "rename", seat: given.id, ...playerIn() });
    }
  }

  function ignoreKnock() {
    ignoresKnock = true;
    visit.redraw();
  }

  function roomQuestion() {
    const { heir, knocking, phase } = state.room;
    // A race needs the whole screen.
    if (phase === "countdown" || phase === "race") return null;
    if (heir === state.device) {
      return question(
        "heir",
        t("news.heir"),
        answer("crown", "take_over", () => send({ type: "take_over" })),
      );
    }
    if (!knocking || !isHost(state) || ignoresKnock) return null;
    return question(
      "knock",
      t("news.knock"),
      answer("tv", "let_in", () => send({ type: "let_in" })),
      notNow(ignoreKnock),
    );
  }

  visit.watch(catchUp);
  catchUp();
  return () => roomQuestion() ?? farQuestion?.();
}

/** @param {State} state @param {RoomView | null} before */
function* hostNews(state, before) {
  const { room, device } = state;
  const standsIn = isHost(state) && room.owner !== device;
  if (isHost(state) && before?.host !== device) {
    if (standsIn) yield t("news.standing_in");
    else if (before && before.owner !== device) yield t("news.host");
  }
  if (!before) return;
  if (before.host === device && before.owner === room.host && !isHost(state)) yield t("news.host_back");
  if (isHost(state) && room.heir !== null && room.heir !== before.heir) yield t("news.offered");
}

/** @param {State} state @param {RoomView | null} before */
function* seatNews(state, before) {
  for (const { id, name, device, came_back } of mySeats(state)) {
    const was = before?.seats.find((seat) => seat.id === id);
    if (was?.device === device && was.came_back === came_back) continue;
    if (came_back) yield t(`news.${came_back}`, { name });
    else if (was && was.device !== device) yield t("news.given");
  }
}

/** @param {RoomView} room @param {RoomView | null} before */
function* roomNews(room, before) {
  if (!before) return;
  if (room.options.teams_by_need && !before.options.teams) yield t("news.teams_on");
  if (before.options.teams_by_need && !room.options.teams && !room.crowd) yield t("news.teams_off");
  if (room.club && !before.club) {
    syncProfiles().catch(() => {});
    yield t("news.club");
  }
  if (!before.game || before.phase === "over") return;
  // The host's own way back to the lobby takes no seat away.
  if (!room.game && room.seats.length < before.seats.length) yield t("news.abandoned");
  for (const [index, side] of room.game?.sides.entries() ?? []) {
    if (side.out && !before.game.sides[index]?.out) yield t("news.out", { name: sideName(room, side) });
  }
}

/** @param {string} icon @param {string} name @param {() => void} onclick */
const answer = (icon, name, onclick) => button(icon, t(`news.${name}`), { look: "primary", onclick });
