// A session at a live table.

import { keepPlace } from "../base/memory.js";
import { redraw } from "../base/page.js";
import { Connection } from "./connection.js";
import { moveTo, WATCHING } from "./moving.js";
import { Session } from "./session.js";

/** @import { Listener, Refusal } from "./connection.js" */

/**
 * @param {string} code
 * @param {{ type: string, token?: string }} hello
 * @param {{ entered: () => void, shutOut: (refusal: Refusal) => void }} door
 */
export function attend(code, hello, { entered, shutOut }) {
  /** @type {Listener} */
  const listener = {
    joined: (token) => {
      session.token = token;
      keepPlace(code, { token });
    },
    update: (update, catchingUp) => {
      const first = !session.shown;
      if (first && update.person) keepPlace(code, { person: update.person });
      session.deals.heed(update, catchingUp);
      session.receive(update, catchingUp);
      if (first) entered();
    },
    // Another tab may have handed the same secret over.
    refused: ({ code: cause, message }) => cause === "not_awaited" || session.complain(message),
    shutOut: (refusal) => {
      session.end();
      shutOut(refusal);
    },
    hinted: (hint) => {
      session.hint = hint;
      redraw();
    },
    lost: redraw,
    moved: (address) => {
      session.end();
      const watching = hello.type === "watch" ? WATCHING : undefined;
      moveTo(address, code, session.token || hello.token || watching);
    },
  };
  /** @type {Session} */
  const session = new Session(code, () => new Connection(code, hello, listener));
  return session;
}
