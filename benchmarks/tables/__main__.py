"""`python -m benchmarks.tables NAME` runs one of the measurements below."""

import argparse
import asyncio
import statistics
from contextlib import suppress
from pathlib import Path

import asyncpg

import cardnight
from benchmarks.tables.rig import cpu_seconds, rig

TABLES, RATE = 1000, 500
#: Nobody reaches it, so a match goes on for as long as it is measured.
ENDLESS = 100
MOVES_A_DEAL = 55


def _round(kind: str) -> dict[str, float]:
    with rig(kind) as server:
        server.order("open", count=20, target=ENDLESS)
        server.order("flatOut", each=60)
        empty = server.kibibytes
        server.order("open", count=TABLES - 20, target=ENDLESS)
        # Otherwise every table would come to the end of its deal in the same two seconds.
        server.order("flatOut", each=MOVES_A_DEAL, staggered=True)
        paced = server.order("paced", rate=RATE, seconds=10)
        flat_out = server.order("flatOut", each=15)
        figures = {
            "moves per CPU second, flat out": flat_out["per_cpu_second"],
            f"moves per CPU second, at {RATE} a second": paced["per_cpu_second"],
            "ms to every view, median": paced["p50"],
            "ms to every view, p99": paced["p99"],
            "KiB a table": (server.kibibytes - empty) / (TABLES - 20),
        }
        if kind == "cardnight":
            server.order("open", count=10, target=ENDLESS, experts=True)
            server.order("paced", rate=RATE, seconds=4)  # The search loads meanwhile.
            thinking = server.order("paced", rate=RATE, seconds=10)
            figures["ms to every view, p99, with experts"] = thinking["p99"]
            figures["moves a second at the experts' tables"] = thinking["expertTableSteps"] / 10
        return figures


def compare(rounds: int) -> None:
    cardnight.bots.warm_up("sgt-mayor")
    kinds = ("cardnight", "boardgame", "colyseus")
    results = [{kind: _round(kind) for kind in kinds} for _ in range(rounds)]
    for kind in kinds:
        print(kind)
        for name in results[0][kind]:
            each = [result[kind][name] for result in results]
            spread = ", ".join(f"{figure:,.1f}" for figure in each)
            print(f"  {name}: {statistics.median(each):,.1f}  ({spread})")


def scale() -> None:
    for tables in (500, 1000, 5000):
        with rig("cardnight") as server:
            server.order("open", count=tables, target=ENDLESS)
            cost = 1e6 / server.order("flatOut", each=MOVES_A_DEAL)["per_cpu_second"]
            print(f"{tables} tables: {cost:.0f} µs a move, {server.kibibytes / 1024:.0f} MiB")
    with rig("cardnight") as server:
        server.order("open", count=200, target=ENDLESS)
        for number in range(1, 21):
            deal = server.order("flatOut", each=MOVES_A_DEAL)
            if number in (1, 2, 5, 10, 15, 20):
                print(f"Deal {number}: {1e6 / deal['per_cpu_second']:.0f} µs a move")


def soak() -> None:
    """Matches to 10 with rematches, and about one table a second replaced by a new one."""
    with rig("cardnight") as server:
        server.order("open", count=TABLES, target=10)
        server.order("flatOut", each=MOVES_A_DEAL, staggered=True)
        for minute in range(2, 21, 2):
            server.order("paced", rate=RATE, seconds=120, churn=RATE)
            print(f"Minute {minute}: {server.kibibytes / 1024:.1f} MiB", flush=True)


def _postgres_seconds() -> float:
    """Every PostgreSQL process on this machine, so let no other be busy."""
    seconds = 0.0
    for name in Path("/proc").glob("[0-9]*/comm"):
        with suppress(OSError):
            seconds += cpu_seconds(int(name.parent.name)) * (name.read_text() == "postgres\n")
    return seconds


async def _postgres_bytes(url: str) -> tuple[float, float]:
    connection = await asyncpg.connect(url)
    query = "SELECT pg_current_wal_lsn() - '0/0', pg_database_size(current_database())"
    written, kept = await connection.fetchrow(query)
    await connection.close()
    return float(written), float(kept)


def database(url: str) -> None:
    """With two servers, every table has players on both."""
    for servers in (1, 2):
        with rig("cardnight", f"--database={url}", servers=servers) as site:
            site.order("open", count=TABLES, target=ENDLESS)
            for order, options in (
                ("paced", {"rate": RATE, "seconds": 10}),
                ("flatOut", {"each": 25}),
            ):
                before = _postgres_seconds(), *asyncio.run(_postgres_bytes(url))
                run = site.order(order, **options)
                after = _postgres_seconds(), *asyncio.run(_postgres_bytes(url))
                cpu, written, kept = (
                    (b - a) / run["moves"] for a, b in zip(before, after, strict=True)
                )
                print(
                    f"{servers} server(s), {order}: a move takes {1e6 / run['per_cpu_second']:.0f}"
                    f" µs of Cardnight and {1e6 * cpu:.0f} µs of PostgreSQL, writes {written:.0f}"
                    f" bytes of WAL and keeps {kept:.0f}; p99 {run['p99']:.1f} ms"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    names = parser.add_subparsers(dest="name", required=True)
    names.add_parser("compare").add_argument("--rounds", type=int, default=3)
    names.add_parser("scale")
    names.add_parser("soak")
    names.add_parser("database").add_argument("url", help="an empty PostgreSQL on this machine")
    given = vars(parser.parse_args())
    globals()[given.pop("name")](**given)
