/** `node server.js PORT`: the stock server, with its default store in memory. It has no batching. */

import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { game } from "./game.js";

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// `run` hands its port to Node's `listen` as it is, which is the only way to name an address.
await server.run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } });
console.log("ready");
