"""The log in a SQLite file. Writes that arrive together share one commit, off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import msgspec
from filelock import FileLock, Timeout

from cardnight.storage import Behind, Claimed, StorageError

FILE_NAME = "cardnight.sqlite3"


def _field(path: str) -> str:
    """A line's field, in SQL. A damaged line has none."""
    text = "CAST(line AS TEXT)"
    return f"(CASE WHEN json_valid({text}) THEN json_extract({text}, '$.{path}') END)"


_RECORD = _field("entry.record")

# Step n takes the file from format version n to n + 1. Only ever add to this list.
_MIGRATIONS = [
    """
    CREATE TABLE tables (code TEXT PRIMARY KEY, epoch INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE lines (
        code TEXT NOT NULL REFERENCES tables,
        seq INTEGER NOT NULL,
        epoch INTEGER NOT NULL,
        line BLOB NOT NULL,
        PRIMARY KEY (code, seq)
    ) WITHOUT ROWID;
    """,
    "ALTER TABLE tables ADD COLUMN standby_key TEXT;",
    f"CREATE INDEX records ON lines ({_RECORD}) WHERE {_RECORD} IS NOT NULL;",
]


# A whole batch in one statement. Every statement gives the GIL up and must wait to get it back.
# An epoch that is out of date becomes NULL, which fails the statement.
_APPEND_ALL = """
    INSERT INTO lines
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
        (SELECT epoch FROM tables
            WHERE code = json_extract(value, '$[0]') AND epoch = json_extract(value, '$[2]')),
        substr(?, json_extract(value, '$[3]'), json_extract(value, '$[4]'))
    FROM json_each(?)
"""


class _Append(NamedTuple):
    code: str
    epoch: int
    seq: int
    lines: Sequence[bytes]


_Work: TypeAlias = _Append | Callable[[], Any]


