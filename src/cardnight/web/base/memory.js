// What this browser remembers. Where storage is blocked, it lasts until the page is left.

// The number is the format's version.
const PREFIX = "cardnight.1.";
const fallback = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return fallback.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
}

/** @typedef {{ token: string, at: number, person?: number, muted?: number[] }} Place */

/** This browser's places at tables, by table code. */
export const places = () => recall("places", /** @type {Record<string, Place>} */ ({}));

/** @type {(code: string, changes: Partial<Place>) => void} */
export function keepPlace(code, changes) {
  const place = { ...places()[code], ...changes, at: Date.now() };
  remember("places", { ...places(), [code]: place });
  // The history entry survives a reload even where storage is blocked.
  if (changes.token) history.replaceState({ token: changes.token }, "", location.pathname);
}

/** @param {string} code */
export function forgetPlace(code) {
  const { [code]: _, ...others } = places();
  remember("places", others);
  history.replaceState(null, "");
}
