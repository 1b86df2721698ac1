"""What players are told when the store fails."""

import logging

from cardnight.storage import StorageError, Unreachable
from cardnight.table.refusal import Refusal

logger = logging.getLogger(__name__)

OUTAGE = {"type": "stalled", "lost": "database", "may_continue": False}


def not_stored(error: StorageError) -> Refusal:
    if isinstance(error, Unreachable):
        return Refusal("not_stored", "The site's database is not answering. Try again in a moment.")
    logger.error("%s", error)
    message = "The host's computer could not save that, so nothing changed. Its disk may be full."
    return Refusal("not_stored", message)
