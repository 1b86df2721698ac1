// The game log, with the chat in it.

import { keepPlace, places } from "../base/memory.js";
import { announce, redraw } from "../base/page.js";
import { does, fenced, whose } from "../base/words.js";
import { sound } from "./sounds.js";

/** @import { TableEvent } from "../types.js" */
/** @typedef {{ id: number, text: string, kind: string, what?: string, chat?: TableEvent }} Line */

const MOST_LINES = 600;
const BUBBLE_MS = 5000;

/** @type {Record<string, (who: string) => string>} */
const NOTICES = {
  joined: (who) => `${who} joined the table.`,
  left: (who) => `${who} left the table.`,
  removed: (who) => `${does(who, "were", "was")} removed from the table.`,
  seated: (who) => `${who} took a seat.`,
  reclaimed: (who) => `${who} got ${who === "You" ? "your" : "their"} seat back.`,
  declined: (who) => `${who} asked for a seat, and ${who === "You" ? "were" : "was"} turned down.`,
  owns: (who) => `${does(who, "own", "owns")} the table now.`,
  adjusted: (who) => `${who} changed the table's settings.`,
  paused: (who) => `${who} paused the game.`,
  resumed: (who) => `${who} resumed the game.`,
  moved: () => "The table has moved to a new host.",
  trusted: (who) => `${whose(who)} computer may now stand by, and hold a copy of all the cards.`,
  distrusted: (who) => `${whose(who)} computer may no longer stand by.`,
  withheld: (who) => `${who} promised a secret for this shuffle, and it was left out.`,
  hinted: (who) => `${who} took a hint.`,
  abandoned: () => "The game was abandoned by a vote.",
  away: (who) => `${does(who, "were", "was")} away, so a bot stood in.`,
  timer: (who) => `${who} ran out of time, so a bot moved.`,
};

export class Talk {
  /** @type {Line[]} */
  lines = [];
  unread = 0;
  draft = "";
  /** The latest happenings, for a screen on which the log is out of sight. */
  news = "";
  /**
   * What each seat has just said.
   * @type {Map<number, Line>}
   */
  bubbles = new Map();
  #session;
  #code;
  #count = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {string} code
   */
  constructor(session, code) {
    this.#session = session;
    this.#code = code;
    this.muted = new Set(places()[code]?.muted);
  }

  /**
   * @param {TableEvent[]} events
   * @param {boolean} quiet These are old news.
   */
  add(events, quiet) {
    const earlier = this.#count;
    for (const event of events) {
      const text = this.#describe(event);
      if (!text) continue;
      const chat = event.type === "chat" ? event : undefined;
      const line = { id: ++this.#count, text, kind: event.type, what: event.what, chat };
      this.lines.push(line);
      if (chat && this.muted.has(chat.person)) continue;
      if (!quiet) announce(chat ? `${fenced(chat.name)} says: ${text}` : text);
      if (chat && chat.person !== this.#session.shown.person && (earlier > 0 || !quiet)) {
        this.unread++;
        if (!quiet) this.#bubble(chat.seat, line);
      }
    }
    this.lines = this.lines.slice(-MOST_LINES);
    const fresh = this.lines.filter(({ id, chat }) => id > earlier && !chat);
    if (fresh.length)
      this.news = fresh
        .slice(quiet ? -1 : -2)
        .map(({ text }) => text)
        .join(" ");
  }

  clear() {
    this.lines = [];
    this.news = "";
  }

  /** @param {number} person */
  toggleMute(person) {
    if (!this.muted.delete(person)) this.muted.add(person);
    if (this.#session.token) keepPlace(this.#code, { muted: [...this.muted] });
    redraw();
  }

  /** @param {TableEvent} event */
  #describe(event) {
    const { game, who, shown } = this.#session;
    if (event.type === "chat") return event.text;
    if (event.type !== "notice") return game.describe(event, who);
    return NOTICES[event.what]?.(event.person === shown.person ? "You" : fenced(event.name ?? ""));
  }

  /**
   * @param {number} seat
   * @param {Line} line
   */
  #bubble(seat, line) {
    sound("chat");
    this.bubbles.set(seat, line);
    setTimeout(() => {
      if (this.bubbles.get(seat) === line) this.bubbles.delete(seat);
      redraw();
    }, BUBBLE_MS);
  }
}
