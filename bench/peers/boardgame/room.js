import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { SEATS } from "../moves.js";
import { game } from "./game.js";

export async function openRoom(server, onRow) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: SEATS });
  const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
  const seats = [];
  for (let watcher = 0; watcher < SEATS; watcher++) {
    const joined = await lobby.joinMatch(game.name, matchID, { playerName: `Player ${watcher}` });
    const { playerID, playerCredentials: credentials } = joined;
    const client = Client({ game, multiplayer, matchID, playerID, credentials, debug: false });
    await new Promise((synced) => {
      client.subscribe((state) => {
        if (!state) return;
        synced();
        for (const [mover, layout] of state.G.layouts.entries()) onRow(watcher, mover, layout);
      });
      client.start();
    });
    seats.push((move) => {
      client.moves.move(move);
      return true;
    });
  }
  return seats;
}
