"""The rows that a query gave."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _display
from ._errors import InvalidError
from ._native import Rows

if TYPE_CHECKING:
    import pandas as pd

    from ._connection import Connection

_ROWS_AT_A_TIME = 1024


class Result:
    """The rows that a query gave.

    They are all in memory, so they can be read many times and in several forms, whatever becomes of
    the database. Only `fetchone` and `fetchmany` move on, and only `fetchall` notices that.
    """

    def __init__(self, rows: Rows, connection: "Connection") -> None:
        self._rows = rows
        self._connection = connection  # It draws the ships among the rows.
        self._taken = 0

    @property
    def columns(self) -> list[str]:
        """The name of each column."""
        return self._rows.columns

    @property
    def types(self) -> list[str]:
        """The type of each column, as far as it was known before the query ran."""
        return self._rows.types

    def fetchone(self) -> tuple[Any, ...] | None:
        """Take the next row, if there is one."""
        return next(iter(self.fetchmany()), None)

    def fetchmany(self, size: int = 1) -> list[tuple[Any, ...]]:
        """Take up to `size` more rows."""
        if size < 0:
            raise InvalidError(f"cannot fetch {size} rows")
        rows = self._rows.tuples(self._taken, min(self._taken + size, len(self)))
        self._taken += len(rows)
        return rows

    def fetchall(self) -> list[tuple[Any, ...]]:
        """Give every row that `fetchone` and `fetchmany` have not taken."""
        return self._rows.tuples(self._taken, len(self))

    def fetchnumpy(self) -> dict[str, NDArray[Any]]:
        """Give each column as an array. A name that repeats gets a number, as in `id:2`.

        Points and vectors of one length make two dimensions. NULL is NaN among reals, masked among
        whole numbers and truth values, and None among objects.
        """
        arrays: dict[str, NDArray[Any]] = {}
        for place, name in enumerate(self.columns):
            key, number = name, 1
            while key in arrays:
                number += 1
                key = f"{name}:{number}"
            arrays[key] = self._rows.array(place, flat=False)
        return arrays

    def df(self) -> "pd.DataFrame":
        """Give the rows as a DataFrame. This needs pandas."""
        import pandas as pd

        def series(place: int) -> object:
            array = self._rows.array(place, flat=True)
            if not isinstance(array, np.ma.MaskedArray):
                return array
            nullable = pd.arrays.BooleanArray if array.dtype == bool else pd.arrays.IntegerArray
            return nullable(array.data, np.ma.getmaskarray(array))

        frame = pd.DataFrame(dict(enumerate(map(series, range(len(self.columns))))), copy=False)
        frame.columns = pd.Index(self.columns)
        return frame

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Hand the rows to a library that reads Arrow, as in `polars.DataFrame(result)`."""
        return self._rows.arrow_stream()

    def __getitem__(self, name: str) -> NDArray[Any]:
        """Give one column, as `fetchnumpy` would."""
        if name not in self.columns:
            raise KeyError(f"{name!r} is not among the columns {self.columns}")
        return self._rows.array(self.columns.index(name), flat=False)

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        for start in range(0, len(self), _ROWS_AT_A_TIME):
            yield from self._rows.tuples(start, start + _ROWS_AT_A_TIME)

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return _display.as_text(self._rows)

    def _repr_html_(self) -> str:
        return _display.as_html(self._rows, self._connection) if self.columns else ""
