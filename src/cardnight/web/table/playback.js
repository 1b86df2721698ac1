// Shows updates in order, at a pace that people can follow, and skips ahead when behind.

import { announce, redraw } from "../base/page.js";
import { games } from "../games/catalogue.js";
import { moving } from "./motion.js";
import { signalGo } from "./signals.js";
import { sound } from "./sounds.js";

/** @import { Update } from "../types.js" */
/** @typedef {{ update: Update, quiet: boolean, holdMs?: number, split?: boolean }} Frame */

// With more frames waiting than this, nothing is animated or held.
const MOST_BEHIND = 3;

export class Playback {
  #session;
  /** @type {Frame[]} */
  #frames = [];
  #holding = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {Update} update
   * @param {boolean} catchingUp
   */
  add(update, catchingUp) {
    this.#frames.push({ update, quiet: catchingUp });
    if (catchingUp || document.hidden || this.#frames.length > MOST_BEHIND) this.hurry();
    else if (!this.#holding) this.#advance();
  }

  /** Jump to the latest update. */
  hurry() {
    clearTimeout(this.#holding);
    this.#holding = 0;
    const frames = this.#frames.splice(0);
    for (const frame of frames) this.#show(frame, frame === frames.at(-1));
  }

  #advance() {
    this.#holding = 0;
    while (!this.#holding) {
      const next = this.#frames.shift();
      if (!next) return;
      const frame = this.#interludeBefore(next) ?? next;
      this.#show(frame, true);
      if (frame.holdMs) this.#holding = setTimeout(() => this.#advance(), frame.holdMs);
    }
  }

  /**
   * A finished trick or a burning pile is in no view, so it gets a frame of its own.
   * @param {Frame} frame
   * @returns {Frame | undefined}
   */
  #interludeBefore({ update, split }) {
    const { events, view, table } = update;
    for (const [index, event] of split || !view ? [] : events.entries()) {
      const interlude = games[table.game].interlude(event, view, events.slice(0, index));
      if (!interlude) continue;
      const rest = { ...update, events: events.slice(index) };
      this.#frames.unshift({ update: rest, quiet: false, split: true });
      const before = { view: interlude.view, events: events.slice(0, index), ranking: null };
      const held = { ...update, ...before, table: this.#session.table };
      return { update: held, quiet: false, holdMs: interlude.ms };
    }
  }

  /**
   * @param {Frame} frame
   * @param {boolean} drawn
   */
  #show({ update, quiet }, drawn) {
    const session = this.#session;
    const before = session.shown;
    session.shown = update;
    if (before?.move_number !== update.move_number) session.complaint = null;
    session.talk.add(update.events, quiet);
    if (!drawn && before) return;

    const lively = !quiet && !document.hidden && update.view;
    const events = lively ? update.events : [];
    const { flights, sounds } = session.game;
    moving(
      events.map((event) => flights(event, update.view)),
      redraw,
    );
    for (const name of new Set(events.map((event) => sounds[event.type]))) if (name) sound(name);
    this.#signal(update);
  }

  /** The move number at which the player was last told that it is their go. */
  #told = -1;

  /** @param {Update} update */
  #signal({ legal, move_number, view }) {
    const myGo = legal.length > 0;
    signalGo(myGo);
    if (!myGo) this.#told = -1;
    else if (this.#told !== move_number) {
      if (this.#told < 0 && view.to_move.length === 1) sound("go");
      this.#told = move_number ?? -1;
      announce(this.#session.board().hint);
    }
  }
}
