import { prefs } from "./prefs.js";

const HISTORY_KEY_BYTES = 16;
const TIMEOUT_MS = 15_000;

/** The site's root, which may be a sub-path. It ends in a slash. */
export const ROOT = document.baseURI;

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
export async function api(method, path, body) {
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
