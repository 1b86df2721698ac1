"""The log in a SQLite file. Writes that arrive together share one commit, off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from cardnight.storage import Claimed, StorageError

Result = TypeVar("Result")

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
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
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

        return await self._submit(work)

    async def append(self, code: str, epoch: int, seq: int, lines: Sequence[bytes]) -> None:
        await self._submit(lambda: self._insert(code, epoch, seq, lines))

    async def stand_by(self, code: str, key: str) -> None:
        query = (
            "INSERT INTO tables VALUES (?, 0, ?) ON CONFLICT (code) DO UPDATE SET standby_key = ?"
        )
        await self._submit(lambda: self._db.execute(query, (code, key, key)).close())

    async def replace(self, code: str, epoch: int, lines: Sequence[bytes]) -> None:
        def work() -> None:
            self._db.execute("DELETE FROM lines WHERE code = ?", (code,))
            self._insert(code, epoch, 0, lines)

        await self._submit(work)

    async def read(self, code: str) -> list[bytes]:
        return await self._submit(lambda: self._lines(code))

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
        return await self._submit(lambda: [c for (c,) in self._db.execute(query, (time, started))])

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
        for reached, step in enumerate(_MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {step} PRAGMA user_version = {reached}; COMMIT;")

    def _lines(self, code: str) -> list[bytes]:
        rows = self._db.execute("SELECT line FROM lines WHERE code = ? ORDER BY seq", (code,))
        return [line for (line,) in rows]

    def _insert(self, code: str, epoch: int, seq: int, lines: Sequence[bytes]) -> None:
        if self._db.execute("SELECT epoch FROM tables WHERE code = ?", (code,)).fetchone() != (
            epoch,
        ):
            raise StorageError("The table has been taken over.")
        rows = [(code, number, epoch, line) for number, line in enumerate(lines, seq + 1)]
        self._db.executemany("INSERT INTO lines VALUES (?, ?, ?, ?)", rows)

    async def _submit(self, work: Callable[[], Result]) -> Result:
        if self._closed:
            raise StorageError(f"{self.path} is closed.")
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return await done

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

    def _commit(self, batch: list[Callable[[], Any]]) -> list[Any]:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return [work() for work in batch]
        except (sqlite3.Error, StorageError) as error:
            if len(batch) == 1:
                return [StorageError(f"Cannot write to {self.path}: {error}")]
        # One table's fault must not fail its neighbours.
        return [self._commit([work])[0] for work in batch]
