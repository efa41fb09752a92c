"""Driving an archive from outside, by ask and tell."""

from typing import TYPE_CHECKING

from ._conversion import plain_column
from ._errors import InvalidError
from ._result import Result

if TYPE_CHECKING:
    from ._connection import Connection


class Archive:
    """An archive whose candidates the caller evaluates. `Connection.archive` makes one."""

    def __init__(self, connection: "Connection", name: str, emitter: str | None) -> None:
        self._connection = connection
        self._name = name
        self._emitter = emitter
        self._asked: Result | None = None

    def ask(self, **context: object) -> Result:
        """Run the emitter with these `$.` values, and give its rows as the next candidates.

        They replace any that were asked for and not told of.
        """
        if self._emitter is None:
            raise InvalidError(f"the archive `{self._name}` was given no emitter to ask")
        self._asked = self._connection.execute(self._emitter, context)
        return self._asked

    def tell(self, **columns: object) -> Result:
        """Offer the candidates as one generation, with these further columns of their table.

        Each column has an item for each candidate, and replaces the emitter's column of that name.
        Without an emitter, the columns are the candidates. An offer that fails can be made again.

        Returns:
            For each candidate, its `member` id if it was kept, `bin`, `fitness`, `improvement` and
            `outcome`.
        """
        told = {name: plain_column(items) for name, items in columns.items()}
        asked = self._candidates()
        if self._asked is not None:
            count = len(self._asked)
        elif told:
            count = len(next(iter(told.values())))
        else:
            raise InvalidError("there are no columns to take candidates from")
        for name, items in told.items():
            if len(items) != count:
                raise InvalidError(f"`{name}` has {len(items)} items for {count} candidates")

        lists = asked | told
        offer = f"""INSERT INTO {_quoted(self._name)} ({", ".join(map(_quoted, lists))})
            SELECT {", ".join(f"$.offered[{place + 1}][value]" for place in range(len(lists)))}
            FROM series(1, $.candidates) RETURNING member, bin, fitness, improvement, outcome"""
        outcomes = self._connection.execute(offer, offered=list(lists.values()), candidates=count)
        self._asked = None
        return outcomes

    def _candidates(self) -> dict[str, object]:
        if self._asked is not None:
            return dict(zip(self._asked.columns, self._asked._rows.lists(), strict=True))
        if self._emitter is not None:
            raise InvalidError("no candidates are waiting: call ask before each tell")
        return {}


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
