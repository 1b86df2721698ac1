// This browser's part in each deal, and its check afterwards. See docs/records.md.

import { recall, remember } from "../base/memory.js";
import { redraw } from "../base/page.js";
import { call } from "../base/server.js";
import { hashOf, hex } from "../base/sha256.js";
import { flawIn } from "./shuffle.js";

/** @import { Deal, Pledge, TableEvent, Update } from "../types.js" */

/**
 * Every tab shares this, so that each can reveal what another has pledged.
 * @typedef {object} Kept
 * @property {string} [next] The secret for the next deal.
 * @property {number} [game]
 * @property {Record<number, { hashes: Pledge[], secret?: string }>} [lists] By deal.
 */

/** @typedef {{ flaw?: string, deals: Deal[], own: number }} Verdict */

/** @type {(list: Pledge[]) => string} */
const spelled = (list) => list.map(({ seat, hash }) => `${seat} ${hash}`).join();

export class FairDeals {
  #session;
  #key;
  #game = 0;
  /** @type {TableEvent[]} */
  #seen = [];
  /** @type {Set<string>} */
  #sent = new Set();
  /** @type {Map<string, Verdict | null>} */
  #verdicts = new Map();

  /**
   * @param {import("./session.js").Session} session
   * @param {string} code
   */
  constructor(session, code) {
    this.#session = session;
    this.#key = `deals.${code}`;
  }

  /** @returns {Kept} */
  get #kept() {
    const kept = recall(this.#key, /** @type {Kept} */ ({}));
    return kept.game === this.#game ? kept : { next: kept.next, game: this.#game };
  }

  /** @type {(update: Update, arriving: boolean) => void} */
  heed({ table, events, person, seat }, arriving) {
    if (table.games_started !== this.#game) this.#seen = [];
    this.#game = table.games_started;
    this.#seen.push(...events);
    if (table.sealed) this.#reveal(table.sealed);
    if (person === null || (seat === null && !table.queue.includes(person))) return;

    const kept = this.#kept;
    // Two devices on one seat must not outbid each other for ever, so only an arrival does.
    if (table.pledges[person] && !arriving) return;
    kept.next ??= hex(crypto.getRandomValues(new Uint32Array(8)));
    remember(this.#key, kept);
    const hash = hashOf(kept.next);
    if (table.pledges[person] !== hash) this.#send("pledge", { hash }, hash);
  }

  /** @param {{ deal: number, hashes: Pledge[] }} sealed */
  #reveal({ deal, hashes }) {
    let { next, lists = {} } = this.#kept;
    if (!lists[deal]) {
      const listed = next && hashes.some(({ hash }) => hash === hashOf(next ?? ""));
      lists[deal] = { hashes, secret: listed ? next : undefined };
      if (listed) next = undefined;
      remember(this.#key, { next, game: this.#game, lists });
    }
    // A second list for the same deal would let the host choose last, so it gets nothing.
    const { hashes: first, secret } = lists[deal];
    if (secret && spelled(first) === spelled(hashes)) this.#send("reveal", { secret }, secret);
  }

  /** @type {(type: string, fields: object, once: string) => void} */
  #send(type, fields, once) {
    if (!this.#sent.has(once)) this.#session.send(type, fields);
    this.#sent.add(once);
  }

  /**
   * Nothing until the record has come.
   * @param {string} record
   */
  verdict(record) {
    if (!this.#verdicts.has(record)) {
      this.#verdicts.set(record, null);
      call(`records/${record}`).then(
        ({ deals }) => {
          this.#verdicts.set(record, this.#judge(deals));
          redraw();
        },
        () => setTimeout(() => this.#verdicts.delete(record), 3000),
      );
    }
    return this.#verdicts.get(record);
  }

  /** @type {(deals: Deal[]) => Verdict} */
  #judge(deals) {
    const { game, table } = this.#session;
    const { lists = {} } = this.#kept;
    /** @type {TableEvent[][]} */
    const seen = [];
    for (const event of this.#seen) {
      if (event.type === "deal") seen.push([]);
      seen.at(-1)?.push(event);
    }
    /** @type {(string | undefined)[]} */
    const flaws = deals.map((deal, index) => {
      const kept = lists[index]?.hashes ?? deal.contributions;
      if (spelled(kept) !== spelled(deal.contributions)) {
        return flawIn(deal) ?? "the hashes are not those that this browser kept";
      }
      const matches = game.dealtFrom(deal.deck, seen[index] ?? [], table.seats.length);
      return flawIn(deal) ?? (matches ? undefined : "the cards dealt were not from this deck");
    });
    if (seen.length !== deals.length) flaws.push("the record has other deals than were played");
    const own = deals.filter(({ contributions }, index) =>
      contributions.some(({ secret }) => secret && secret === lists[index]?.secret),
    );
    return { flaw: flaws.find(Boolean), deals, own: own.length };
  }
}
