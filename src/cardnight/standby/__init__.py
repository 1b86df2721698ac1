"""Internal. Copying a table to players' machines, and agreeing who hosts when one is lost.

docs/standbys.md states the guarantee and why it holds. Nothing here opens a socket or a file:
links and the log are handed in, so that a simulation can run this same code.
"""
