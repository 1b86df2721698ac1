// The least that a 17-trick game can be, for the rival servers: deal, follow suit, score, deal again.

/** @typedef {{ hands: string[][], trick: string[], turn: number, tricks: number[], scores: number[], moves: number }} Tricks */

const RANKS = "23456789TJQKA";
const PACK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit)).slice(1);

/** @type {(scores?: number[], moves?: number) => Tricks} */
export function deal(scores = [0, 0, 0], moves = 0) {
  const deck = PACK.map((card) => ({ card, order: Math.random() })).sort(
    (a, b) => a.order - b.order,
  );
  const hands = [0, 1, 2].map((seat) =>
    deck.slice(17 * seat, 17 * seat + 17).map(({ card }) => card),
  );
  return { hands, trick: [], turn: 0, tricks: [0, 0, 0], scores, moves };
}

/** @type {(hand: string[], trick: string[]) => string[]} */
export function playable(hand, trick) {
  const following = hand.filter((card) => card[1] === trick[0]?.[1]);
  return following.length ? following : hand;
}

/**
 * Changes the game in place. Returns whether the card may be played.
 * @type {(game: Tricks, seat: number, card: string) => boolean}
 */
export function play(game, seat, card) {
  const { hands, trick } = game;
  if (seat !== game.turn || !playable(hands[seat], trick).includes(card)) return false;
  hands[seat].splice(hands[seat].indexOf(card), 1);
  trick.push(card);
  game.moves++;
  game.turn = (seat + 1) % 3;
  if (trick.length < 3) return true;
  const power = trick.map(([rank, suit]) => (suit === trick[0][1] ? RANKS.indexOf(rank) : -1));
  game.turn = (game.turn + power.indexOf(Math.max(...power))) % 3;
  game.tricks[game.turn]++;
  game.trick = [];
  if (hands[seat].length) return true;
  Object.assign(
    game,
    deal(
      game.scores.map((score, at) => score + game.tricks[at]),
      game.moves,
    ),
  );
  return true;
}

/** @type {(game: Tricks, seat: number) => object} */
export const view = ({ hands, ...open }, seat) => ({ ...open, hand: hands[seat] });
