// Talking to the server, wherever a proxy has put it.

export const root = new URL(document.documentElement.dataset.root ?? "./", location.href).href;

const PATIENCE_MS = 30_000;

export class Refusal extends Error {
  /** @param {string} message @param {string} code */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error Whether the same request may well work in a moment. */
export function isPassing(error) {
  return error instanceof Refusal && error.code === "unavailable";
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {string} method @param {string} path
 * @param {Loose | Blob} [body] @param {Record<string, string>} [headers]
 */
export async function respond(method, path, body, headers = {}) {
  const file = body instanceof Blob;
  const response = await fetch(root + path, {
    method,
    headers: { "Content-Type": "application/json", ...headers },
    body: file ? body : JSON.stringify(body),
    signal: file ? null : AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (response?.ok) return response;
  const refusal = (await response?.json().catch(() => null))?.error;
  if (refusal) throw new Refusal(refusal.message, refusal.code);
  if (response && response.status < 500) {
    throw new Refusal(`The server refused that (HTTP ${response.status}).`, "error");
  }
  throw new Refusal("The server is not answering. Check your connection.", "unavailable");
}

/** @param {Parameters<typeof respond>} request */
export async function ask(...request) {
  const response = await respond(...request);
  if (response.status === 204) return null;
  return response.json().catch(() => {
    throw new Refusal("The server's answer was cut short.", "unavailable");
  });
}
