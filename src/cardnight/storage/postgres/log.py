"""Appends are ordered by each table's row: one succeeds only where the log ends now."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, Self

import asyncpg
import msgspec

from cardnight.storage import Behind, Claimed, StorageError, Unreachable, Write
from cardnight.storage.postgres.membership import LOST, Membership
from cardnight.storage.postgres.schema import migrate
from cardnight.storage.shared import News

_PATIENCE_SECONDS = 5

_CREATE = """
    WITH made AS (INSERT INTO cardnight.tables (code, seq, at) VALUES ($1, 1, $2) RETURNING id)
    INSERT INTO cardnight.lines SELECT id, 1, $3 FROM made
"""
_LINES_AFTER = (
    "ARRAY(SELECT line FROM cardnight.lines WHERE table_id = t.id AND seq > {} ORDER BY seq)"
)
_READ = f"SELECT id, {_LINES_AFTER.format('$2')} FROM cardnight.tables t WHERE code = $1"
_OTHERS = "FROM cardnight.presence WHERE table_id = t.id AND server"
_NEWS = f"""
    SELECT {_LINES_AFTER.format("t.seen")}, ARRAY(SELECT unnest(people) {_OTHERS} <> $1),
        NOT EXISTS (SELECT {_OTHERS} < $1)
    FROM unnest($2::bigint[], $3::integer[]) WITH ORDINALITY AS t (id, seen, place) ORDER BY place
"""
# Rows are locked in one order, so that two servers' batches can't deadlock.
_APPEND = """
    WITH locked AS MATERIALIZED (
        SELECT id, code FROM cardnight.tables WHERE code = ANY($2) ORDER BY id FOR NO KEY UPDATE
    ),
    moved AS (
        UPDATE cardnight.tables t SET seq = t.seq + w.count, at = w.at
        FROM locked JOIN unnest($2::text[], $3::integer[], $4::integer[], $5::bigint[])
            AS w (code, seq, count, at) USING (code)
        WHERE t.id = locked.id AND t.seq = w.seq
        RETURNING t.id, t.code
    ),
    stored AS (
        INSERT INTO cardnight.lines
        SELECT id, seq, line, record
        FROM moved JOIN unnest($6::text[], $7::integer[], $8::bytea[], $9::text[])
            AS l (code, seq, line, record) USING (code)
    )
    SELECT code, pg_notify('cardnight', $1::bigint || ' ' || id) FROM moved
"""
_FIND = "SELECT code FROM cardnight.lines JOIN cardnight.tables ON id = table_id WHERE record = $1"
_IDLE = """
    SELECT code FROM cardnight.tables t WHERE at < $1::float8
    AND EXISTS (SELECT FROM cardnight.lines WHERE table_id = t.id AND record IS NOT NULL) = $2
"""
_DELETE = """
    WITH gone AS (
        DELETE FROM cardnight.tables t WHERE code = $1 AND seq <= $2
        AND NOT EXISTS (SELECT FROM cardnight.presence WHERE table_id = t.id) RETURNING id
    )
    DELETE FROM cardnight.lines USING gone WHERE table_id = gone.id
"""


class _Entry(msgspec.Struct):
    type: str = ""
    record: str = ""


class _Indexed(msgspec.Struct):
    entry: _Entry
    at: int | None = None


_decode = msgspec.json.Decoder(_Indexed).decode


def _index(line: bytes) -> tuple[int | None, str | None]:
    """A line's time, and its record if it starts a game. A damaged line has neither."""
    try:
        read = _decode(line)
    except (msgspec.DecodeError, UnicodeError):
        return None, None
    return read.at, read.entry.record if read.entry.type == "started" else None


class _Append(NamedTuple):
    code: str
    seq: int
    lines: Sequence[bytes]
    done: Write


class _Inquiry(NamedTuple):
    table: int
    seq: int
    answer: asyncio.Future[News]


