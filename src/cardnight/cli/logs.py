"""The server's log, on standard error. It never holds a table's code, a token or a card."""

import json
import logging
from datetime import UTC, datetime
from enum import StrEnum

_USUAL_FIELDS = vars(logging.makeLogRecord({})).keys() | {"message", "asctime"}


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        line |= {key: value for key, value in vars(record).items() if key not in _USUAL_FIELDS}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def start_logging(form: LogFormat) -> None:
    """Text has only trouble. JSON has starts and stops too."""
    handler = logging.StreamHandler()
    if form is LogFormat.JSON:
        handler.setFormatter(_JsonLines())
        logging.getLogger("cardnight").setLevel(logging.INFO)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
