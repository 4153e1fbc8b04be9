"""The two kinds of database, and how to break each."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg

from parlour.server.store.location import locate


class SQLiteDatabase:
    kind = "sqlite"

    def __init__(self, file):
        self.url = f"sqlite:///{file}"
        self.location = locate(self.url)

    @contextmanager
    def down(self):
        """A file can't crash, but this makes every read and write of a room fail, and at once."""
        for table in ("rooms", "downtime"):
            self.query(f"ALTER TABLE {table} RENAME TO {table}_away")
        yield
        for table in ("rooms", "downtime"):
            self.query(f"ALTER TABLE {table}_away RENAME TO {table}")

    def query(self, sql):
        with closing(sqlite3.connect(self.location.file)) as connection, connection:
            return connection.execute(sql).fetchall()

    def restore(self, dump):
        with closing(sqlite3.connect(self.location.file)) as connection:
            connection.executescript(dump)


class PostgreSQLDatabase:
    kind = "postgresql"

    def __init__(self, cluster):
        self._cluster = cluster
        cluster.empty()
        self.url = cluster.url
        self.location = locate(self.url)

    @contextmanager
    def down(self):
        """It crashes, and recovers afterwards."""
        self._cluster.stop()
        try:
            yield
        finally:
            self._cluster.start()

    def query(self, sql):
        with psycopg.connect(self.url) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else []

    restore = query
