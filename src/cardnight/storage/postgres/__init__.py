"""The log in PostgreSQL, for any number of servers. Importing this needs asyncpg."""

from cardnight.storage.postgres.log import PostgresLog

__all__ = ["PostgresLog"]
