import { example, lesson } from "../../parts/lesson.js";

export const help = () => [
  lesson(
    "Don't be last",
    "Get rid of all your cards: first your hand, then your three face-up cards, then the three " +
      "hidden under them. The last player holding any loses, and deals next time.",
  ),
  lesson(
    "Before play",
    "Swap cards between your hand and your face-up cards as often as you like, then press Ready. " +
      "High cards and trick cards belong face up, where you will need them most.",
  ),
  lesson(
    "On your go",
    "Play one or more cards of one rank, equal to or higher than the top of the pile. Suits never " +
      "matter, and aces are high. While the deck lasts you draw back up to three.",
    example("9C > JH JS", "Higher, and a pair", true),
    example("9C > 5D", "Too low", false),
  ),
  lesson(
    "Picking up",
    "If you can't play, or would rather not, you take the whole pile into your hand. " +
      "The player before you then starts a new one.",
  ),
  lesson(
    "Trick cards",
    "Twos, sevens, eights and tens go on anything. They carry a small mark in your hand.",
    example("KS 2H > 3C", "A two resets the pile"),
    example("KS 7D > 4C", "After a seven, go lower"),
    example("QC 8H > KD", "An eight is invisible: beat the queen"),
    example("AS > TH", "A ten burns the pile: go again"),
  ),
  lesson(
    "Four of a kind",
    "Four cards of one rank on top of the pile burn it too, whoever played the first three.",
    example("5C 5D 5H > 5S", "It burns: go again", true),
    example("5C 5D 5H 8C > 5S", "The eight breaks the run", false),
  ),
  lesson(
    "Your table cards",
    "With no hand and no deck left, play your face-up cards. After those, turn your face-down " +
      "cards blind, one a go. Whenever you pick up, you must clear your hand again first.",
    example("JC > ? > KH", "It fits", true),
    example("JC > ? > 4S", "Pick up both", false),
  ),
];
