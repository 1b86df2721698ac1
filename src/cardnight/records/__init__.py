"""Internal. The text record of a game, and deals that can be checked. See docs/records.md."""
