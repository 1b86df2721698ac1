// Colyseus, in memory, with its defaults. Each view goes out as a message, at once.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, play, view } from "./tricks.js";

class TricksRoom extends Room {
  maxClients = 3;
  game = deal();

  onCreate() {
    this.onMessage("play", (client, card) => {
      if (play(this.game, this.clients.indexOf(client), card)) this.tell();
    });
  }

  onJoin() {
    if (this.clients.length === 3) this.tell();
  }

  tell() {
    for (const [seat, client] of this.clients.entries()) client.send("view", view(this.game, seat));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("tricks", TricksRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
