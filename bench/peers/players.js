/**
 * `node players.js FOLDER URL SEATS`: the load on one server. FOLDER/room.js opens a room there, and returns a
 * function per seat that sends a move and returns when it left, or null if it could not.
 *
 * It prints "playing" once all are seated. Each line on its input ends a lap and prints that lap's figures. When
 * its input ends, it stops moving, waits for the moves under way, and prints the totals.
 */

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { applyMove, MOVES, OPENING, SEATS } from "./moves.js";

const MOVE_EVERY_MS = 1000;
const OPENING_AT_ONCE = 8;
const LAST_WAIT_MS = 5000;
/** A server that played this would show a row that nobody expects. */
const ILLEGAL_MOVE = ["flip", 2, 3];

const [folder, url, seats] = process.argv.slice(2);
const { openRoom } = await import(`./${folder}/room.js`);

const totals = { expected: 0, seen: 0, stray: 0 };
let latenciesMs = [];
let moving = true;

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** What one seat has seen of another's row, and the moves that are on their way to it. */
class View {
  layout = OPENING;
  coming = [];

  see(layout, arrivedAt) {
    if (layout === this.layout) return;
    this.layout = layout;
    const arrived = this.coming.findIndex((move) => move.layout === layout) + 1;
    if (!arrived) totals.stray++;
    totals.seen += arrived;
    for (const move of this.coming.splice(0, arrived)) latenciesMs.push(arrivedAt - move.sentAt);
  }
}

function keepMoving(send, views) {
  let layout = OPENING;
  let cheated = false;
  let dueAt = performance.now() + random() * MOVE_EVERY_MS;

  function moveNow() {
    let move;
    do move = MOVES[Math.floor(random() * MOVES.length)];
    while (applyMove(layout, move) === layout);
    const sentAt = send(move);
    if (sentAt === null) return;
    layout = applyMove(layout, move);
    for (const view of views) view.coming.push({ layout, sentAt });
    totals.expected += views.length;
  }

  function tick() {
    if (!moving) return;
    if (cheated) moveNow();
    else cheated = send(ILLEGAL_MOVE) !== null;
    // Unevenly, or each seat would meet the server's batches at the same point for ever.
    dueAt += MOVE_EVERY_MS * (0.9 + random() / 5);
    setTimeout(tick, dueAt - performance.now());
  }
  setTimeout(tick, dueAt - performance.now());
}

async function seatRoom() {
  const byMover = Array.from({ length: SEATS }, () => Array.from({ length: SEATS }, () => new View()));
  const onRow = (watcher, mover, layout, at) => watcher !== mover && byMover[mover][watcher].see(layout, at);
  const senders = await openRoom(url, onRow, random);
  return senders.map((send, mover) => [send, byMover[mover].toSpliced(mover, 1)]);
}

const players = [];
let roomsToOpen = seats / SEATS;
const openers = Array.from({ length: OPENING_AT_ONCE }, async () => {
  while (roomsToOpen-- > 0) players.push(...(await seatRoom()));
});
await Promise.all(openers);
for (const [send, views] of players) keepMoving(send, views);
console.log("playing");

for await (const _ of createInterface({ input: process.stdin })) {
  const sorted = Float64Array.from(latenciesMs).sort();
  latenciesMs = [];
  const percentile = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  const lap = { moves: sorted.length / (SEATS - 1), p50_ms: percentile(0.5), p99_ms: percentile(0.99) };
  console.log(JSON.stringify(lap));
}

moving = false;
const giveUpAt = performance.now() + LAST_WAIT_MS;
while (totals.seen < totals.expected && performance.now() < giveUpAt) await sleep(50);
process.stdout.write(`${JSON.stringify(totals)}\n`, () => process.exit());
