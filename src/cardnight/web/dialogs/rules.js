import { h } from "../base/dom.js";
import { openDialog } from "../base/page.js";
import { games } from "../games/catalogue.js";
import { complete } from "../games/house-rules.js";
import { dialog } from "../parts/controls.js";
import { rulesInForce } from "../parts/house-rules.js";
import { lesson } from "../parts/lesson.js";

const CONTROLS =
  "Tap or click cards, or drag them to the middle. On a keyboard the arrow keys move among " +
  "the cards, Space or Enter chooses one, and each button shows its key.";

/** @type {(name: string, rules?: Record<string, any>) => void} */
export function openRules(name, rules = {}) {
  const game = games[name];
  const { title } = game;
  const lessons = game.help(complete(game, rules));
  const content = h(
    "div.lessons",
    null,
    rulesInForce(game, rules),
    lessons,
    lesson("Controls", CONTROLS),
  );
  openDialog(() => dialog(`How to play ${title}`, content, "long"));
}
