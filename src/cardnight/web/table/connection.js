// The socket to a table. It reconnects by itself, and sends again whatever was not answered.

import { randomId, urlOf } from "../base/server.js";

/** @import { Update } from "../types.js" */

// The server is never silent for half as long.
const SILENCE_MS = 9000;
const RETRY_MS = [100, 500, 1000, 2000];

/**
 * @typedef {{ code: string, message: string }} Refusal
 * @typedef {object} Listener
 * @property {(token: string) => void} joined
 * @property {(update: Update, catchingUp: boolean) => void} update
 * @property {(refusal: Refusal) => void} refused
 * @property {(refusal: Refusal) => void} shutOut
 * @property {() => void} lost
 */

export class Connection {
  /** Whether the table has answered on the current socket. */
  live = false;
  #url;
  #hello;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Update | null} */
  #latest = null;
  /** @type {Map<string, { command: object, answer: (ok: boolean) => void }>} */
  #unanswered = new Map();
  #failures = 0;
  #heardAt = 0;
  #timer = 0;
  #ended = new AbortController();

  /**
   * @param {string} code
   * @param {object} hello A join, watch or reclaim message.
   * @param {Listener} listener
   */
  constructor(code, hello, listener) {
    this.#url = urlOf(`api/tables/${code}/socket`).replace(/^http/, "ws");
    this.#hello = hello;
    this.#listener = listener;
    const { signal } = this.#ended;
    // A hidden tab's timers barely run, so coming back must not wait for one.
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
    addEventListener("online", () => this.#check(), { signal });
    this.#open();
  }

  /**
   * Resolves to whether the command was carried out.
   * @param {object} fields
   * @returns {Promise<boolean>}
   */
  send(fields) {
    const command = { ...fields, id: randomId() };
    if (this.live) this.#socket?.send(JSON.stringify(command));
    return new Promise((answer) => this.#unanswered.set(command.id, { command, answer }));
  }

  end() {
    this.#ended.abort();
    this.#drop();
  }

  #check() {
    if (!document.hidden && (!this.live || Date.now() - this.#heardAt > SILENCE_MS)) this.#open();
  }

  #drop() {
    clearTimeout(this.#timer);
    this.live = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #open() {
    this.#drop();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ ...this.#hello, seq: this.#latest?.seq }));
    socket.onmessage = ({ data }) => {
      this.#expectMore();
      this.#receive(JSON.parse(data));
    };
    socket.onclose = () => this.#retry();
    this.#expectMore();
  }

  #expectMore() {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.#drop();
    this.#timer = setTimeout(() => this.#open(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    this.#listener.lost();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "joined") {
      this.#hello = { type: "join", token: message.token };
      this.#listener.joined(message.token);
    } else if (message.type === "update") this.#update(message);
    else if (message.type === "ok" || message.type === "error") {
      this.#unanswered.get(message.id)?.answer(message.type === "ok");
      this.#unanswered.delete(message.id);
      if (message.type === "error") this.#refused(message);
    }
  }

  /** @param {Update} message */
  #update(message) {
    const catchingUp = !this.live;
    const update = { ...message, table: message.table ?? this.#latest?.table };
    this.#latest = update;
    this.live = true;
    this.#failures = 0;
    if (catchingUp) {
      for (const { command } of this.#unanswered.values()) {
        this.#socket?.send(JSON.stringify(command));
      }
    }
    this.#listener.update(update, catchingUp);
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    const passing = refusal.code === "not_stored" || refusal.code === "rate_limited";
    if (this.live && refusal.code !== "unseated") this.#listener.refused(refusal);
    else if (passing && this.#latest) this.#retry();
    else {
      this.end();
      this.#listener.shutOut(refusal);
    }
  }
}
