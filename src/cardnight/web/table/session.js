// One visit to a table: what is on show, and the way to act on it.

import { keepPlace } from "../base/memory.js";
import { announce, redraw } from "../base/page.js";
import { fenced } from "../base/words.js";
import { games } from "../games/catalogue.js";
import { complete } from "../games/house-rules.js";
import { Connection } from "./connection.js";
import { guardAgainstSecondClick } from "./double-click.js";
import { moveTo, WATCHING } from "./moving.js";
import { Playback } from "./playback.js";
import { signalGo } from "./signals.js";
import { Talk } from "./talk.js";
import { Tips } from "./tips.js";

/** @import { Board, Update } from "../types.js" */
/** @import { Refusal } from "./connection.js" */

const COMPLAINT_MS = 6000;

export class Session {
  /** The update on show, which during an animation may be behind the latest. */
  shown = /** @type {Update} */ (/** @type {unknown} */ (null));
  token = "";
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
   * @param {{ type: string, token?: string }} hello
   * @param {{ entered: () => void, shutOut: (refusal: Refusal) => void }} listener
   */
  constructor(code, hello, { entered, shutOut }) {
    this.talk = new Talk(this, code);
    this.#connection = new Connection(code, hello, {
      joined: (token) => {
        this.token = token;
        keepPlace(code, { token });
      },
      update: (update, catchingUp) => {
        const first = !this.shown;
        this.deadline = Date.now() + 1000 * (update.seconds_left ?? Infinity);
        this.#playback.add(update, catchingUp);
        if (first) entered();
      },
      refused: ({ message }) => this.complain(message),
      shutOut: (refusal) => {
        this.end();
        shutOut(refusal);
      },
      lost: redraw,
      moved: (address) => {
        this.end();
        const watching = hello.type === "watch" ? WATCHING : undefined;
        moveTo(address, code, this.token || hello.token || watching);
      },
    });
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
  who = (seat) => (seat === this.shown.seat ? "You" : fenced(this.table.seats[seat]?.name ?? ""));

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
