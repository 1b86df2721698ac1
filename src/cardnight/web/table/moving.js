// Following a table to its new host. Browser storage belongs to the old address, so what matters
// travels after the # of the new one, which browsers never send.

import { recall, remember } from "../base/memory.js";

/** In place of a token, for a spectator with no name. */
export const WATCHING = "watching";

// Each with a value of the kind that it must be.
const CARRIED = { name: "", preferences: {}, tips: [] };

/** @type {(address: string, code: string, token?: string) => void} */
export function moveTo(address, code, token) {
  const carried = Object.fromEntries(Object.keys(CARRIED).map((key) => [key, recall(key, null)]));
  const luggage = new URLSearchParams({ seat: token ?? "", keep: JSON.stringify(carried) });
  if (/^https?:\/\//.test(address)) location.replace(`${address}/t/${code}#${luggage}`);
}

/** Keep what was carried here, unless this address has its own. Returns any seat's token. */
export function unpack() {
  const luggage = new URLSearchParams(location.hash.slice(1));
  try {
    const carried = JSON.parse(luggage.get("keep") ?? "{}");
    for (const [key, like] of Object.entries(CARRIED)) {
      const fits = carried[key]?.constructor === like.constructor;
      if (fits && recall(key, null) === null) remember(key, carried[key]);
    }
  } catch {
    // A mangled link costs only the preferences.
  }
  return luggage.get("seat") || null;
}