class PostgresLog:
    """A SharedLog. Get one from `open`."""

    def __init__(self, pool: Any, membership: Membership) -> None:
        self._pool = pool
        self._membership = membership
        self._ids: dict[str, int] = {}
        self._waiting: list[_Append] = []
        self._writer: asyncio.Task[None] | None = None
        self._inquiries: list[_Inquiry] = []
        self._reader: asyncio.Task[None] | None = None
        self._closing = asyncio.Event()

    @classmethod
    async def open(cls, url: str) -> Self:
        """Raises StorageError, which never quotes the URL: it may hold a password."""
        patience = {"timeout": _PATIENCE_SECONDS, "command_timeout": _PATIENCE_SECONDS}
        connect = partial(asyncpg.connect, url, **patience)
        try:
            connection = await connect()
            try:
                await migrate(connection)
                server = await connection.fetchval("SELECT nextval('cardnight.server_ids')")
            finally:
                connection.terminate()
        except ValueError:
            raise StorageError("That database URL is malformed.") from None
        except (*LOST, asyncpg.PostgresError) as error:
            raise StorageError(
                f"Cannot use the database: {error or 'it does not answer'}"
            ) from None
        pool = await asyncpg.create_pool(
            url, min_size=0, max_size=4, reset=_leave_as_it_is, **patience
        )
        log = cls(pool, Membership(connect, server))
        await log.until_up()
        return log

    @property
    def is_up(self) -> bool:
        return self._membership.up.is_set()

    async def until_up(self) -> None:
        """Or until the log is closed."""
        if not self.is_up:
            either = [asyncio.create_task(e.wait()) for e in (self._membership.up, self._closing)]
            try:
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in either:
                    task.cancel()

    async def create(self, code: str, first_line: bytes) -> None:
        await self._ask(_CREATE, code, _index(first_line)[0], first_line)

    async def claim(self, code: str) -> Claimed | None:
        for table, lines in await self._ask(_READ, code, 0):
            self._ids[code] = table
            return Claimed(0, lines)
        return None

    async def read(self, code: str) -> list[bytes]:
        return [line for _, lines in await self._ask(_READ, code, 0) for line in lines]

    def append(self, code: str, epoch: int, seq: int, lines: Sequence[bytes]) -> Write:
        write = _Append(code, seq, lines, Write())
        self._waiting.append(write)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return write.done

    async def find(self, record: str) -> str | None:
        # Text in PostgreSQL can't hold a NUL, so no record has one.
        rows = await self._ask(_FIND, record) if record.isascii() and record.isalnum() else []
        return str(rows[0][0]) if rows else None

    async def idle_since(self, time: float, *, started: bool) -> list[str]:
        return [code for (code,) in await self._ask(_IDLE, time, started, seconds=600)]

    async def delete(self, code: str, seq: int) -> None:
        await self._ask(_DELETE, code, seq)

    def follow(self, code: str, nudge: Callable[[], None] | None) -> None:
        if nudge:
            self._membership.nudges[self._ids[code]] = nudge
        else:
            self._membership.nudges.pop(self._ids.pop(code, 0), None)

    async def news(self, code: str, seq: int) -> News:
        inquiry = _Inquiry(self._ids.get(code, 0), seq, asyncio.Future())
        self._inquiries.append(inquiry)
        if self._reader is None or self._reader.done():
            self._reader = asyncio.create_task(self._read_news())
        return await inquiry.answer

    def show(self, code: str, people: list[int]) -> None:
        if code in self._ids:
            self._membership.show(self._ids[code], people)

    def stop_waiting(self) -> None:
        """From now on, an outage fails whatever waits for its end."""
        self._closing.set()

    async def close(self) -> None:
        self.stop_waiting()
        await asyncio.gather(*filter(None, [self._writer, self._reader]))
        await self._membership.leave()
        self._membership.up.clear()
        self._pool.terminate()

    async def _await_the_database(self) -> None:
        await self.until_up()
        if not self.is_up:
            raise StorageError("The server stopped before the database came back.")

    async def _ask(self, query: str, *values: object, seconds: float | None = None) -> Any:
        try:
            if self.is_up:
                return await self._pool.fetch(query, *values, timeout=seconds)
        except LOST:
            self._membership.doubt()
            await self._pool.expire_connections()
        except asyncpg.PostgresError as error:
            # Not its details, which could quote a line.
            raise StorageError(f"The database refused: {error.args[0]}") from None
        raise Unreachable("The database is not answering.")

    async def _read_news(self) -> None:
        """Like writes, the tables' questions go together."""
        while self._inquiries:
            batch, self._inquiries = self._inquiries, []
            tables, seqs, answers = zip(*batch, strict=True)
            try:
                await self._await_the_database()
                rows = await self._ask(_NEWS, self._membership.server, tables, seqs)
            except Unreachable:
                self._inquiries += batch
            except StorageError as error:
                for answer in (each for each in answers if not each.cancelled()):
                    answer.set_exception(StorageError(*error.args))
            else:
                for answer, row in zip(answers, rows, strict=True):
                    if not answer.cancelled():
                        answer.set_result(News(*row))

    async def _write(self) -> None:
        while self._waiting:
            waiting, self._waiting, batch = self._waiting, [], dict[str, _Append]()
            for write in waiting:
                if batch.setdefault(write.code, write) is not write:
                    self._waiting.append(write)
            failure: StorageError = Behind("The table has a line there already, or is gone.")
            try:
                stored = await self._commit(list(batch.values()))
            except StorageError as error:
                stored, failure = set(), error
            for code, write in batch.items():
                if code in stored:
                    write.done.set_result(None)
                else:
                    write.done.set_exception(type(failure)(*failure.args))

    async def _commit(self, batch: list[_Append]) -> set[str]:
        """Returns the codes of the writes that are stored."""
        heads = [(w.code, w.seq, len(w.lines), _index(w.lines[-1])[0]) for w in batch]
        rows = [
            (write.code, seq, line, _index(line)[1])
            for write in batch
            for seq, line in enumerate(write.lines, write.seq + 1)
        ]
        columns = (*zip(*heads, strict=True), *zip(*rows, strict=True))
        is_in_doubt = False
        while True:
            await self._await_the_database()
            try:
                stored = {
                    row[0] for row in await self._ask(_APPEND, self._membership.server, *columns)
                }
                # The try that got no answer may have been committed all the same.
                for write in [w for w in batch if is_in_doubt and w.code not in stored]:
                    for _, lines in await self._ask(_READ, write.code, write.seq):
                        if lines[: len(write.lines)] == list(write.lines):
                            stored.add(write.code)
                return stored
            except Unreachable:
                is_in_doubt = True


async def _leave_as_it_is(_connection: Any) -> None:
    """No query changes its session, so the pool's usual reset would be a wasted round trip."""
