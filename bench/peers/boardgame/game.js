import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { applyMove, isMove, OPENING, SEATS } from "../moves.js";

export const game = {
  name: "table",
  setup: () => ({ layouts: Array(SEATS).fill(OPENING) }),
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
  moves: {
    move: {
      // Without this, one of two moves that cross on the wire is dropped.
      ignoreStaleStateID: true,
      client: false,
      move({ G, playerID }, move) {
        if (!isMove(move)) return INVALID_MOVE;
        G.layouts[playerID] = applyMove(G.layouts[playerID], move);
      },
    },
  },
};
