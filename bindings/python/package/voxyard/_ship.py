"""A Space Engineers ship as a value."""

from typing import TYPE_CHECKING

from ._native import Handle

if TYPE_CHECKING:
    from ._connection import Connection


class Ship:
    """A row of `ships`, or a ship that a query has made and not stored.

    It can be a `$.` value of later queries on its database, and a notebook shows its picture.
    """

    def __init__(self, handle: Handle, connection: "Connection") -> None:
        self._handle = handle
        self._connection = connection

    @property
    def id(self) -> int | None:
        """Its `id` in `ships`, if it is stored."""
        return self._handle.ship_id

    def picture(self, **options: object) -> bytes:
        """Draw it as a PNG, with the options of the evaluator `picture`, such as `width`."""
        query = "SELECT picture($.ship, $.options)"
        png: bytes = self._connection.execute(query, ship=self, options=options).fetchall()[0][0]
        return png

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ship) and self._handle == other._handle

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return "<unstored ship>" if self.id is None else f"<ship {self.id}>"

    def _repr_png_(self) -> bytes:
        return self.picture(width=640, height=360)
