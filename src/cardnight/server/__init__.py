"""Internal. The aiohttp server, and the runners that give tables their I/O."""
