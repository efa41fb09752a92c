"""Single values, into a query and out again."""

import datetime
import enum
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import voxyard
from voxyard import Box, Connection, Line, Point, Polygon

SQUARE = [(0, 0), (4, 0), (4, 4), (0, 4)]
Role = enum.Enum("Role", ["MEDIC"])


@pytest.mark.parametrize(
    "value",
    [
        None,
        True,
        -(2**63),
        0.1,
        float("inf"),
        "it's \0 ünïcode",
        b"\0\xff",
        Point(1.0, 2.0, 3.0),
        Box((3, 0), (1, 2, 5)),
        Line([(0, 0), (1, 1)], [(2, 2), (3, 3)]),
        [1, "two", [None]],
        {"x": 1, "y": {"at": Point(1, 2)}},
    ],
    ids=repr,
)
def test_a_value_comes_back_as_it_went_in(db: Connection, value: object) -> None:
    [(back,)] = db.execute("SELECT $.value", value=value)
    assert (back, type(back)) == (value, type(value))


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (float("nan"), None),
        (pd.NA, None),
        (pd.NaT, None),
        (np.int8(3), 3),
        (np.float32(0.5), 0.5),
        (np.True_, True),
        (np.array(2.5), 2.5),
        (np.array([1, 2]), [1, 2]),
        (pd.Series([2**60 + 1, None], dtype="Int64"), [2**60 + 1, None]),
        ((1, 2), [1, 2]),
        ({7}, [7]),
        (Role.MEDIC, "MEDIC"),
        (Path("a.csv"), "a.csv"),
        (datetime.datetime(2020, 1, 2, 3, 4), "2020-01-02 03:04:00"),
        (np.datetime64("2020-01-02T03:04", "ns"), "2020-01-02 03:04:00"),
    ],
)
def test_other_types_become_the_nearest(db: Connection, value: object, expected: object) -> None:
    [(back,)] = db.execute("SELECT $.value", value=value)
    assert (back, type(back)) == (expected, type(expected))


@pytest.mark.parametrize("dtype", ["float64", "float32", ">f8"])
def test_an_array_of_reals_is_a_vector_however_it_is_laid_out(db: Connection, dtype: str) -> None:
    [(kind, back)] = db.execute("SELECT typeof($.v), $.v", v=np.arange(6, dtype=dtype)[::-2])
    assert (kind, back.tolist()) == ("vector", [5, 3, 1])


def test_a_polygon_keeps_its_holes_and_parts(db: Connection) -> None:
    far = [(x + 10, y) for x, y in SQUARE]
    polygon = Polygon.from_parts([[SQUARE, [(1, 1), (1, 2), (2, 2), (2, 1)]], [far]])
    [(area, back)] = db.execute("SELECT area($.p), $.p", p=polygon)
    assert area == 31
    assert [[set(ring) for ring in part] for part in back.parts] == [
        [set(ring) for ring in part] for part in polygon.parts
    ]


def endless() -> list[object]:
    items: list[object] = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (2**63, "64 bits"),
        (object(), "`object` cannot go"),
        (1j, "`complex` cannot go"),
        (np.timedelta64(1, "s"), "duration"),
        ({1: 2}, "key 1"),
        ("\ud800", "Unicode"),
        (endless(), "nest"),
        (Point("a", 2), "not all numbers"),  # type: ignore[arg-type]
        (Polygon([(0, 0), (1, 1)]), "3 different corners"),
    ],
    ids=lambda it: type(it).__name__,
)
def test_what_cannot_be_a_value_is_refused(db: Connection, value: object, message: str) -> None:
    with pytest.raises(voxyard.Error, match=message):
        db.execute("SELECT $.value", value=value)


def test_any_name_can_be_a_context_name(db: Connection) -> None:
    rows = db.execute("SELECT $.query, $.context, $.self", {"query": 1}, context=2, self=3)
    assert rows.fetchall() == [(1, 2, 3)]
