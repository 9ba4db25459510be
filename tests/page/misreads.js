/**
 * Mistakes that tsc must refuse, each beside its right form. `make lint` checks this file, and nothing runs it:
 * were a message or an answer to lose its type, its `@ts-expect-error` would be unused, which is an error.
 */

import { openConnection } from "../../src/tornaloco/web/net/connection.js";
import { request } from "../../src/tornaloco/web/net/host.js";

/** @param {import("../../src/tornaloco/web/room/visit.js").Visit} visit */
export function inARoom({ state, send }) {
  send({ type: "move_on", round: state.room.game?.round ?? 0 });
  // @ts-expect-error: there is no such input
  send({ type: "moveon", round: 1 });
  // @ts-expect-error: a field is missing
  send({ type: "move_on" });
  // @ts-expect-error: there is no such option
  send({ type: "configure", spicy: true });
  // @ts-expect-error: there is no such level
  send({ type: "add_bot", level: "hard" });

  const [seat] = state.room.seats;
  // @ts-expect-error: a seat has a status
  return seat.status === "here" || seat.present;
}

export function onAConnection() {
  openConnection("KT7MP2", {
    hello: () => ({ type: "hello" }),
    onMessage(notice) {
      if (notice.type === "welcome") return notice.release.length;
      // @ts-expect-error: only a welcome names the release
      if (notice.type === "rows") return notice.release.length;
      // @ts-expect-error: there is no such reason
      if (notice.type === "bye") return notice.reason === "no_rooms";
    },
    onLost() {},
  });
}

export async function inARequest() {
  await request("POST api/rooms", { mode: "sprint" });
  // @ts-expect-error: there is no such field
  await request("POST api/rooms", { spicy: true });
  // @ts-expect-error: there is no such route
  await request("GET api/nothing");
  // @ts-expect-error: the path needs an id
  await request("GET api/games/{id}");

  const daily = await request("GET api/daily");
  // @ts-expect-error: there may be no result yet
  const rank = daily.result.rank;
  // @ts-expect-error: there is no such field
  return [rank, daily.streak, daily.streaks];
}
