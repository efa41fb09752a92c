"""Rows as a table, in text and in a notebook."""

import base64
import contextlib
import html
from typing import TYPE_CHECKING

from ._errors import Error
from ._native import Rows
from ._ship import Ship

if TYPE_CHECKING:
    from ._connection import Connection

# `SELECT s FROM ships s` gives the columns of each ship, and not the ship as one value.
_COLUMNS_OF_A_SHIP = frozenset(["id", "grammar", "genome"])
_MOST_ROWS = 20
_WIDEST_CELL = 60


def as_text(rows: Rows) -> str:
    """Lay the first rows out in columns."""
    lines = [[_clipped(cell) for cell in row] for row in [rows.columns, *rows.texts(0, _MOST_ROWS)]]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    padded = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
    return "\n".join([*filter(None, padded), f"({_count(rows)})"])


def as_html(rows: Rows, connection: "Connection") -> str:
    """Make a table of the first rows, in which ships and PNGs are pictures."""
    names, values, texts = rows.columns, rows.tuples(0, _MOST_ROWS), rows.texts(0, _MOST_ROWS)
    if _COLUMNS_OF_A_SHIP.issubset(names):
        values = [(_stored_ship(connection, row[names.index("id")]), *row) for row in values]
        names, texts = ["", *names], [["", *row] for row in texts]
    head = "".join(f"<th>{html.escape(name)}</th>" for name in names)
    lines = ("".join(map(_cell, *row)) for row in zip(values, texts, strict=True))
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return (
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table><p>{_count(rows)}</p>"
    )


def _stored_ship(connection: "Connection", id: object) -> object:
    with contextlib.suppress(Error):
        for (ship,) in connection.execute(
            "SELECT CAST(s AS ship) FROM ships s WHERE id = $.id", id=id
        ):
            return ship
    return None


def _cell(value: object, text: str) -> str:
    content = html.escape(_clipped(text))
    if isinstance(value, Ship):
        # The ship may have been deleted since, or its connection closed.
        with contextlib.suppress(Error):
            value = value.picture(width=240, height=135, transparent=True)
    if isinstance(value, bytes) and value.startswith(b"\x89PNG"):
        source = f"data:image/png;base64,{base64.b64encode(value).decode()}"
        content = f'<img alt="{content}" src="{source}" style="max-width: none">'
    return f"<td>{content}</td>"


def _clipped(text: str) -> str:
    shown = text if len(text) <= _WIDEST_CELL else f"{text[: _WIDEST_CELL - 1]}…"
    return "".join(letter if letter.isprintable() else " " for letter in shown)


def _count(rows: Rows) -> str:
    whole = "1 row" if len(rows) == 1 else f"{len(rows):,} rows"
    return whole if len(rows) <= _MOST_ROWS else f"the first {_MOST_ROWS} of {whole}"
