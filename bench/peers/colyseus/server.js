/** `node server.js PORT BATCH_MS`: a room with a synchronised schema, on the default transport. */

import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { applyMove, isMove, OPENING, SEATS } from "../moves.js";

const [port, batchMs] = process.argv.slice(2).map(Number);

const Player = schema({ layout: "string" });
const State = schema({ players: { map: Player } });

class Table extends Room {
  maxClients = SEATS;
  patchRate = batchMs;
  state = new State();

  onCreate() {
    this.onMessage("move", (client, move) => {
      const player = this.state.players.get(client.sessionId);
      if (isMove(move)) player.layout = applyMove(player.layout, move);
    });
  }

  onJoin(client) {
    const player = new Player();
    player.layout = OPENING;
    this.state.players.set(client.sessionId, player);
  }

  onLeave(client) {
    this.state.players.delete(client.sessionId);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("table", Table);
await server.listen(port, "127.0.0.1");
console.log("ready");
