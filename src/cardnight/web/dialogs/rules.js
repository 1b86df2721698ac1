import { h } from "../base/dom.js";
import { openDialog } from "../base/page.js";
import { games } from "../games/catalogue.js";
import { dialog } from "../parts/controls.js";
import { lesson } from "../parts/lesson.js";

const CONTROLS =
  "Tap or click cards, or drag them to the middle. On a keyboard the arrow keys move among " +
  "the cards, Space or Enter chooses one, and each button shows its key.";

/** @type {(name: string, rules?: Record<string, any>) => void} */
export function openRules(name, rules = {}) {
  const { title, help, options } = games[name];
  const usual = Object.entries(options).map(([option, schema]) => [option, schema.default]);
  const lessons = help({ ...Object.fromEntries(usual), ...rules });
  const content = h("div.lessons", null, lessons, lesson("Controls", CONTROLS));
  openDialog(() => dialog(`How to play ${title}`, content, "long"));
}
