"""Whole tables, in and out."""

from collections.abc import Callable

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import voxyard
from voxyard import Box, Connection, Point

LARGE = 2**60 + 1
COLUMNS: dict[str, list[object]] = {
    "x": [1.0, 3.0],
    "y": [2.0, 4.0],
    "count": [LARGE, None],
    "name": [None, "b"],
    "open": [True, None],
}
EVERY_TYPE = """
    SELECT 1 AS i, 0.5 AS r, true AS b, 'a' AS t, x'00' AS bytes, point(1, 2) AS p,
           box(point(0, 0), point(1, 1)) AS region, vector([1, 2]) AS v,
           [1, NULL] AS l, {k: 'v'} AS m
    UNION ALL SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL"""


@pytest.fixture
def spots(db: Connection) -> Connection:
    db.execute("CREATE COLLECTION spots (count INTEGER, name TEXT, open BOOLEAN)")
    return db


@pytest.mark.parametrize(
    "rows",
    [
        COLUMNS,
        COLUMNS | {"count": np.ma.array([LARGE, 0], mask=[False, True])},
        [dict(zip(COLUMNS, row, strict=True)) for row in zip(*COLUMNS.values(), strict=True)],
        pd.DataFrame({name: pd.array(items) for name, items in COLUMNS.items()}),
        pd.DataFrame(COLUMNS, dtype=object).astype({"name": "category"}),
        pl.DataFrame(COLUMNS),
        pl.DataFrame(COLUMNS).cast({"name": pl.Categorical, "x": pl.Float32}),
        pa.concat_tables([pa.table(COLUMNS).slice(0, 1), pa.table(COLUMNS).slice(1)]),
    ],
    ids=lambda rows: type(rows).__module__,
)
def test_every_kind_of_table_goes_in_exactly(spots: Connection, rows: object) -> None:
    spots.insert("spots", rows)
    assert spots.execute(
        "SELECT position, count, name, open FROM spots ORDER BY id"
    ).fetchall() == [
        (Point(1, 2), LARGE, None, True),
        (Point(3, 4), None, "b", None),
    ]


@pytest.mark.parametrize(
    "rows",
    [
        {"position": np.array([[1, 2], [3, 4]])},
        {"position": np.array([[1.0, 3.0], [2.0, 4.0]]).T},
        {"position": [(1, 2), Point(3, 4)]},
        pd.DataFrame({"position": list(np.array([[1.0, 2.0], [3.0, 4.0]]))}),
        np.array([(1, 2), (3, 4)], dtype=[("x", "u1"), ("y", "f4")]),
        pa.table({"position": [{"x": 1.0, "y": 2.0}, {"x": 3.0, "y": 4.0}]}),
    ],
    ids=lambda rows: type(rows).__name__,
)
def test_positions_go_in_in_every_form(spots: Connection, rows: object) -> None:
    spots.insert("spots", rows)
    assert spots.execute("SELECT position FROM spots")["position"].tolist() == [
        [1, 2, 0],
        [3, 4, 0],
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ({"x": [1, 2], "y": [1]}, "`x` has 2 rows, but `y` has 1"),
        ({"x": [1, 2], "y": [1, 2], "count": [1, "two"]}, "row 2"),
        ([{"x": 1, "y": 1}, {"y": "no", "x": 1}], "text 'no'"),
        ({"x": 1, "y": 2}, "an item for each row"),
        ({"x": [1], "y": [1], "count": np.array([2**63], "uint64")}, "64 bits"),
        (pd.DataFrame([[1, 2]]), "must be text"),
        (np.zeros((2, 2)), "must name its columns"),
        (pa.table({"x": pa.array([1], pa.duration("s"))}), "`x`: .*cannot be stored"),
        (7, "holds no rows"),
    ],
    ids=lambda it: type(it).__name__,
)
def test_a_bad_table_is_refused_whole(spots: Connection, rows: object, message: str) -> None:
    with pytest.raises(voxyard.Error, match=message):
        spots.insert("spots", rows)
    assert len(spots.execute("SELECT id FROM spots")) == 0


def test_rows_move_and_the_index_follows(spots: Connection) -> None:
    before, after = np.random.default_rng(1).uniform(0, 10, (2, 200, 3))
    spots.insert("spots", {"position": before})
    spots.move("spots", np.arange(1, 201), after)
    near = spots.execute(
        "SELECT id FROM spots s ORDER BY distance(s, $.at) LIMIT 9", at=Point(5, 5)
    )
    assert (near["id"] - 1).tolist() == np.linalg.norm(after - [5, 5, 0], axis=1).argsort()[
        :9
    ].tolist()


