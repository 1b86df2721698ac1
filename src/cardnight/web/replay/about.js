// A replay's details: the result, the check of its deals, its link and its file.

import { h } from "../base/dom.js";
import { openDialog } from "../base/page.js";
import { fenced, ordinal } from "../base/words.js";
import { button, dialog } from "../parts/controls.js";
import { copyable } from "../parts/sharing.js";
import { fairness } from "../screens/fairness.js";
import { flawIn } from "../table/shuffle.js";

/** @import { Reel, Replay } from "./reel.js" */

/** @param {Replay} replay */
export const resultOf = ({ result, names }) =>
  result?.map((seat, place) => `${ordinal(place + 1)} ${fenced(names[seat])}`).join(", ") ??
  "the game was not finished";

/** @param {Reel} reel */
function download({ record, replay }) {
  const href = URL.createObjectURL(record);
  const name = `${replay.game}-${replay.date ?? "game"}.txt`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Reel} reel */
export function openAbout(reel) {
  const { replay, link, session } = reel;
  const { deals, date } = replay;
  const hasSecrets = deals.some(({ contributions }) => contributions.length);
  const verdict = { flaw: deals.map(flawIn).find(Boolean), deals, own: 0 };
  openDialog(() =>
    dialog("About this game", [
      h("p", null, `${session.game.title}${date ? `, ${date}` : ""}: ${resultOf(replay)}.`),
      hasSecrets
        ? fairness(verdict, session.who)
        : h("p.muted", null, "This record has no secrets, so its shuffles can't be checked."),
      link &&
        h("p.muted", null, "Anybody with this link can watch. It lets nobody into the table."),
      link && copyable(link, "Link to this replay"),
      h(
        "div.buttons",
        null,
        button("Download the record", () => download(reel), "main"),
      ),
    ]),
  );
}
