// The end of a game: the ranking, the evening's tally, and what next.

import { h } from "../base/dom.js";
import { urlOf } from "../base/server.js";
import { counted, fenced, ordinal } from "../base/words.js";
import { fan } from "../parts/cards.js";
import { button, complaint, focusUnlessTyping } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { fairness } from "./fairness.js";
import { claimButton } from "./lobby.js";
import { watching } from "./watching.js";

/** @type {(session: import("../table/session.js").Session, join: () => void) => any} */
export function ending(session, join) {
  const { table, shown, game } = session;
  const ranking = shown.ranking ?? [];
  // By the result's names, since a seat may have changed hands since.
  const names = table.seats.map((_, seat) =>
    seat === shown.seat ? "You" : fenced(table.result[ranking.indexOf(seat)]),
  );
  const { headline, note, details } = game.ending(shown.view, names, ranking, shown.table.sheet);
  const opener = names[ranking[table.result.indexOf(table.next_opener ?? "")]];
  const waiting = table.queue.length > 0 && " Those in the queue rotate in.";
  const verdict = table.record && session.deals.verdict(table.record);
  return h(
    "section.panel.ending",
    { key: "ending", "aria-label": "The result", tabindex: 0, mount: focusUnlessTyping },
    h("div.cloth", null, fan(game.cover)),
    h("h2", null, headline),
    h(
      "ol.ranking",
      null,
      ranking.map((seat, place) =>
        h(
          "li",
          { class: { own: seat === shown.seat } },
          h("b", null, ordinal(place + 1)),
          h(
            "span.who",
            { "data-seat": seat },
            h("bdi.name", null, table.result[place]),
            h("small", null, record(table, table.result[place])),
          ),
          place === 0 && icon("crown"),
          h("span.muted", null, note(seat)),
        ),
      ),
    ),
    h(
      "div.afterword",
      null,
      details,
      verdict && fairness(verdict, (seat) => names[seat]),
      h(
        "p.muted",
        null,
        opener && `${opener} will deal next.`,
        waiting,
        !session.owns && ` Waiting for ${session.nameOf(table.owner)} to start a rematch.`,
      ),
      complaint(session.complaint),
      !session.seated && watching(session, join),
    ),
    h(
      "div.buttons",
      null,
      session.owns && [
        button("Rematch", () => session.send("start"), "main"),
        button("Change game or seats", () => session.send("set_up")),
      ],
      claimButton(session),
      table.record &&
        h("a.button", { href: urlOf(`r/${table.record}`), target: "_blank" }, "Replay"),
    ),
  );
}

/** @type {(table: import("../types.js").Table, name: string) => string | undefined} */
function record({ tally }, name) {
  const line = tally.find((one) => one.name === name);
  return line && `${counted(line.played, "game")}: ${line.first} first, ${line.last} last`;
}
