// The replay page: the table's own drawing, with controls in place of moves.

import { h } from "../base/dom.js";
import { afterEachDraw, openDialog, show } from "../base/page.js";
import { openRules } from "../dialogs/rules.js";
import { card, withKeys } from "../parts/cards.js";
import { brand, button, dialog, iconButton, select } from "../parts/controls.js";
import { followLog, gameLog } from "../screens/log.js";
import { play, pointArrow } from "../screens/play.js";
import { roomForLog } from "../screens/room.js";
import { openAbout, resultOf } from "./about.js";
import { openReview } from "./review.js";

/** @import { Row } from "../types.js" */
/** @import { Reel } from "./reel.js" */

const ALL_OPEN = -1;

/** @param {Reel} reel */
export function showReplay(reel) {
  const { session } = reel;
  afterEachDraw.add(followLog).add(pointArrow);
  addEventListener("keydown", (event) => onKey(reel, event));
  show(() => {
    const wide = roomForLog.matches;
    const hint = reel.atTheEnd
      ? `The end: ${resultOf(reel.replay)}.`
      : `Step ${reel.step} of ${reel.last}`;
    const board = { ...session.board(), actions: [], overlay: null, hint };
    return h(
      "div.room.replay",
      { key: "replay", class: { wide } },
      topBar(reel),
      play(session, board, () => {}, null),
      wide && h("aside.talk", { "aria-label": "Game log" }, openCards(reel), gameLog(session)),
      h("section.transport", { "aria-label": "Replay" }, !wide && openCards(reel), controls(reel)),
    );
  });
}

/** @type {(reel: Reel, event: KeyboardEvent) => void} */
function onKey(reel, { key, target, altKey }) {
  if (altKey || /** @type {Element} */ (target).closest("input, select, dialog")) return;
  if (key === "ArrowLeft" || key === "ArrowRight") reel.pause();
  if (key === "ArrowLeft") reel.back();
  if (key === "ArrowRight") reel.next();
}

/** @param {Reel} reel */
function topBar(reel) {
  const { session } = reel;
  const openLog = () => openDialog(() => dialog("Game log", gameLog(session), "drawer"));
  return h(
    "header.top-bar",
    null,
    brand(),
    h("h1", null, session.game.title, h("span", null, " replay")),
    button("Review", () => openReview(reel), "main"),
    iconButton("help", "How to play", () => openRules(session.game.name, reel.replay.rules)),
    !roomForLog.matches && iconButton("chat", "Game log", openLog),
    iconButton("info", "About this game", () => openAbout(reel)),
  );
}

/** @param {Reel} reel */
function controls(reel) {
  /** @type {(act: (event: any) => unknown) => (event?: unknown) => void} */
  const byHand = (act) => (event) => {
    reel.pause();
    act(event);
  };
  const scrub = byHand(({ target }) => reel.jumpTo(target.valueAsNumber));
  return [
    h(
      "div.scrubber",
      null,
      iconButton(
        "back",
        "Back",
        byHand(() => reel.back()),
      ),
      reel.playing
        ? iconButton("pause", "Pause", () => reel.pause())
        : iconButton("play", "Play", () => reel.play()),
      iconButton(
        "next",
        "Next",
        byHand(() => reel.next()),
      ),
      h("input", {
        type: "range",
        "aria-label": "Step",
        max: reel.last,
        number: reel.step,
        oninput: scrub,
      }),
    ),
    h("div.choices", null, choices(reel)),
  ];
}

/** @param {Reel} reel */
function choices(reel) {
  const { frames, deal_count, names } = reel.replay;
  const { game, who } = reel.session;
  /** @type {[number, string][]} */
  const landmarks = frames.flatMap((frame, step) => {
    const name = step ? game.landmark(frame, frames[step - 1], who) : "The deal";
    return name ? [[step, name]] : [];
  });
  const reached = landmarks.findLast(([step]) => step <= reel.step)?.[0] ?? 0;
  /** @type {[number, string][]} */
  const deals = Array.from({ length: deal_count }, (_, deal) => [deal, `Deal ${deal + 1}`]);
  /** @type {[number, string][]} */
  const seats = names.map((_, seat) => [seat, `As ${who(seat)}`]);
  /** @param {number} seat */
  const look = (seat) =>
    reel.change(seat === ALL_OPEN ? { allOpen: true } : { seat, allOpen: false });
  return [
    deal_count > 1 &&
      select(deals, reel.deal, (deal) => reel.change({ deal, step: 0 }), { "aria-label": "Deal" }),
    select(landmarks, reached, (step) => reel.jumpTo(step), { "aria-label": "Jump to" }),
    select([...seats, [ALL_OPEN, "All cards open"]], reel.allOpen ? ALL_OPEN : reel.seat, look, {
      "aria-label": "Point of view",
    }),
  ];
}

/** @param {Reel} reel */
function openCards({ replay, step, session }) {
  const { position } = replay.frames[step];
  /** @param {Row} [row] */
  const drawn = (row) =>
    row?.cards.length
      ? h(
          "div",
          null,
          h("small", null, row.label),
          h(
            "div",
            null,
            withKeys(row.cards).map(({ key, code }) =>
              card(code, { key, small: true, named: true }),
            ),
          ),
        )
      : null;
  const rows = position && session.game.hiddenCards(position, session.who);
  return (
    position &&
    h(
      "ul.open-cards",
      { "aria-label": "All the hidden cards", tabindex: 0 },
      rows.map((/** @type {Row & { apart?: Row }} */ row) =>
        h("li", null, drawn(row), drawn(row.apart)),
      ),
    )
  );
}
