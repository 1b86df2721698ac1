import { h } from "../base/dom.js";
import { urlOf } from "../base/server.js";
import { brand } from "../parts/controls.js";

/** @import { Child, Tree } from "../base/dom.js" */

/**
 * A page that is one panel.
 * @type {(...content: Child[]) => Tree}
 */
export const lonePanel = (...content) =>
  h(
    "div.lone",
    { key: "lone" },
    h("header", null, brand()),
    h("main.panel", { tabindex: -1 }, ...content),
  );

/** @type {(title: string, text: string) => Tree} */
export const notice = (title, text) =>
  lonePanel(
    h("h1", null, title),
    h("p", null, text),
    h("a.button.main", { href: urlOf("") }, "Go to the home page"),
  );