class SqliteLog:
    def __init__(self, folder: Path) -> None:
        """Raises StorageError if the folder cannot be used, or another Cardnight is using it."""
        self.path = folder / FILE_NAME
        with ExitStack() as opened:
            try:
                # The log holds every deck, so it is the host's alone.
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                opened.enter_context(FileLock(folder / "lock", timeout=0, thread_local=False))
                self.path.touch(mode=0o600)
                self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
                opened.enter_context(closing(self._db))
                self._prepare()
            except Timeout:
                advice = "Stop it, or give this one its own folder with --data."
                raise StorageError(f"Another Cardnight is using {folder}. {advice}") from None
            except (OSError, sqlite3.Error) as error:
                raise StorageError(f"Cannot keep games in {self.path}: {error}.") from None
            self._thread = opened.enter_context(ThreadPoolExecutor(1, "sqlite"))
            self._opened = opened.pop_all()
        self._waiting: list[tuple[_Work, asyncio.Future[Any]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._closed = False

    async def create(self, code: str, first_line: bytes) -> None:
        def work() -> None:
            self._db.execute("INSERT INTO tables (code, epoch) VALUES (?, 0)", (code,))
            self._db.execute("INSERT INTO lines VALUES (?, 1, 0, ?)", (code, first_line))

        await self._submit(work)

    async def claim(self, code: str) -> Claimed | None:
        def work() -> Claimed | None:
            self._db.execute("UPDATE tables SET epoch = epoch + 1 WHERE code = ?", (code,))
            query = "SELECT epoch, standby_key FROM tables WHERE code = ?"
            if (table := self._db.execute(query, (code,)).fetchone()) is None:
                return None
            return Claimed(table[0], self._lines(code), table[1])

        claimed: Claimed | None = await self._submit(work)
        return claimed

    async def append(self, code: str, epoch: int, seq: int, lines: Sequence[bytes]) -> None:
        await self._submit(_Append(code, epoch, seq, lines))

    async def stand_by(self, code: str, key: str) -> None:
        query = (
            "INSERT INTO tables VALUES (?, 0, ?) ON CONFLICT (code) DO UPDATE SET standby_key = ?"
        )
        await self._submit(lambda: self._db.execute(query, (code, key, key)).close())

    async def replace(self, code: str, epoch: int, lines: Sequence[bytes]) -> None:
        def work() -> None:
            self._db.execute("DELETE FROM lines WHERE code = ?", (code,))
            self._insert([_Append(code, epoch, 0, lines)])

        await self._submit(work)

    async def read(self, code: str) -> list[bytes]:
        return list(await self._submit(lambda: self._lines(code)))

    async def find(self, record: str) -> str | None:
        query = f"SELECT code FROM lines WHERE {_RECORD} = ?"
        row = await self._submit(lambda: self._db.execute(query, (record,)).fetchone())
        return str(row[0]) if row else None

    async def idle_since(self, time: float, *, started: bool) -> list[str]:
        own_lines = "FROM lines WHERE code = tables.code"
        query = f"""
            SELECT code FROM tables
            WHERE (SELECT {_field("at")} {own_lines} ORDER BY seq DESC LIMIT 1) < ?
            AND EXISTS (SELECT 1 {own_lines} AND {_field("entry.type")} = 'started') = ?
        """
        rows = await self._submit(lambda: self._db.execute(query, (time, started)).fetchall())
        return [code for (code,) in rows]

    async def delete(self, code: str, seq: int) -> None:
        def work() -> None:
            if len(self._lines(code)) <= seq:
                self._db.execute("DELETE FROM lines WHERE code = ?", (code,))
                self._db.execute("DELETE FROM tables WHERE code = ?", (code,))

        await self._submit(work)

    async def close(self) -> None:
        self._closed = True
        if self._writer:
            await self._writer
        self._opened.close()

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(_MIGRATIONS):
            raise StorageError(f"{self.path} is from a newer Cardnight. Upgrade to open it.")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        # Writes wait for a checkpoint, and a rare one takes little longer: a page for each table.
        self._db.execute("PRAGMA wal_autocheckpoint = 8000")
        for reached, step in enumerate(_MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {step} PRAGMA user_version = {reached}; COMMIT;")

    def _lines(self, code: str) -> list[bytes]:
        rows = self._db.execute("SELECT line FROM lines WHERE code = ? ORDER BY seq", (code,))
        return [line for (line,) in rows]

    def _insert(self, appends: Sequence[_Append]) -> None:
        rows, joined = [], bytearray(b" ")  # SQLite takes an empty blob's part to be NULL.
        for code, epoch, seq, lines in appends:
            for number, line in enumerate(lines, seq + 1):
                rows.append((code, number, epoch, len(joined) + 1, len(line)))
                joined += line
        try:
            self._db.execute(_APPEND_ALL, (joined, msgspec.json.encode(rows).decode()))
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_NOTNULL:
                raise StorageError("The table has been taken over.") from None
            raise Behind("The table has a line there already.") from None

    def _do(self, work: _Work) -> Any:
        if callable(work):
            return work()
        self._insert([work])
        return None

    def _submit(self, work: _Work) -> asyncio.Future[Any]:
        if self._closed:
            raise StorageError(f"{self.path} is closed.")
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return done

    async def _write(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            results = await loop.run_in_executor(self._thread, self._commit, [w for w, _ in batch])
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, StorageError):
                    done.set_exception(result)
                else:
                    done.set_result(result)

    def _commit(self, batch: list[_Work]) -> list[Any]:
        try:
            if len(appends := [work for work in batch if isinstance(work, _Append)]) == len(batch):
                self._insert(appends)
                return [None] * len(batch)
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return [self._do(work) for work in batch]
        except (sqlite3.Error, StorageError) as error:
            if len(batch) == 1:
                kind = Behind if isinstance(error, Behind) else StorageError
                return [kind(f"Cannot write to {self.path}: {error}")]
        # One table's fault must not fail its neighbours.
        return [self._commit([work])[0] for work in batch]
