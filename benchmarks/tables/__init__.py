"""Real games over real sockets, beside boardgame.io and Colyseus. It needs Linux and Node."""
