"""Internal. Seats, presence, chat and clocks, with no I/O.

A command and the time go in (`decisions`) and log entries come out. Once they are stored,
`replay` applies them, `updates` says what each viewer is told, and `chores` says what is due next.
"""
