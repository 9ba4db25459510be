import { Client } from "colyseus.js";
import { SEATS } from "../moves.js";

export async function openRoom(url, onRow) {
  const client = new Client(url);
  const seats = [await client.create("table")];
  while (seats.length < SEATS) seats.push(await client.joinById(seats[0].roomId));
  return seats.map((seat, watcher) => {
    seat.onStateChange(({ players }) => {
      seats.forEach(({ sessionId }, mover) => {
        if (players.has(sessionId)) onRow(watcher, mover, players.get(sessionId).layout);
      });
    });
    return (move) => {
      seat.send("move", move);
      return true;
    };
  });
}
