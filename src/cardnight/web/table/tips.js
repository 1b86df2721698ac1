// Advice for a first game: each tip is shown once, when it first applies.

import { recall, remember } from "../base/memory.js";
import { announce, redraw } from "../base/page.js";
import { preferences } from "../base/preferences.js";

/** @import { Tip } from "../types.js" */

export class Tips {
  /** @type {Tip | undefined} */
  #showing;

  /** @param {Tip[]} applicable */
  current(applicable) {
    if (!preferences.tips) return;
    if (!this.#showing) {
      this.#showing = applicable.find((tip) => !seen().includes(tip.id));
      if (this.#showing) announce(this.#showing.text);
    }
    // Its words may have changed since it appeared, as a quota does with each deal.
    this.#showing = applicable.find((tip) => tip.id === this.#showing?.id) ?? this.#showing;
    return this.#showing;
  }

  dismiss() {
    if (!this.#showing) return;
    remember("tips", [...seen(), this.#showing.id]);
    this.#showing = undefined;
    redraw();
  }
}

const seen = () => recall("tips", /** @type {string[]} */ ([]));

export const showTipsAgain = () => remember("tips", []);
