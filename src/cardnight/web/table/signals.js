// The tab's title and icon, for a player who is looking elsewhere.

import { urlOf } from "../base/server.js";

/** @param {boolean} myGo */
export function signalGo(myGo) {
  const title = myGo ? "Your go! · Cardnight" : "Cardnight";
  if (document.title === title) return;
  document.title = title;
  const href = urlOf(myGo ? "static/icon-go.svg" : "static/icon.svg");
  document.querySelector("link[rel=icon]")?.setAttribute("href", href);
}
