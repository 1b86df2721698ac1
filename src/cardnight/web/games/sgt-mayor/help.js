import { example, lesson } from "../../parts/lesson.js";

/** @param {Record<string, any>} rules */
export const help = ({ target }) => [
  lesson(
    "Beat your quota",
    "Three players get 17 cards each; the two of spades is left out. One needs 6 tricks, the next " +
      "3 and the last 8, and the quotas move round after every deal. You score a point for each " +
      `trick over your quota and lose one for each trick short. The first to ${target} wins.`,
  ),
  lesson(
    "Trumps",
    "The player who needs 8 names trumps, by choosing any card of that suit in their hand. " +
      "A long suit makes the best trumps. Then the player who needs 6 leads.",
  ),
  lesson(
    "Tricks",
    "Follow the suit that was led if you can; otherwise play anything. The highest trump takes " +
      "the trick, or with no trump the highest card of the suit led. The winner leads next. " +
      "Here spades are trumps.",
    example("9H > KH > AC", "The king wins: clubs were not led"),
    example("AH > KH > 3S", "The three wins: it is a trump"),
  ),
  lesson(
    "The exchange",
    "After the next deal, whoever was over quota may trade one card per extra trick with whoever " +
      "was short. Give a low card, and they must hand back their highest of that suit. If they " +
      "have none of it, they hand back any card they like. You may stop early, and the third " +
      "player never sees the cards.",
    example("3D > AD", "Your three fetches their ace"),
    example("4C > 2H", "No clubs: they choose what you get"),
  ),
];
