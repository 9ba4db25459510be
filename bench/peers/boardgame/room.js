/** Four seats in a boardgame.io match. They speak Socket.IO's text packets, with none of either SDK. */

import { Client, post } from "../client.js";
import { SEATS } from "../moves.js";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/table,", "42/table,"];

async function sit(url, matchID, { playerID, playerCredentials: credentials }, onLayouts) {
  let state;
  const emit = (...event) => client.send(EVENT + JSON.stringify(event));
  const client = new Client(`${url}/socket.io/?EIO=4&transport=websocket`, (data, at) => {
    const packet = String(data);
    if (packet.startsWith(EVENT)) {
      const [name, , content] = JSON.parse(packet.slice(EVENT.length));
      if (name === "sync") state = content.state;
      else if (name === "update") state = content;
      if (state) onLayouts(state.G.layouts, at);
    } else if (packet === PING) client.send(PONG);
    else if (packet.startsWith(OPEN)) client.send(CONNECT);
    else if (packet.startsWith(CONNECT)) emit("sync", matchID, playerID, credentials, SEATS);
  });
  await client.until(() => state);
  return (move) => {
    const action = { type: "MAKE_MOVE", payload: { type: "move", args: [move], playerID, credentials } };
    return emit("update", action, state._stateID, matchID, playerID);
  };
}

export async function openRoom(url, onRow) {
  const { matchID } = await post(`${url}/games/table/create`, { numPlayers: SEATS });
  const senders = [];
  for (let watcher = 0; watcher < SEATS; watcher++) {
    const joined = await post(`${url}/games/table/${matchID}/join`, { playerName: `Player ${watcher}` });
    const sender = await sit(url, matchID, joined, (layouts, at) => {
      for (const [mover, layout] of layouts.entries()) onRow(watcher, mover, layout, at);
    });
    senders.push(sender);
  }
  return senders;
}
