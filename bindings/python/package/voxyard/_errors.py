"""An exception for each kind of error."""

from typing import NamedTuple


class Place(NamedTuple):
    """Where in a query or a file an error lies. Lines and columns count from 1."""

    file: str
    line: int
    column: int


class Error(Exception):
    """Anything that goes wrong in voxyard. Its text shows the query, with the fault underlined.

    Attributes:
        message: The cause alone.
        hint: What might be done about it.
        place: Where the fault lies, if that is in some text.
    """

    message: str
    hint: str | None = None
    place: Place | None = None

    def __init__(self, report: str) -> None:
        super().__init__(report)
        self.message = report


class ParseError(Error):
    """A statement or a grammar does not parse."""


class CatalogError(Error):
    """A name is unknown, ambiguous or already taken."""


class ConversionError(Error, TypeError):
    """A value has the wrong type."""


class InvalidError(Error, ValueError):
    """A value or a request makes no sense."""


class ConstraintError(Error):
    """A write would break a constraint."""


class EvaluatorError(Error):
    """A registered function failed. What it raised is the `__cause__`."""


class FormatError(Error):
    """A file's content is not what its format requires."""


class FileError(Error):
    """A file could not be read or written."""


class LimitError(Error):
    """Input goes past a stated limit."""


class DeniedError(Error):
    """The database is read-only, or may not touch files."""


class BusyError(Error):
    """Another connection held the write lock for too long."""


class InterruptError(Error):
    """The statement was cancelled, or ran out of time."""


class StorageError(Error):
    """The database file is damaged, foreign or too new."""


class QueryWarning(UserWarning):
    """Something went amiss without failing, such as a file that an import skipped."""


_BY_KIND: dict[str, type[Error]] = {
    "Syntax": ParseError,
    "Name": CatalogError,
    "Type": ConversionError,
    "Invalid": InvalidError,
    "Constraint": ConstraintError,
    "Evaluator": EvaluatorError,
    "Format": FormatError,
    "Io": FileError,
    "Limit": LimitError,
    "Denied": DeniedError,
    "Busy": BusyError,
    "Interrupted": InterruptError,
    "Storage": StorageError,
}


def from_parts(
    kind: str, report: str, message: str, hint: str | None, place: tuple[str, int, int] | None
) -> Error:
    """Make the exception for an error of the library's."""
    error = _BY_KIND.get(kind, Error)(report.removeprefix("Error: ").rstrip())
    error.message, error.hint = message, hint
    error.place = None if place is None else Place(*place)
    return error


for _class in (Error, QueryWarning, *_BY_KIND.values()):
    _class.__module__ = "voxyard"  # A traceback names a class by its module.
