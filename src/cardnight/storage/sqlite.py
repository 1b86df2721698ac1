"""The log in a SQLite file. Writes that arrive together share one commit, off the event loop."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeAlias

import msgspec
from filelock import FileLock, Timeout

from cardnight.storage import Behind, Claimed, StorageError, Write
from cardnight.storage.checkpoints import Checkpoints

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


class _Append(msgspec.Struct, gc=False):
    code: str
    epoch: int
    seq: int
    lines: Sequence[bytes]


_Work: TypeAlias = _Append | Callable[[], Any]
_Batch: TypeAlias = list[tuple[_Work, asyncio.Future[Any]]]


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
                self._checkpoints = Checkpoints(self.path, self._db)
                opened.callback(self._checkpoints.finish)
            except Timeout:
                advice = "Stop it, or give this one its own folder with --data."
                raise StorageError(f"Another Cardnight is using {folder}. {advice}") from None
            except (OSError, sqlite3.Error) as error:
                raise StorageError(f"Cannot keep games in {self.path}: {error}.") from None
            self._opened = opened.pop_all()
        self._waiting: _Batch = []
        self._is_writing = False
        # An executor's hand-over would cost more than a small commit does.
        self._batches = SimpleQueue[_Batch]()
        threading.Thread(target=self._write, name="sqlite", daemon=True).start()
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

    def append(self, code: str, epoch: int, seq: int, lines: Sequence[bytes]) -> Write:
        self._enqueue(_Append(code, epoch, seq, lines), write := Write())
        return write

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
        if not self._closed:
            last = self._submit(lambda: None)
            self._closed = True
            with suppress(StorageError):
                await last
            self._batches.put([])
            self._opened.close()

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(_MIGRATIONS):
            raise StorageError(f"{self.path} is from a newer Cardnight. Upgrade to open it.")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        # Room for the last page of each of some 2,000 tables in play.
        self._db.execute("PRAGMA cache_size = -8000")
        for reached, step in enumerate(_MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {step} PRAGMA user_version = {reached}; COMMIT;")

    def _lines(self, code: str) -> list[bytes]:
        rows = self._db.execute("SELECT line FROM lines WHERE code = ? ORDER BY seq", (code,))
        return [line for (line,) in rows]

    def _insert(self, appends: Sequence[_Append]) -> None:
        rows, joined = [], bytearray(b" ")  # SQLite takes an empty blob's part to be NULL.
        for append in appends:
            for number, line in enumerate(append.lines, append.seq + 1):
                rows.append((append.code, number, append.epoch, len(joined) + 1, len(line)))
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
        self._enqueue(work, done := asyncio.Future[Any]())
        return done

    def _enqueue(self, work: _Work, done: asyncio.Future[Any]) -> None:
        if self._closed:
            raise StorageError(f"{self.path} is closed.")
        self._waiting.append((work, done))
        if not self._is_writing:
            self._is_writing = True
            done.get_loop().call_soon(self._hand_over)

    def _hand_over(self) -> None:
        batch, self._waiting = self._waiting, []
        self._is_writing = bool(batch)
        if batch:
            self._batches.put(batch)

    def _write(self) -> None:
        """The thread. An empty batch ends it."""
        while batch := self._batches.get():
            results = self._commit([work for work, _ in batch])
            self._checkpoints.after_a_commit()
            batch[0][1].get_loop().call_soon_threadsafe(self._answer, batch, results)

    def _answer(self, batch: _Batch, results: list[Any]) -> None:
        for (_, done), result in zip(batch, results, strict=True):
            if done.cancelled():
                continue
            if isinstance(result, StorageError):
                done.set_exception(result)
            else:
                done.set_result(result)
        self._hand_over()

    def _commit(self, batch: list[_Work]) -> list[Any]:
        try:
            if len(appends := [work for work in batch if isinstance(work, _Append)]) == len(batch):
                self._insert(appends)
                return [None] * len(batch)
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return [self._do(work) for work in batch]
        except Exception as error:
            if len(batch) == 1:
                kind = Behind if isinstance(error, Behind) else StorageError
                return [kind(f"Cannot write to {self.path}: {error}")]
        # One table's fault must not fail its neighbours.
        return [self._commit([work])[0] for work in batch]
