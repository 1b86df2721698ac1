// From a replay's link, or a file, to the replay page.

import { h } from "../base/dom.js";
import { show } from "../base/page.js";
import { call, loadStyles } from "../base/server.js";
import { complaint } from "../parts/controls.js";
import { lonePanel } from "../screens/notice.js";
import { showReplay } from "./page.js";
import { Reel } from "./reel.js";

const LARGEST_RECORD = 1024 * 1024;

/** @param {string} id Empty to choose a file. */
export async function openReplay(id) {
  await Promise.all(["replay/replay.css", "replay/review.css"].map(loadStyles));
  if (id) await open(async () => new Blob([(await call(`records/${id}`)).text]), location.href);
  else askForFile(null);
}

/** @type {(fetchRecord: () => Promise<Blob>, link?: string) => Promise<void>} */
async function open(fetchRecord, link) {
  try {
    const record = await fetchRecord();
    if (record.size > LARGEST_RECORD)
      throw new Error("That is too large for a record: the limit is 1 MiB.");
    const reel = new Reel(record, link);
    await reel.load({});
    showReplay(reel);
  } catch (error) {
    askForFile(/** @type {Error} */ (error).message);
  }
}

/** @param {string | null} trouble */
function askForFile(trouble) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = async ({ target }) => {
    const [file] = target.files ?? [];
    if (file)
      await open(async () => new Blob([await file.slice(0, LARGEST_RECORD + 1).arrayBuffer()]));
    // So that the same file, once mended, can be chosen again.
    target.value = "";
  };
  show(() =>
    lonePanel(
      h("h1", null, "Replay a game"),
      complaint(trouble),
      h("label", { for: "file" }, "Choose a record that you have downloaded or written."),
      h("input", { id: "file", type: "file", onchange }),
    ),
  );
}
