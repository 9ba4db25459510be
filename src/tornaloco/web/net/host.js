/** The one seam between the page and whatever hosts the game: a request, and a socket. */

import { prefs } from "../browser/prefs.js";
import { ROOT } from "../browser/routes.js";

const HISTORY_KEY_BYTES = 16;
const TIMEOUT_MS = 15_000;

export class ApiError extends Error {
  /** @param {string} reason The server's reason, or "offline". @param {any} [answer] All that it said. */
  constructor(reason, answer) {
    super(answer?.detail ?? reason);
    this.reason = reason;
    this.answer = answer;
  }
}

/** The secret that this browser's history is kept under, made on first use. */
export function playerKey() {
  if (!prefs.get("historyKey")) {
    const bytes = crypto.getRandomValues(new Uint8Array(HISTORY_KEY_BYTES));
    prefs.set("historyKey", [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return prefs.get("historyKey");
}

/**
 * Ask the server, and return its JSON. A Blob is sent as it is, and any other body as JSON.
 * @param {string} method @param {string} path From the root, as in "api/rooms". @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const response = await fetch(new URL(path, ROOT), {
    method,
    headers: { Authorization: `Bearer ${playerKey()}`, "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError("offline");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new ApiError(answer?.error ?? "offline", answer);
  return answer;
}

/**
 * A socket to a room. Once it is closed from this end, it tells its owner nothing more.
 * @param {string} code
 * @param {{onOpen: () => void, onMessage: (message: any) => void, onClose: () => void}} owner
 */
export function openSocket(code, { onOpen, onMessage, onClose }) {
  const socket = new WebSocket(`${ROOT.replace(/^http/, "ws")}r/${encodeURIComponent(code)}/ws`);
  socket.onopen = onOpen;
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = onClose;
  return {
    /** @param {object} message */
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
