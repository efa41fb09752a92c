"""A connection to a database."""

import contextlib
import inspect
import os
import threading
import warnings
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Self

from . import _native
from ._archive import Archive
from ._conversion import named_columns, runs_of_columns
from ._errors import InvalidError, QueryWarning
from ._evaluators import Cost, Declaration, Signature
from ._result import Result


def connect(
    path: str | os.PathLike[str] | None = None,
    *,
    read_only: bool = False,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    lock_wait: float = 30.0,
    files: bool = True,
) -> "Connection":
    """Open the database file at `path`, which is made if need be, or else a database in memory.

    Args:
        path: The file. None and ":memory:" both give a new database in memory.
        read_only: Refuse every statement that would change the database.
        seed: The seed of every random draw, which the database keeps.
        threads: How many threads share costly built-in calls; by default one a core.
        timeout: Stop any one call that runs for more than so many seconds.
        lock_wait: How many seconds a write waits for another connection's to end.
        files: Whether IMPORT, EXPORT, BACKUP and RUN may name files.
    """
    for name, number in {"seed": seed, "threads": threads}.items():
        if number is not None and not 0 <= number < 2**64:
            raise InvalidError(f"`{name}` must be 0 or more and fit in 64 bits, unlike {number}")
    settings = {
        "read_only": bool(read_only),
        "seed": seed,
        "threads": threads,
        "timeout": timeout,
        "lock_wait": lock_wait,
        "files": bool(files),
    }
    return Connection(None if path is None or path == ":memory:" else Path(path), settings)


