/**
 * Four pages in a real game. They move until the round's time is nearly up, slap, and play the next card.
 * With `--one-round` the first round outlasts the benchmark, so that they only move, as the peers' players do.
 */

import { once } from "node:events";
import WebSocket from "ws";
import { SEATS } from "../moves.js";

/** Just inside the default time limit. */
const SLAP_AT_MS = 28_000;
const ONE_ROUND = process.argv.includes("--one-round");

class Page {
  #socket;
  #sent = 0;
  /** The round that this page may move in, and when its clock read zero. */
  #race = null;

  constructor(url, token, slapAtMs, onLayouts) {
    this.slapAtMs = slapAtMs;
    this.onLayouts = onLayouts;
    this.#socket = new WebSocket(url);
    this.#socket.on("open", () => this.#socket.send(JSON.stringify({ type: "hello", token })));
    this.#socket.on("message", (text) => this.#hear(JSON.parse(text)));
    this.#socket.on("close", () => {
      throw new Error("the server closed a socket");
    });
  }

  async sit(name) {
    while (!this.device) await once(this.#socket, "message");
    this.send({ type: "sit", name });
    while (!this.seat) await once(this.#socket, "message");
  }

  send(input) {
    this.#socket.send(JSON.stringify({ ...input, n: ++this.#sent }));
  }

  play(move) {
    if (!this.#race) return false;
    const { round, zero } = this.#race;
    const timed = { seat: this.seat, round, ms: Math.round(performance.now() - zero) };
    if (timed.ms < this.slapAtMs) {
      this.send({ type: "move", ...timed, move });
      return true;
    }
    this.send({ type: "slap", ...timed });
    this.#race = null;
    this.slapAtMs = SLAP_AT_MS;
    return false;
  }

  #hear(message) {
    if (message.type === "rows") this.onLayouts(message.layouts);
    else if (message.type === "welcome") this.device = message.device;
    else if (message.type === "reveal") {
      this.#race = { round: message.round, zero: performance.now() - message.elapsed_ms };
    } else if (message.type === "room") {
      this.seat = message.seats.find((seat) => seat.device === this.device)?.id;
      if (message.game) this.onLayouts(message.game.sides.map((side) => side.layout));
    }
  }
}

export async function openRoom(url, onRow, random) {
  const response = await fetch(`${url}/api/rooms`, { method: "POST" });
  if (!response.ok) throw new Error(await response.text());
  const { code, token } = await response.json();
  // The first round is cut short at random, so that rooms settle and store their rounds at different times.
  const firstSlapAtMs = ONE_ROUND ? Infinity : random() * SLAP_AT_MS;
  const pages = [];
  for (let watcher = 0; watcher < SEATS; watcher++) {
    const page = new Page(`${url}/r/${code}/ws`, watcher ? null : token, firstSlapAtMs, (layouts) => {
      for (const [mover, layout] of layouts.entries()) onRow(watcher, mover, layout);
    });
    await page.sit(`Player ${watcher}`);
    pages.push(page);
  }
  if (ONE_ROUND) pages[0].send({ type: "configure", limit_s: 300 });
  pages[0].send({ type: "start" });
  return pages.map((page) => (move) => page.play(move));
}
