/** Four seats in a Colyseus room. They use its codecs, and none of its SDK. */

import { pack } from "@colyseus/msgpackr";
import { Reflection } from "@colyseus/schema";
import { Client, post } from "../client.js";
import { SEATS } from "../moves.js";

const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];
const MOVE = Buffer.concat([Buffer.of(ROOM_DATA), pack("move")]);

/** The state's schema comes after two strings, each led by its length: a token and the serializer's name. */
function decoderFrom(joined) {
  const nameAt = 2 + joined[1];
  return Reflection.decode(joined, { offset: nameAt + 1 + joined[nameAt] });
}

async function sit(url, { room, sessionId }, onPlayers) {
  let decoder;
  const client = new Client(`${url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`, (data, at) => {
    if (data[0] === JOIN_ROOM) {
      decoder = decoderFrom(data);
      client.send(Buffer.of(JOIN_ROOM));
    } else if (data[0] === ROOM_STATE || data[0] === ROOM_STATE_PATCH) {
      decoder.decode(data, { offset: 1 });
      onPlayers(decoder.state.players, at);
    }
  });
  await client.until(() => decoder?.state.players?.has(sessionId));
  return (move) => client.send(Buffer.concat([MOVE, pack(move)]));
}

export async function openRoom(url, onRow) {
  const sessions = [];
  const senders = [];
  let way = "create/table";
  for (let watcher = 0; watcher < SEATS; watcher++) {
    const reservation = await post(`${url}/matchmake/${way}`);
    way = `joinById/${reservation.room.roomId}`;
    sessions.push(reservation.sessionId);
    const sender = await sit(url, reservation, (players, at) => {
      for (const [mover, session] of sessions.entries()) {
        if (players.has(session)) onRow(watcher, mover, players.get(session).layout, at);
      }
    });
    senders.push(sender);
  }
  return senders;
}
