"""Points and shapes. They are plain data, which the database checks when it is given them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self, SupportsFloat, TypeAlias

from ._errors import ConversionError

Corner: TypeAlias = Iterable[SupportsFloat]


class Point(NamedTuple):
    """A place in space."""

    x: float
    y: float
    z: float = 0.0


class Shape:
    """A geometry that is more than a point."""


@dataclass(frozen=True, init=False)
class Box(Shape):
    """The box along the axes that has these opposite corners, each two or three numbers."""

    low: Point
    high: Point

    def __init__(self, a: Corner, b: Corner) -> None:
        corners = _points([a, b])
        object.__setattr__(self, "low", Point(*map(min, *corners)))
        object.__setattr__(self, "high", Point(*map(max, *corners)))


@dataclass(frozen=True, init=False)
class Line(Shape):
    """A line through some corners. Further arguments are further parts, which are not joined."""

    parts: tuple[tuple[Point, ...], ...]

    def __init__(self, *parts: Iterable[Corner]) -> None:
        object.__setattr__(self, "parts", tuple(map(_points, parts)))


@dataclass(frozen=True, init=False)
class Polygon(Shape):
    """A flat polygon with this outline, and perhaps holes.

    Attributes:
        parts: For each separate part, its outline and then its holes.
    """

    parts: tuple[tuple[tuple[Point, ...], ...], ...]

    def __init__(self, outline: Iterable[Corner], *holes: Iterable[Corner]) -> None:
        object.__setattr__(self, "parts", (tuple(map(_points, [outline, *holes])),))

    @classmethod
    def from_parts(cls, parts: Iterable[Iterable[Iterable[Corner]]]) -> Self:
        """Make a polygon of several parts, each an outline followed by its holes."""
        polygon = cls([])
        object.__setattr__(polygon, "parts", tuple(tuple(map(_points, part)) for part in parts))
        return polygon


def _points(corners: Iterable[Corner]) -> tuple[Point, ...]:
    try:
        return tuple(Point(*map(float, corner)) for corner in corners)
    except (TypeError, ValueError) as cause:
        raise ConversionError("each corner must be two or three numbers") from cause
