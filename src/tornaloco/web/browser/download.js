/** Every download goes through here, and is tried again if it fails, is cut short or goes quiet. */

/** How long each try may hear nothing. A slow download that keeps coming is never given up. */
const SILENCES_MS = [4000, 8000, 16_000];
const NEXT_TRY_MS = 400;
const NEXT_ROUND_MS = 2000;

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms * (0.5 + Math.random() / 2)));

/** Whether the network is to blame, so that trying again may help. @param {any} error */
export const isLost = (error) => error?.reason === "offline";

/** @param {URL} url @param {RequestInit} init @param {number} silenceMs @param {(received: number) => void} [onBytes] */
async function fetchWhole(url, init, silenceMs, onBytes) {
  // Only an abort frees the connection, and HTTP/1.1 has six.
  const hangUp = new AbortController();
  const listen = () => setTimeout(() => hangUp.abort(), silenceMs);
  let timer = listen();
  try {
    const response = await fetch(url, { ...init, signal: hangUp.signal });
    const reader = response.body?.getReader();
    const chunks = [];
    let received = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      chunks.push(chunk.value);
      received += chunk.value.length;
      onBytes?.(received);
      clearTimeout(timer);
      timer = listen();
    }
    return { response, chunks };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Try a few times, and then fail with the reason "offline".
 * @template T
 * @param {URL} url
 * @param {(response: Response, chunks: Uint8Array<ArrayBuffer>[]) => Promise<T>} read It throws if this is not the whole answer.
 * @param {RequestInit & {once?: boolean, onBytes?: (received: number) => void}} [options]
 *   `once` is for a request that is slow, and whose second copy would be answered otherwise. `onBytes` counts from nothing at each try.
 */
export async function download(url, read, { once, onBytes, ...init } = {}) {
  let cause;
  for (const [tries, silenceMs] of SILENCES_MS.slice(once ? -1 : 0).entries()) {
    if (tries) await pause(tries * NEXT_TRY_MS);
    try {
      // The browser may have kept the bad answer.
      const cache = tries ? "reload" : init.cache;
      const { response, chunks } = await fetchWhole(url, { ...init, cache }, silenceMs, onBytes);
      return await read(response, chunks);
    } catch (error) {
      cause = error;
    }
  }
  throw Object.assign(new Error(`${url.pathname} did not arrive: ${cause}`), { reason: "offline", cause });
}

/** @param {BlobPart[]} chunks */
export const readJson = async (chunks) => JSON.parse(await new Blob(chunks).text());

/**
 * Repeat something that downloads until the network lets it through. It never settles once it is not `wanted`.
 * @template T
 * @param {() => T | Promise<T>} action
 * @param {() => boolean} [wanted]
 * @returns {Promise<T>}
 */
export async function insist(action, wanted = () => true) {
  do {
    try {
      return await action();
    } catch (error) {
      if (!isLost(error)) throw error;
      console.warn(error);
    }
    await pause(NEXT_ROUND_MS);
  } while (wanted());
  return new Promise(() => {});
}
