import { h } from "../../base/dom.js";
import { does, signed } from "../../base/words.js";
import { createBoard } from "./board.js";
import { flights, interlude } from "./flights.js";
import { help } from "./help.js";
import { scoreSheet } from "./scores.js";
import { describe } from "./words.js";

/** @type {import("../../types.js").Game} */
export const game = {
  cover: ["JD", "QC", "KH", "AS"],
  clockwise: false,
  createBoard,
  describe,
  flights,
  interlude,
  help,
  sounds: {
    deal: "deal",
    gift: "card",
    trade: "card",
    play: "card",
    trick: "gather",
    over: "fanfare",
  },
  ending: (view, names) => ({
    headline: `${does(names[view.scores.indexOf(Math.max(...view.scores))], "win", "wins")} the match`,
    note: (seat) => signed(view.scores[seat]),
    details: h(
      "details",
      null,
      h("summary", null, "Score sheet"),
      scoreSheet(view, (seat) => names[seat]),
    ),
  }),
};
