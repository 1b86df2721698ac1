"""This machine's lines of one table, including any that players may not be told of yet."""

from collections.abc import Sequence

from cardnight.storage import Claimed, OwnLog
from cardnight.table.arrivals import hash_token
from cardnight.table.entries import Hosted, Line, decode_line, encode_line
from cardnight.table.replay import apply, replay
from cardnight.table.state import NEVER_MOVED, Machine, Table, machine_id

#: In a line of this machine's own, a host whose id it has no need to know.
ANOTHER = "another"


class Journal:
    def __init__(self, log: OwnLog, code: str, claimed: Claimed) -> None:
        self.code = code
        #: None on the machine where the table was opened.
        self.key = claimed.key
        self.key_hash = self.key and hash_token(self.key)
        self.me = self.key_hash and machine_id(self.key_hash)
        self._log = log
        self._epoch = claimed.epoch
        self._take(claimed.lines, _replayed(claimed.lines))

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def hosting(self) -> Hosted:
        return self.table.hosting if self.table else NEVER_MOVED

    @property
    def machines(self) -> dict[str, Machine]:
        return self.table.machines if self.table else {}

    def table_at(self, seq: int) -> Table:
        return replay(map(decode_line, self.lines[:seq]))

    async def append(self, lines: Sequence[bytes]) -> None:
        """Raises StorageError, and then nothing has changed."""
        assert self.table
        decoded = list(map(decode_line, lines))
        await self._log.append(self.code, self._epoch, len(self), lines)
        self.lines += lines
        for line in decoded:
            apply(self.table, line)

    async def settle(self, hosted: Hosted) -> None:
        """Store a change of hosting that needs no standby's word."""
        await self.append([encode_line(Line(hosted))])
        self.committed = len(self)

    async def replace(self, lines: list[bytes]) -> None:
        table = _replayed(lines)
        await self._log.replace(self.code, self._epoch, lines)
        self._take(lines, table)

    async def discard(self) -> None:
        """Forget all but the reign, so that no earlier host can ever pass for the present one."""
        if self.machines:
            marker = Hosted(self.hosting.reign, self.hosting.address, ANOTHER)
            await self.replace([self.lines[0], encode_line(Line(marker))])

    def _take(self, lines: list[bytes], table: Table | None) -> None:
        self.lines, self.table = lines, table
        # A write begins only when the one before is committed, so only the last is in doubt.
        last_write = len(lines) - 1
        while last_write > 0 and decode_line(lines[last_write]).tail:
            last_write -= 1
        #: How many lines are known to be safe to show.
        self.committed = max(last_write, min(1, len(lines)))


def _replayed(lines: list[bytes]) -> Table | None:
    return replay(map(decode_line, lines)) if lines else None
