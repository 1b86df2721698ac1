// One visit to a table: what is on show, and the way to act on it.

import { announce, redraw } from "../base/page.js";
import { fenced } from "../base/words.js";
import { games } from "../games/catalogue.js";
import { complete } from "../games/house-rules.js";
import { guardAgainstSecondClick } from "./double-click.js";
import { FairDeals } from "./fair-deals.js";
import { Playback } from "./playback.js";
import { signalGo } from "./signals.js";
import { Talk } from "./talk.js";
import { Tips } from "./tips.js";

/** @import { Board, Update } from "../types.js" */
/** @typedef {Pick<import("./connection.js").Connection, "live" | "stall" | "send" | "continueHere" | "end">} Source */

const COMPLAINT_MS = 6000;

export class Session {
  /** The update on show, which during an animation may be behind the latest. */
  shown = /** @type {Update} */ (/** @type {unknown} */ (null));
  token = "";
  /** @type {import("../types.js").Hint | null} */
  hint = null;
  /** @type {string | null} */
  complaint = null;
  /** When the turn timer runs out, by `Date.now()`. */
  deadline = Infinity;
  tips = new Tips();
  #playback = new Playback(this);
  #connection;
  #complaintTimer = 0;
  #moving = false;
  /** @type {{ game: number, draw: () => Board } | null} */
  #board = null;

  /**
   * @param {string} code
   * @param {() => Source} connect Makes what feeds it: a socket, or a record.
   */
  constructor(code, connect) {
    this.talk = new Talk(this, code);
    this.deals = new FairDeals(this, code);
    this.#connection = connect();
  }

  /** @type {(update: Update, catchingUp: boolean) => void} */
  receive(update, catchingUp) {
    this.deadline = Date.now() + 1000 * (update.seconds_left ?? Infinity);
    this.#playback.add(update, catchingUp);
  }

  /** Start afresh from an update that has all the events. */
  restart(/** @type {Update} */ update) {
    this.#playback.hurry();
    this.talk.clear();
    this.receive(update, true);
  }

  get table() {
    return this.shown.table;
  }

  get game() {
    return games[this.table.game];
  }

  get rules() {
    return complete(this.game, this.table.rules);
  }

  get live() {
    return this.#connection.live;
  }

  get stall() {
    return this.#connection.stall;
  }

  continueHere() {
    this.#connection.continueHere();
  }

  get owns() {
    return this.shown.person !== null && this.shown.person === this.table.owner;
  }

  get seated() {
    return this.shown.seat !== null;
  }

  /** Each game starts with a fresh board, so that no selection outlives it. */
  board() {
    const game = this.table.games_started;
    if (this.#board?.game !== game) this.#board = { game, draw: this.game.createBoard(this) };
    return this.#board.draw();
  }

  /** @type {(seat: number) => string} */
  who = (seat) =>
    seat === this.shown.seat && this.shown.person !== null
      ? "You"
      : fenced(this.table.seats[seat]?.name ?? "");

  /** @param {number | null | undefined} id */
  person(id) {
    return this.table.people.find((person) => person.id === id);
  }

  /** @param {number | null} id */
  nameOf(id) {
    return fenced(this.person(id)?.name ?? "somebody");
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   */
  send(type, fields) {
    this.complaint = null;
    return this.#connection.send({ type, ...fields });
  }

  /**
   * Resolves to whether the move was made. The server judges it, and says why not.
   * @param {string} move
   */
  async move(move) {
    if (this.#moving) return false;
    this.#moving = true;
    guardAgainstSecondClick();
    const answer = this.send("move", { move, move_number: this.shown.move_number });
    this.#playback.hurry();
    const made = await answer;
    this.#moving = false;
    if (made) this.tips.dismiss();
    return made;
  }

  /** @param {string} message */
  complain(message) {
    this.complaint = message;
    announce(message);
    clearTimeout(this.#complaintTimer);
    this.#complaintTimer = setTimeout(() => {
      this.complaint = null;
      redraw();
    }, COMPLAINT_MS);
    redraw();
  }

  end() {
    this.#connection.end();
    this.#playback.hurry();
    signalGo(false);
  }
}