class Connection:
    """A connection to a database, from `connect`. A `with` block closes it.

    Each statement commits by itself, unless it runs in a `transaction`. Threads that share a
    connection take turns, and the GIL is released while a statement runs.

    Attributes:
        path: The database's file, unless it lives in memory.
    """

    def __init__(self, path: Path | None, settings: Mapping[str, float | None]) -> None:
        self.path = path
        self._database = _native.Database(path, settings, weakref.ref(self))
        self._turn = threading.RLock()
        self._transactions = 0
        self._evaluators: dict[str, Declaration] = {}
        weakref.finalize(self, self._database.close)
        _CONNECTIONS.add(self)

    def execute(
        self, query: str, context: Mapping[str, object] | None = None, /, **values: object
    ) -> Result:
        """Run statements, and give the last result set.

        The keywords, and the entries of `context`, are the query's `$.` values. Plans are kept, so
        a query that runs again is not parsed again. The first statement that fails changes nothing,
        and ends the script.
        """
        if context is not None and not isinstance(context, Mapping):
            raise InvalidError("values go by name: write `$.at` in the query, and pass `at=…`")
        with self._turn:
            rows, remarks = self._usable().execute(query, {**(context or {}), **values})
        for remark in remarks:
            warnings.warn(remark, QueryWarning, stacklevel=2)
        return Result(rows, self)

    def executemany(self, query: str, contexts: Iterable[Mapping[str, object]], /) -> None:
        """Run statements once for each context, all in one transaction."""
        with self.transaction():
            for context in contexts:
                self.execute(query, context)

    def insert(self, table: str, rows: object) -> None:
        """Insert all of these rows into a table that exists, or none of them.

        `rows` is a DataFrame, a dict of columns, a structured array, a table that speaks Arrow, or
        a list of dicts. In a collection, `position`, `geometry`, or `x`, `y` and `z` give the
        geometry, and columns that it lacks become metadata. A 2-D array is a column of vectors or
        of points. A DataFrame's index is left out.
        """
        with self._turn:
            if (columns := named_columns(rows)) is not None:
                self._usable().insert(table, columns)
            elif hasattr(rows, "__arrow_c_stream__"):
                self._usable().insert_arrow(table, rows.__arrow_c_stream__())
            else:
                with self.transaction():
                    for columns in runs_of_columns(rows):
                        self._usable().insert(table, columns)

    def move(self, collection: str, ids: object, geometries: object) -> None:
        """Give the rows that have these ids new geometries, such as the rows of a 2-D array."""
        with self._turn:
            self._usable().move(collection, ids, geometries)

    def register(
        self,
        name: str,
        function: Callable[..., object],
        *,
        batch: bool = False,
        parameters: Sequence[object] | None = None,
        returns: object = None,
        cost: Cost = "moderate",
        random: bool = False,
        impure: bool = False,
        lower_bound: str | None = None,
    ) -> None:
        """Let queries call `function`, in place of any other evaluator of that name.

        A query fills the parameters that have no default. A NULL argument gives NULL without a
        call, unless its type admits None. Calls are made on the thread that runs the query.

        Args:
            name: What queries call it.
            function: Any callable. What it raises fails the statement with an `EvaluatorError`.
            batch: Pass each argument as an array, with a row for each of many calls. The function
                gives an array or a list with a row for each, or a dict of those for records.
            parameters: The type of each parameter, such as `float` or `Point`. Unless this works
                by batch, the annotations are used by default.
            returns: The type of each result, likewise.
            cost: Unless it is "cheap", the planner calls it after cheaper conditions, and once
                for the same arguments within a statement.
            random: Also pass `seed`, which differs from row to row and follows from the database's.
                In a batch it is an array.
            impure: Make every call, one at a time and in order.
            lower_bound: An evaluator, such as "distance", that the result is never below.
                `ORDER BY … LIMIT` can then stop early.
        """
        signature = Signature(function, batch=batch, random=random)
        signature.override(parameters, returns)
        declaration = Declaration(
            function=function,
            name=name,
            parameters=signature.parameters,
            variadic=signature.variadic,
            returns=signature.returns,
            batch=bool(batch),
            cost=cost,
            random=bool(random),
            impure=bool(impure),
            lower_bound=lower_bound,
            help=(inspect.getdoc(function) or "").partition("\n")[0],
        )
        with self._turn:
            self._usable().register(declaration, weakref.proxy(declaration))
            self._evaluators[name.lower()] = declaration

    def archive(self, name: str, emitter: str | None = None) -> Archive:
        """Drive an archive that exists by `ask` and `tell`.

        Args:
            name: The archive.
            emitter: A query that gives candidates, in columns of the archive's table.
        """
        return Archive(self, name, emitter)

    @contextlib.contextmanager
    def transaction(self) -> Iterator[Self]:
        """Commit what a `with` block does, or roll it back if the block raises.

        Inside another transaction this is a savepoint. Other threads wait until it ends.
        """
        with self._turn:
            savepoint = f"python_{self._transactions}"
            is_outermost = not self.in_transaction
            self.execute(f"SAVEPOINT {savepoint}")
            self._transactions += 1
            try:
                yield self
                self.execute(f"RELEASE {savepoint}")
            except BaseException:
                undo = (
                    "ROLLBACK" if is_outermost else f"ROLLBACK TO {savepoint}; RELEASE {savepoint}"
                )
                # An interrupted write, or closing, has rolled it back already.
                with contextlib.suppress(InvalidError):
                    self.execute(undo)
                raise
            finally:
                self._transactions -= 1

    @property
    def in_transaction(self) -> bool:
        """Whether a transaction is open."""
        with self._turn:
            return self._database.in_transaction()

    def interrupt(self) -> None:
        """Stop the statement that another thread is running, with an `InterruptError`."""
        self._database.interrupt()

    def close(self) -> None:
        """Close the connection, and roll back any open transaction. Closing again does nothing."""
        with self._turn:
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<voxyard.Connection to {self.path or 'a database in memory'}>"

    def _usable(self) -> _native.Database:
        # The rest of the block would otherwise commit, statement by statement.
        if self._transactions and not self._database.in_transaction():
            raise InvalidError("the transaction of this `with` block has ended early")
        return self._database

    def _after_fork(self) -> None:
        """Keep a copy in memory that was at rest. Locks on a file stay with the parent."""
        if self.path is None and self._turn.acquire(blocking=False):
            self._turn.release()
        else:
            self._database.abandon()
            self._turn = threading.RLock()


_CONNECTIONS: weakref.WeakSet[Connection] = weakref.WeakSet()


def _after_fork() -> None:
    for connection in _CONNECTIONS:
        connection._after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