def test_only_fetchone_and_fetchmany_move_on(db: Connection) -> None:
    rows = db.execute("SELECT value FROM series(1, 2000)")
    assert (rows.fetchone(), rows.fetchmany(2), rows.fetchall()[0]) == ((1,), [(2,), (3,)], (4,))
    assert len(rows.df()) == len(list(rows)) == 2000
    assert (len(rows.fetchmany(10**30)), rows.fetchone()) == (1997, None)


def test_arrays_keep_their_types_around_null(db: Connection) -> None:
    arrays = db.execute(EVERY_TYPE).fetchnumpy()
    assert (arrays["i"].tolist(), arrays["i"].dtype.name) == ([1, None], "int64")
    assert (arrays["b"].tolist(), arrays["b"].dtype.name) == ([True, None], "bool")
    np.testing.assert_array_equal(arrays["r"], [0.5, np.nan])
    assert (arrays["p"].tolist(), arrays["l"].tolist()) == ([Point(1, 2), None], [[1, None], None])


def test_columns_of_one_name_are_all_kept(db: Connection) -> None:
    rows = db.execute("SELECT 1 AS a, 2 AS a")
    assert [array[0] for array in rows.fetchnumpy().values()] == [1, 2]
    assert rows.df().to_numpy().tolist() == [[1, 2]]


def test_no_rows_still_have_columns(spots: Connection) -> None:
    rows = spots.execute("SELECT id, position, name, open FROM spots")
    assert (rows["position"].shape, rows.df().dtypes["id"]) == ((0, 3), np.int64)
    assert pa.table(rows).schema.field("name").type == pa.large_string()
    assert spots.execute("DELETE FROM spots").df().empty


def test_arrow_gets_every_type(db: Connection) -> None:
    point = {"x": 1, "y": 2, "z": 0}
    region = {"low": {"x": 0, "y": 0, "z": 0}, "high": {"x": 1, "y": 1, "z": 0}}
    expected = [1, 0.5, True, "a", b"\0", point, region, [1, 2], [1, None], {"k": "v"}]
    table = pa.table(db.execute(EVERY_TYPE))
    table.validate(full=True)
    assert [list(row.values()) for row in table.to_pylist()] == [expected, [None] * 10]
    assert pl.DataFrame(db.execute(EVERY_TYPE)).rows() == [tuple(expected), (None,) * 10]
    assert pa.table(db.execute("SELECT value FROM each([1, 'a'])"))[0].to_pylist() == ["1", "a"]


@pytest.mark.parametrize("form", [voxyard.Result.df, voxyard.Result.fetchnumpy, pa.table])
def test_what_comes_out_goes_in_again(db: Connection, form: Callable[..., object]) -> None:
    db.execute("""CREATE TABLE copy (i INTEGER, r REAL, b BOOLEAN, t TEXT, bytes BLOB, p POINT,
                                     region BOX, v VECTOR, l LIST, m RECORD)""")
    db.insert("copy", form(db.execute(EVERY_TYPE)))
    copy = db.execute("SELECT * FROM copy").fetchall()
    assert repr(copy) == repr(db.execute(EVERY_TYPE).fetchall())
    assert copy[0][6] == Box((0, 0), (1, 1))


def test_a_table_shows_text_as_text(db: Connection) -> None:
    rows = db.execute("SELECT value, '<b>' AS \"<i>\" FROM series(1, 30)")
    assert repr(rows).splitlines()[:2] == ["value  <i>", "1      <b>"]
    page = rows._repr_html_()
    assert ("<b>" in page, "<i>" in page, page.count("<tr>")) == (False, False, 21)
    assert "the first 20 of 30 rows" in page


def test_a_ship_shows_as_its_picture(db: Connection) -> None:
    rows = db.execute("SELECT grow('fighter') AS s")
    [(ship,)] = rows
    assert (ship.id, ship._repr_png_()[:4]) == (None, b"\x89PNG")
    assert 'src="data:image/png;base64,iVBOR' in rows._repr_html_()
    assert (
        "<img"
        in db.execute("INSERT INTO ships SELECT $.s; SELECT s FROM ships s", s=ship)._repr_html_()
    )
    [(stored,)] = db.execute("SELECT CAST(s AS ship) FROM ships s")
    assert (stored.id, stored.picture(width=32)) == (1, ship.picture(width=32))
