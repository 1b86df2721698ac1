"""Names and chat: any script or emoji, but nothing that hides, spills or passes for another."""

import unicodedata
from collections.abc import Iterable

import regex

from cardnight.table.refusal import Refusal

LONGEST_NAME = 24
LONGEST_CHAT = 500

# The log calls the reader "You", and speaks for the table itself.
_RESERVED = ("you", "table", "cardnight")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
_PILED_UP = regex.compile(r"(?:\p{M}\p{Cf}*){7}")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\s\u2800]")
_INK = regex.compile(r"\P{M}")
_LOOKALIKE_SCRIPTS = [regex.compile(rf"\p{{{name}}}") for name in ("Latin", "Cyrillic", "Greek")]
# Cyrillic and Greek letters that, as capitals or not, are drawn like Latin ones.
_AS_LATIN = str.maketrans("авеѕіјкмнорстухαβεζηικμνορτυχ", "abesijkmhopctyxabezhikmnoptyx")


def read_chat(text: str) -> str:
    return _one_line(text, "message", "bad_text", LONGEST_CHAT)


def read_name(text: str, taken: Iterable[str]) -> str:
    name = _one_line(text, "name", "bad_name", LONGEST_NAME)
    for word in name.split():
        if sum(bool(script.search(word)) for script in _LOOKALIKE_SCRIPTS) > 1:
            raise Refusal("bad_name", "That name mixes alphabets that look alike. Keep to one.")
    if looks(name) in _RESERVED:
        raise Refusal("bad_name", "That name would be confusing in the game log. Choose another.")
    if looks(name) in map(looks, taken):
        raise Refusal("name_taken", "Somebody at this table has that name. Choose another.")
    return name


def looks(name: str) -> str:
    """Equal for names that a reader could not tell apart."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", name)).casefold().translate(_AS_LATIN)


def _one_line(text: str, what: str, code: str, longest: int) -> str:
    line = " ".join(text.split())
    if len(line) > longest:
        raise Refusal(code, f"That {what} is too long: the limit is {longest} characters.")
    if _CONTROL.search(line):
        raise Refusal(code, f"That {what} has hidden control characters. Type it afresh.")
    if _PILED_UP.search(line):
        raise Refusal(code, f"That {what} piles too many accents on one letter.")
    if not _INK.search(_UNSEEN.sub("", line)):
        raise Refusal(code, f"A {what} needs at least one visible character.")
    return line
