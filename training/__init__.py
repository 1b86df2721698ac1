"""Training the expert's networks by self-play. See docs/bots.md."""
