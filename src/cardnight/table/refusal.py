"""The one way in which a table says no."""


class Refusal(Exception):
    """`code` is for programs; `message` is a sentence fit to show a player."""

    def __init__(self, code: str, message: str, **details: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details
