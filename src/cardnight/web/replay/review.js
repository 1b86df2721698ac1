// The expert's review of a replay: everybody's prospects, and their costliest decisions.

import { h } from "../base/dom.js";
import { closeDialog, openDialog, redraw } from "../base/page.js";
import { UNREACHABLE, urlOf } from "../base/server.js";
import { counted } from "../base/words.js";
import { button, complaint, dialog } from "../parts/controls.js";
import { percent, spokenMove } from "../parts/move.js";
import { seatNumber } from "../parts/seat.js";
import { graph } from "./graph.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Reel } from "./reel.js" */

/**
 * @typedef {{ index: number, deal: number, step: number, move: string, better: string, loss: number, reason: string | null }} Mistake
 * @typedef {{ name: string, prospects: [number, number][], mistake_count: number, mistakes: Mistake[] }} Player
 * @typedef {{ title: string, unit: string | null, moves: number, deals_begin: number[], players: Player[] }} Review
 */

/**
 * The latest line from the server.
 * @type {{ done?: number, of?: number, review?: Review, message?: string } | null}
 */
let latest = null;

/** @param {Blob} record */
async function fetchReview(record) {
  latest = { done: 0, of: 1 };
  try {
    const response = await fetch(urlOf("api/review"), { method: "POST", body: record });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      const lines = (text + chunk.value).split("\n");
      text = lines.pop() ?? "";
      if (lines.length) latest = JSON.parse(lines[lines.length - 1]);
      redraw();
    }
    if (text) latest = JSON.parse(text);
  } catch {
    // It is told below, like any other stream that ends early.
  }
  if (!latest?.review) latest = { message: latest?.message ?? UNREACHABLE };
  redraw();
}

/** @param {Reel} reel */
export function openReview(reel) {
  reel.pause();
  if (!latest || latest.message) fetchReview(reel.record);
  openDialog(() => {
    const { review, message, done, of } = latest ?? {};
    const progress = [
      h("p", null, "The expert is going through the moves. You can close this, and come back."),
      h("progress", { "aria-label": "Moves judged", max: of, value: done }),
    ];
    return dialog(
      "Review",
      review ? findings(reel, review) : complaint(message ?? null) || progress,
      "long",
    );
  });
}

/** @type {(reel: Reel, review: Review) => Child} */
function findings(reel, review) {
  const players = review.players.map(({ name, mistakes, mistake_count: count }, seat) =>
    h(
      "section.verdict",
      null,
      h(
        "h3",
        null,
        seatNumber(seat),
        h("bdi.name", null, name),
        h("small", null, count ? counted(count, "mistake") : "No clear mistakes"),
      ),
      h(
        "ol",
        null,
        mistakes.map((one) => mistake(reel, seat, one, review.unit)),
      ),
    ),
  );
  const how =
    "Each move is judged on what its player knew then. A difference that could be sampling noise is no mistake.";
  return [graph(review), players, h("small.muted", null, how)];
}

/** @type {(reel: Reel, seat: number, mistake: Mistake, unit: string | null) => Child} */
function mistake(reel, seat, { deal, step, move, better, loss, reason }, unit) {
  const { session, replay } = reel;
  const look = () => {
    closeDialog();
    reel.change({ deal, step, seat, allOpen: false });
  };
  const where = replay.deal_count > 1 ? `Deal ${deal + 1}, step ${step}` : `Step ${step}`;
  return h(
    "li",
    null,
    h(
      "div",
      null,
      spokenMove(session, move),
      h("b", null, `−${unit ? `${loss.toFixed(1)} ${unit}` : percent(loss)}`),
    ),
    h(
      "div",
      null,
      h("span", null, "Better: ", spokenMove(session, better)),
      button(where, look, "link"),
    ),
    reason && h("small.muted", null, reason),
  );
}
