// A move in words, with its cards drawn.

import { h } from "../base/dom.js";
import { card } from "./cards.js";

/** @type {(session: import("../table/session.js").Session, move: string) => import("../base/dom.js").Tree} */
export const spokenMove = ({ game, who }, move) =>
  h(
    "span.move",
    null,
    game
      .sayMove(move.split(" "), who)
      .map((part) =>
        typeof part === "string"
          ? h("span", null, part)
          : card(part.card, { small: true, named: true }),
      ),
  );

/** @type {(chance: number) => string} */
export const percent = (chance) => `${Math.round(100 * chance)}%`;
