/** The one seam between the page and whatever hosts the game: a request, and a socket. */

import { download, readJson } from "../browser/download.js";
import { isPocket } from "../browser/edition.js";
import { playerKey } from "../browser/profiles.js";
import { ROOT } from "../browser/routes.js";

/** @import {ErrorAnswer, Hello, Input, Notice, Routes, Signal} from "./protocol.js" */
/** @typedef {Hello | Signal | Input} Outgoing */

const FILES = ["GET api/games/{id}/file", "POST api/backup"];

export class RequestError extends Error {
  /** @param {ErrorAnswer | null} answer Null if the host gave none. */
  constructor(answer) {
    super(answer?.detail ?? "offline");
    this.reason = answer?.error ?? "offline";
    this.answer = answer;
  }
}

/**
 * @typedef {{onOpen: () => void, onMessage: (message: Notice) => void, onClose: () => void}} SocketOwner
 * @typedef {{send: (message: Outgoing) => void, close: () => void}} Socket
 * @typedef {{method: string, path: string, body: Blob | string | undefined, key: string, once: boolean}} Question
 * @typedef {{ok: boolean, answer: any, chunks: BlobPart[]}} Reply `answer` is the chunks, read as JSON.
 * @typedef {{ask: (question: Question) => Promise<Reply>, openSocket: (code: string, owner: SocketOwner) => Socket}} Host
 */

/** @type {(host: Host) => void} */
let onHost;
/** @type {Promise<Host>} */
const coming = new Promise((resolve) => (onHost = resolve));
/** In the pocket edition, the home page may ask before the host has come. @type {Host} */
let host = {
  ask: isPocket ? async (question) => (await coming).ask(question) : askServer,
  openSocket: openWebSocket,
};

/** Put another host behind the seam, in the server's place. @param {Host} other */
export function useHost(other) {
  host = other;
  onHost(other);
}

/**
 * A route takes its body, or what fills the `{slot}` in its path, or nothing.
 * @template {keyof Routes} R
 * @typedef {R extends `${string}{${string}` ? [string] : Routes[R]["body"] extends undefined ? [] : [Routes[R]["body"]]} Given
 */

/** Ask the host, as the profile in use. @template {keyof Routes} R @param {R} route @param {Given<R>} given */
export const request = (route, ...given) => requestAs(playerKey(), route, ...given);

/**
 * @template {keyof Routes} R
 * @param {string} key @param {R} route @param {Given<R>} given
 * @returns {Promise<Routes[R]["answer"]>}
 */
export async function requestAs(key, route, ...given) {
  const [method, path] = route.replace(/\{\w+\}/, () => encodeURIComponent(`${given[0]}`)).split(" ");
  const body = route.includes("{") ? undefined : given[0];
  const { ok, answer, chunks } = await host.ask({
    method,
    path,
    body: body instanceof Blob ? body : JSON.stringify(body),
    key,
    once: route === "POST api/backup/open",
  });
  if (!ok) throw new RequestError(answer);
  return FILES.includes(route) ? new Blob(chunks, { type: "application/json" }) : answer;
}

/** A socket to a room. Once it is closed from this end, it tells its owner nothing more. @type {Host["openSocket"]} */
export const openSocket = (code, owner) => host.openSocket(code, owner);

/** @type {Host["ask"]} */
function askServer({ method, path, body, key, once }) {
  /** @param {Response} response @param {BlobPart[]} chunks */
  async function read({ ok }, chunks) {
    const answer = await readJson(chunks);
    // Anything else is a proxy's, which could not reach the host.
    if (!ok && typeof answer.error !== "string") throw new Error("the answer is not the host's");
    return { ok, answer, chunks };
  }

  const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
  return download(new URL(path, ROOT), read, { method, headers, body, once }).catch(() =>
    Promise.reject(new RequestError(null)),
  );
}

/** @type {Host["openSocket"]} */
function openWebSocket(code, { onOpen, onMessage, onClose }) {
  const socket = new WebSocket(`${ROOT.replace(/^http/, "ws")}r/${encodeURIComponent(code)}/ws`);
  socket.onopen = onOpen;
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = onClose;
  return {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
