// Where a table may be found, and which of its machines this page has backed.
// docs/standbys.md says why a page must back only one at a time.

import { urlOf } from "../base/server.js";

/** @typedef {{ reign: number, seq: number }} Point A place in a table's history. */

const OWN = urlOf("").replace(/\/$/, "");

export class Addresses {
  current = OWN;
  #known = [OWN];
  /** What this page's own server calls itself, which may not be how this page reached it. */
  #ownAlias = "";
  #reign = 0;
  /** @type {Point & { address: string } | null} */
  #backing = null;

  get several() {
    return this.#known.length > 1;
  }

  get moved() {
    return this.current !== OWN;
  }

  /** Go on to the next. Returns whether that begins a new round. */
  next() {
    const index = (this.#known.indexOf(this.current) + 1) % this.#known.length;
    this.current = this.#known[index];
    return index === 0;
  }

  /**
   * Learn from an update. Returns false if it is from a host that has been replaced.
   * @type {(table: import("../types.js").Table, seq: number) => boolean}
   */
  heard({ reign, address, standbys }, seq) {
    if (reign < this.#reign) return false;
    this.#reign = reign;
    if (!this.moved) this.#ownAlias = address;
    this.#learn([this.current, ...standbys]);
    const backed = this.#backing;
    const isPast = backed && (reign > backed.reign || (reign === backed.reign && seq > backed.seq));
    if (isPast || backed?.address === this.current) this.#backing = null;
    return true;
  }

  /**
   * The machine at the current address says that it is not host, and no longer seeks to be.
   * @param {string} host
   */
  sentOn(host) {
    if (this.#backing?.address === this.current) this.#backing = null;
    if (host) this.#learn([...this.#known, host]);
  }

  /**
   * Back the machine at the current address, if this page is free to. Returns whether it does.
   * @param {Point} ballot
   */
  back({ reign, seq }) {
    const address = this.current;
    if (reign < this.#reign || (this.#backing && this.#backing.address !== address)) return false;
    this.#backing = { address, reign, seq };
    return true;
  }

  /** @param {string[]} likeliest */
  #learn(likeliest) {
    const reachable = likeliest.map((address) => (address === this.#ownAlias ? OWN : address));
    this.#known = [...new Set([...reachable, ...this.#known])];
  }
}
