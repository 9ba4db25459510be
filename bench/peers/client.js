/** The one client that times every server: a bare WebSocket, which reads the clock before anything is decoded. */

import { once } from "node:events";
import WebSocket from "ws";

export class Client {
  #socket;

  /**
   * @param {string} url
   * @param {(data: Buffer, arrivedAt: number) => void} hear
   */
  constructor(url, hear) {
    this.#socket = new WebSocket(url, { perMessageDeflate: false });
    this.#socket.on("message", (data) => hear(data, performance.now()));
    this.#socket.on("close", () => {
      throw new Error("the server closed a connection");
    });
  }

  opened() {
    return once(this.#socket, "open");
  }

  /** Read on until `condition()` holds. */
  async until(condition) {
    while (!condition()) await once(this.#socket, "message");
  }

  /** @returns {number} When it left, already encoded. */
  send(data) {
    const sentAt = performance.now();
    this.#socket.send(data);
    return sentAt;
  }
}

export async function post(url, body = {}) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
