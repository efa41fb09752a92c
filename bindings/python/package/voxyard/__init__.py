"""An embedded spatial-query database.

Things with a place are rows, facts about them are evaluators, and choosing is a query.

>>> import voxyard
>>> db = voxyard.connect()
>>> _ = db.execute("CREATE COLLECTION spots")
>>> db.insert("spots", {"x": [1.0, 3.0], "y": [0.0, 4.0]})
>>> db.execute("SELECT id, distance(s, $.at) FROM spots s", at=voxyard.Point(0, 0)).fetchall()
[(1, 1.0), (2, 5.0)]
"""

from ._archive import Archive
from ._connection import Connection, connect
from ._errors import (
    BusyError,
    CatalogError,
    ConstraintError,
    ConversionError,
    DeniedError,
    Error,
    EvaluatorError,
    FileError,
    FormatError,
    InterruptError,
    InvalidError,
    LimitError,
    ParseError,
    Place,
    QueryWarning,
    StorageError,
)
from ._geometry import Box, Line, Point, Polygon
from ._native import VERSION as _VERSION
from ._result import Result
from ._ship import Ship

__version__ = _VERSION

__all__ = [
    "Archive",
    "Box",
    "BusyError",
    "CatalogError",
    "Connection",
    "ConstraintError",
    "ConversionError",
    "DeniedError",
    "Error",
    "EvaluatorError",
    "FileError",
    "FormatError",
    "InterruptError",
    "InvalidError",
    "LimitError",
    "Line",
    "ParseError",
    "Place",
    "Point",
    "Polygon",
    "QueryWarning",
    "Result",
    "Ship",
    "StorageError",
    "connect",
]
