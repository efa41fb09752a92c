"""Bringing the many types of NumPy, pandas and Python down to the few that `_native` reads."""

import datetime
import enum
import itertools
import numbers
import os
import sys
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import ConversionError, InvalidError


def plain(value: object) -> object:
    """Give `value` as a built-in type, or as an array of reals in one or two dimensions."""
    pandas = sys.modules.get("pandas")
    if value is np.ma.masked or (pandas and (value is pandas.NA or value is pandas.NaT)):
        return None
    match value:
        case numbers.Integral() if not isinstance(value, np.timedelta64):
            return int(value)
        case np.floating() | Fraction() | Decimal():
            return float(value)
        case datetime.datetime():
            return value.isoformat(" ")
        case datetime.date() | datetime.time():
            return value.isoformat()
        case os.PathLike():
            return os.fsdecode(value)
        case bytearray() | memoryview():
            return bytes(value)
        case enum.Enum():
            return value.name
        case Mapping():
            return dict(value)
        case Set() | range():
            return list(value)
    if not hasattr(value, "__array__"):
        raise ConversionError(f"the type `{type(value).__name__}` cannot go into a query")
    array = _array(value)
    return array if _holds_reals(array) else array.tolist()


def plain_column(items: object) -> NDArray[np.float64] | NDArray[np.int64] | list[object]:
    """Give `items` as whole numbers, reals, a matrix of reals, or else a list of anything."""
    if hasattr(items, "__array__"):
        array = _array(items)
        if _holds_reals(array):
            return np.require(array, np.float64, ["C", "A"])
        if type(array) is np.ndarray and array.ndim == 1 and _holds_integers(array):
            return np.require(array, np.int64, ["C", "A"])
        items = array.tolist()
    if isinstance(items, str | bytes | Mapping) or not isinstance(items, Iterable):
        raise ConversionError(f"expected an item for each row, found one `{type(items).__name__}`")
    return list(items)


def named_columns(rows: object) -> list[tuple[str, object]] | None:
    """Give the columns of a frame, a mapping or a structured array, and None for anything else."""
    pandas = sys.modules.get("pandas")
    if isinstance(rows, Mapping) or (pandas and isinstance(rows, pandas.DataFrame)):
        return [(_name(name), column) for name, column in rows.items()]
    if isinstance(rows, np.ndarray) and rows.dtype.names:
        return [(name, rows[name]) for name in rows.dtype.names]
    return None


def runs_of_columns(rows: object) -> Iterable[list[tuple[str, object]]]:
    """Give the columns of each run of mappings that have the same keys."""
    if not isinstance(rows, Iterable):
        raise ConversionError(f"the type `{type(rows).__name__}` holds no rows")
    for keys, run in itertools.groupby(rows, _keys):
        alike = list(run)
        yield [(_name(key), [row[key] for row in alike]) for key in keys]


def _keys(row: object) -> tuple[object, ...]:
    if not isinstance(row, Mapping):
        raise ConversionError(f"a row must name its columns, as a dict does, unlike {row!r:.60}")
    return tuple(row)


def _name(name: object) -> str:
    if not isinstance(name, str):
        raise InvalidError(f"a column's name must be text, not {name!r}")
    return name


def _array(items: object) -> NDArray[Any]:
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(items, pandas.Series | pandas.Index):
        # NumPy would make reals of whole numbers that have a gap among them.
        is_exact = isinstance(items.dtype, np.dtype) and items.dtype.kind != "O"
        items = items.to_numpy() if is_exact else np.where(items.isna(), None, items.astype(object))
    array = items if isinstance(items, np.ma.MaskedArray) else np.asarray(items)
    if array.dtype.kind == "m":
        raise ConversionError("a duration cannot be a value in a query: give it in seconds")
    # `tolist` gives dates for microseconds, but whole numbers for nanoseconds.
    return array.astype("datetime64[us]") if array.dtype == "datetime64[ns]" else array


def _holds_reals(array: NDArray[Any]) -> bool:
    has_shape = array.ndim == 1 or (array.ndim == 2 and array.size > 0)
    return type(array) is np.ndarray and array.dtype.kind == "f" and has_shape


def _holds_integers(array: NDArray[Any]) -> bool:
    return array.dtype.kind in "iu" and np.can_cast(array.dtype, np.int64)
