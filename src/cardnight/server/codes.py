"""Table codes and seat tokens."""

import secrets

# No 0, 1, I, L or O, which people mistake for each other. Nine of these are 44 bits.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LENGTH = 9


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str) -> str | None:
    """A code in any letter case, with or without dashes and spaces. None if it is no code."""
    code = "".join(typed.upper().replace("-", " ").split())
    return code if len(code) == _LENGTH and set(code) <= set(_ALPHABET) else None


def new_token() -> str:
    return secrets.token_hex(24)
