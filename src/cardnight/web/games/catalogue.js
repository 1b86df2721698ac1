// The server says which games there are; each has a folder here under its name.

import { recall } from "../base/memory.js";
import { call, loadStyles } from "../base/server.js";

/** @import { Game, GameInfo } from "../types.js" */

/** @type {Record<string, GameInfo & Game>} */
export const games = {};
/** @type {string[]} */
export const levels = [];

export const USUAL_LEVEL = "casual";

/** The level that "Play bots" seats. */
export const botLevel = () => recall("level", USUAL_LEVEL);

export async function loadGames() {
  /** @type {{ games: GameInfo[], levels: string[] }} */
  const catalogue = await call("games");
  const folders = await Promise.all(catalogue.games.map(({ name }) => loadFolder(name)));
  for (const [index, info] of catalogue.games.entries()) {
    games[info.name] = { ...info, ...folders[index] };
  }
  levels.push(...catalogue.levels);
}

/** @type {(name: string) => Promise<Game>} */
async function loadFolder(name) {
  const styled = loadStyles(`games/${name}/board.css`);
  const [folder] = await Promise.all([import(`./${name}/game.js`), styled]);
  return folder.game;
}
