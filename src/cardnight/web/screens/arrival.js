// From a table's link to a place at it.

import { h } from "../base/dom.js";
import { forgetPlace, places, recall, remember } from "../base/memory.js";
import { redraw, show } from "../base/page.js";
import { call } from "../base/server.js";
import { fenced, listed } from "../base/words.js";
import { openRules } from "../dialogs/rules.js";
import { botLevel, games, USUAL_LEVEL } from "../games/catalogue.js";
import { fan } from "../parts/cards.js";
import { button, complaint, form } from "../parts/controls.js";
import { attend } from "../table/attending.js";
import { moveTo, WATCHING } from "../table/moving.js";
import { lonePanel, notice } from "./notice.js";
import { showRoom } from "./room.js";
import { stallBanner } from "./standbys.js";

/** @import { Invitation } from "../types.js" */

/**
 * @param {string} typedCode
 * @param {{ name?: string, start?: boolean, token?: string | null }} [plan]
 */
export async function arrive(typedCode, { name, start, token: brought } = {}) {
  const code = typedCode.replace(/-|%20/g, "").toUpperCase();
  const token = brought ?? history.state?.token ?? places()[code]?.token;
  if (token === WATCHING) enter(code, { type: "watch" });
  else if (token) enter(code, { type: "join", token });
  else if (name) enter(code, { type: "join", name }, start);
  else await invite(code, null, start);
}

/** @type {(code: string, hello: { type: string, [key: string]: any }, start?: boolean) => void} */
function enter(code, hello, start) {
  const session = attend(code, hello, {
    entered: () => {
      showRoom(session, () => invite(code, null));
      if (!start) return;
      const level = botLevel();
      for (const [seat, sitter] of session.table.seats.entries()) {
        if (!sitter && level !== USUAL_LEVEL) session.send("add_bot", { seat, level });
      }
      session.send("start");
    },
    shutOut: ({ code: reason, message }) => {
      if (reason === "bad_token" || reason === "unseated") {
        // A stale link must not cost this browser a seat that it holds.
        if (places()[code]?.token === (session.token || hello.token)) forgetPlace(code);
        history.replaceState(null, "", location.pathname);
      }
      invite(code, message, start);
    },
  });
  if (hello.token || hello.type === "watch") {
    show(() => lonePanel(h("h1", null, "Finding the table…"), stallBanner(session)));
  }
}

/** @type {(code: string, trouble: string | null, start?: boolean) => Promise<void>} */
async function invite(code, trouble, start) {
  try {
    const table = await call(`tables/${code}`);
    let entering = false;
    /** @param {{ type: string }} hello */
    const go = (hello) => {
      if (!entering) enter(code, hello, start);
      entering = true;
      redraw();
    };
    show(() => invitation(table, entering ? null : trouble, go));
  } catch (error) {
    const { cause, message, address } = /** @type {Error & { address?: string }} */ (error);
    if (address) return moveTo(address, code);
    show(() =>
      notice(cause === "unknown_table" ? "No such table" : "Can't open the table", message),
    );
  }
}

/** @param {boolean} required */
export const nameField = (required) =>
  h(
    "div.field",
    null,
    h("label", { for: "name" }, "Your name"),
    h("input", {
      id: "name",
      name: "name",
      required,
      value: recall("name", ""),
      autocomplete: "nickname",
      dir: "auto",
      placeholder: "What your friends call you",
      oninput: (event) => remember("name", event.target.value),
      mount: (input) => required && input.focus(),
    }),
  );

/** @type {(table: Invitation, trouble: string | null, go: (hello: any) => void) => any} */
function invitation({ game, rules, seats, people, settings, stage }, trouble, go) {
  const { title, summary, cover } = games[game];
  const names = people.map(({ name }) => fenced(name));
  const few = names.length > 2 ? [names[0], `${names.length - 1} others`] : names;
  const away = seats.flatMap((sitter, seat) => {
    const person = people.find(({ id }) => id === sitter?.person);
    return person && person.presence !== "here" ? [{ seat, name: person.name }] : [];
  });
  const full = !seats.includes(null);
  const why = stage === "playing" ? "A game is under way" : "Every seat is taken";
  return lonePanel(
    h("div.cloth", null, fan(cover)),
    h("h1", null, names.length ? `Join ${listed(few)} at ${title}` : `A new table of ${title}`),
    h(
      "p.muted",
      null,
      `${summary} `,
      button("How to play", () => openRules(game, rules), "link"),
    ),
    settings.locked
      ? h("p", null, "This table is locked. Ask its owner to unlock it, then reload.")
      : form(
          "form.stack",
          ({ name }) => go({ type: "join", name: name.value, queue: true }),
          nameField(true),
          full && h("p.muted", null, `${why}, so you will watch, and can play in the next game.`),
          h(
            "div.buttons",
            null,
            h("button.button.main", null, full ? "Join the queue" : "Take a seat"),
            names.length > 0 && button("Just watch", () => go({ type: "watch" })),
          ),
        ),
    complaint(trouble),
    away.length > 0 &&
      h(
        "div.stack.lost-seat",
        null,
        h("p.muted", null, "Were you playing here? Ask the table for your seat back."),
        h(
          "div.buttons",
          null,
          away.map(({ seat, name }) =>
            button(`I'm ${fenced(name)}`, () => go({ type: "reclaim", seat })),
          ),
        ),
      ),
  );
}
