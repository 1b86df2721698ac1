import { show } from "./base/page.js";
import { applyPreferences } from "./base/preferences.js";
import { UNREACHABLE } from "./base/server.js";
import { loadGames } from "./games/catalogue.js";
import { arrive } from "./screens/arrival.js";
import { showHome } from "./screens/home.js";
import { notice } from "./screens/notice.js";
import { unpack } from "./table/moving.js";
import { signalGo } from "./table/signals.js";

const token = unpack();
applyPreferences();
// This also gives the icon a full address, which stays right when the path changes.
signalGo(false);
// The home page opens tables without a page load, so going back must start afresh.
addEventListener("popstate", () => location.reload());

try {
  await loadGames();
  const code = location.pathname.match(/\/t\/([^/]+)$/)?.[1];
  const record = location.pathname.match(/\/r\/([^/]*)$/)?.[1];
  if (code) await arrive(code, { token });
  else if (record !== undefined) await (await import("./replay/opening.js")).openReplay(record);
  else showHome();
} catch (error) {
  show(() => notice("Something went wrong", UNREACHABLE));
  throw error;
}
