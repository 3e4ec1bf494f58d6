"""SQLite and PostgreSQL behind one door. All that differs between the two is in this file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from mwp.errors import MwpError
from mwp.feedback.tables import metadata
from mwp.home import home

FORMAT_VERSION = 2  # the newest revision in migrations/versions/
_WAIT_SECONDS = 10  # for a connection, or for another writer
_MIGRATION_LOCK = int.from_bytes(b"mwp")


class StoreUnavailable(MwpError):
    """The disk is full, or the database is down. The failed transaction left nothing behind."""

    def __init__(self, cause: BaseException) -> None:
        first_line = str(cause).partition("\n")[0]
        super().__init__("store_unavailable", f"The feedback store is unavailable: {first_line}")


class Database:
    def __init__(self, url: str | None = None) -> None:
        address = _address(url or os.environ.get("MWP_DATABASE_URL"))
        self._file = address.database if address.get_backend_name() == "sqlite" else None
        self.engine = _sqlite(address) if self._file else _postgresql(address)

    @contextmanager
    def transaction(self, isolation: str | None = None) -> Iterator[Connection]:
        engine = self.engine.execution_options(isolation_level=isolation) if isolation else self.engine
        try:
            with engine.begin() as connection:
                yield connection
        except exc.DBAPIError as error:
            raise StoreUnavailable(error.orig or error) from error

    def upsert(self, table: Table, *refreshed: str) -> sqlite.Insert | postgresql.Insert:
        """An insert that, where the row exists, changes only the `refreshed` columns."""
        insert = sqlite.insert(table) if self._file else postgresql.insert(table)
        if not refreshed:
            return insert.on_conflict_do_nothing()
        changes = {name: insert.excluded[name] for name in refreshed}
        return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)

    def lock(self, connection: Connection, key: int) -> None:
        """Wait for other transactions that took this key. It must be the transaction's first write."""
        connection.exec_driver_sql("BEGIN IMMEDIATE" if self._file else f"SELECT pg_advisory_xact_lock({key})")

    def scrub(self) -> None:
        """Rewrite the files, which keep deleted rows in their free pages and in SQLite's write-ahead log."""
        with self.transaction("AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM" if self._file else f"VACUUM FULL {', '.join(metadata.tables)}")
            if self._file and connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise StoreUnavailable(TimeoutError("a reader keeps its log from being emptied. Try again."))

    def migrate(self) -> None:
        """Bring the tables up to date: all or nothing, and one process at a time."""
        try:
            with _private_file(Path(self._file)) if self._file else nullcontext(), self.transaction() as connection:
                self.lock(connection, _MIGRATION_LOCK)
                _upgrade(connection)
        except OSError as error:
            raise StoreUnavailable(error) from error


@contextmanager
def _private_file(path: Path) -> Iterator[None]:
    """Lock it, as SQLite's own lock comes too late: two first connections can deadlock as they switch to WAL."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        path.touch(0o600)  # SQLite gives its log files the same mode
        for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
            with suppress(FileNotFoundError, PermissionError):  # only its owner may change a file's mode
                file.chmod(0o600)
        yield


def _upgrade(connection: Connection) -> None:
    version = int(MigrationContext.configure(connection).get_current_revision() or 0)
    if version > FORMAT_VERSION:
        raise MwpError("newer_database", "The feedback database was made by a newer mwp-solver. Upgrade to open it.")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")


def _address(url: str | None) -> URL:
    try:
        address = make_url(url) if url else URL.create("sqlite", database=str(home() / "feedback.db"))
    except (exc.ArgumentError, ValueError):
        address = URL.create("unreadable")
    if address.get_backend_name() not in ("sqlite", "postgresql") or not address.database:
        raise MwpError("bad_settings", "MWP_DATABASE_URL must be sqlite:///FILE or postgresql://USER@HOST/DATABASE.")
    return address


def _sqlite(address: URL) -> Engine:
    engine = create_engine(address, connect_args={"timeout": _WAIT_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")  # a retraining's long read blocks no vote
        connection.execute("PRAGMA synchronous = FULL")  # a commit is on the disk when it returns
        connection.execute("PRAGMA secure_delete = ON")  # an expired text leaves no trace

    return engine


def _postgresql(address: URL) -> Engine:
    address = address.set(drivername="postgresql+psycopg")
    return create_engine(address, pool_pre_ping=True, connect_args={"connect_timeout": _WAIT_SECONDS})
