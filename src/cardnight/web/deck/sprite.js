import { ace } from "./aces.js";
import { BACK } from "./back.js";
import { court } from "./courts.js";
import { group, place } from "./draw.js";
import { pips } from "./pips.js";
import { letter, RANKS } from "./ranks.js";
import { pip, SUITS } from "./suits.js";

/** @typedef {import("./ranks.js").Rank} Rank */
/** @typedef {import("./suits.js").Suit} Suit */

/** @type {(id: string, height: number, content: string) => string} */
const symbol = (id, height, content) =>
  `<symbol id="${id}" viewBox="0 0 100 ${height}">${content}</symbol>`;

/** @type {(rank: Rank, suit: Suit) => string} */
function face(rank, suit) {
  if (rank === "A") return ace(suit);
  if (rank === "J" || rank === "Q" || rank === "K") return court(rank, suit);
  return pips(rank, suit);
}

/**
 * The full and the small symbol for one card.
 * @type {(rank: Rank, suit: Suit) => string}
 */
function cardSymbols(rank, suit) {
  /** @param {string} content */
  const inked = (content) => `<g color="var(--suit-${suit})">${content}</g>`;
  // The index is all that shows of a card in a fanned hand.
  const index = place(15.5, 9, 1, letter(rank, 4.6)) + pip(suit, 15.5, 48, 21);
  const opposite = group("rotate(180 50 70)", place(2, 1.5, 0.85, index));
  const mini = group("translate(50 13) scale(2.6 2.2)", letter(rank, 5)) + pip(suit, 50, 104, 62);
  return (
    symbol(`card-${rank}${suit}`, 140, inked(face(rank, suit) + index + opposite)) +
    symbol(`mini-${rank}${suit}`, 140, inked(mini))
  );
}

/**
 * Adds the deck to the page as symbols for `<use>`: `card-TH` and `mini-TH` for each card,
 * `card-back`, and `suit-H` for each suit. Cards take their colours from `--suit-C` and its kin.
 */
export function installDeck() {
  const symbols = SUITS.flatMap((suit) => [
    symbol(`suit-${suit}`, 100, pip(suit, 50, 50, 100)),
    ...RANKS.map((rank) => cardSymbols(rank, suit)),
  ]);
  symbols.push(symbol("card-back", 140, BACK));
  document.body.insertAdjacentHTML(
    "beforeend",
    `<svg class="sprite" width="0" height="0" aria-hidden="true">${symbols.join("")}</svg>`,
  );
}
