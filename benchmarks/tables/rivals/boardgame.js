// boardgame.io, in memory, with undo off.

import { createRequire } from "node:module";
import { deal, play, view } from "./tricks.js";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const tricks = {
  name: "tricks",
  disableUndo: true,
  setup: () => deal(),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    play: ({ G, playerID }, card) => (play(G, Number(playerID), card) ? undefined : INVALID_MOVE),
  },
  playerView: ({ G, playerID }) => view(G, Number(playerID)),
};

const server = Server({ games: [tricks], origins: false });
const listen = server.app.listen.bind(server.app);
// It has no setting for the interface.
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
