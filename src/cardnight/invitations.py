"""Internal. Reading an invitation link."""

from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

ADVICE = "Give the whole invitation link, like http://192.168.1.5:8638/t/ABCDEFGHJ."


class Invitation(NamedTuple):
    address: str
    code: str
    #: Only a link that moves a seat has one.
    token: str | None


def read_invitation(link: str) -> Invitation:
    """Raises ValueError with advice."""
    link = link.strip()
    parts = urlsplit(link if "://" in link else f"http://{link}")
    root, found, code = parts.path.rstrip("/").rpartition("/t/")
    if parts.scheme not in ("http", "https") or not parts.hostname or not found:
        raise ValueError(ADVICE)
    token = parse_qs(parts.fragment).get("seat", [None])[0]
    return Invitation(f"{parts.scheme}://{parts.netloc}{root}", code, token)
