"""Reading an evaluator's signature from a function."""

import inspect
import types
import typing
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import Parameter
from typing import Literal, TypeAlias

import numpy as np

from ._errors import InvalidError
from ._geometry import Box, Line, Point, Polygon
from ._ship import Ship

Cost: TypeAlias = Literal["cheap", "moderate", "expensive"]

_TYPE_NAMES: dict[object, str] = {
    object: "any",
    bool: "boolean",
    int: "integer",
    float: "real",
    str: "text",
    bytes: "blob",
    Point: "point",
    Box: "box",
    Line: "line",
    Polygon: "polygon",
    list: "list",
    dict: "record",
    np.ndarray: "vector",
    Ship: "ship",
}


@dataclass(frozen=True)
class Declaration:
    """A function, and what the planner is told of it.

    The database holds it only weakly. The collector cannot see into the database, and would never
    free a connection whose function refers back to it.
    """

    function: Callable[..., object]
    name: str
    parameters: list[tuple[str, str, bool]]
    variadic: bool
    returns: str
    batch: bool
    cost: Cost
    random: bool
    impure: bool
    lower_bound: str | None
    help: str

    def __call__(self, *arguments: object, **keywords: object) -> object:
        return self.function(*arguments, **keywords)


class Signature:
    """The parameters that a query fills, and the types that annotations give them."""

    def __init__(self, function: Callable[..., object], *, batch: bool, random: bool) -> None:
        if not callable(function):
            raise InvalidError(f"an evaluator must be callable, unlike {function!r:.60}")
        signature = _signature(function)
        filled = [it for it in signature.parameters.values() if _is_filled(it, random=random)]
        if random and not _takes_seed(signature):
            raise InvalidError("a random evaluator needs a parameter called `seed`")

        # In a batch, annotations describe whole arrays.
        def declared(annotation: object) -> tuple[str, bool]:
            name, is_nullable = _type(object if batch else annotation)
            return name or "any", is_nullable

        self.parameters = [(it.name, *declared(it.annotation)) for it in filled]
        self.variadic = any(it.kind is Parameter.VAR_POSITIONAL for it in filled)
        self.returns = declared(signature.return_annotation)[0]

    def override(self, parameters: Sequence[object] | None, returns: object) -> None:
        """Put the types that were given in place of those of the annotations."""
        if parameters is not None:
            names = [name for name, _, _ in self.parameters[: len(parameters)]]
            names += [f"argument{place + 1}" for place in range(len(names), len(parameters))]
            self.parameters = [(n, *_known(it)) for n, it in zip(names, parameters, strict=True)]
            self.variadic = False
        if returns is not None:
            self.returns = _known(returns)[0]


def _signature(function: Callable[..., object]) -> inspect.Signature:
    try:
        return inspect.signature(function, eval_str=True)
    except NameError:  # An annotation names something that only a type checker imports.
        return inspect.signature(function)
    except ValueError:  # Many functions that are written in C have no signature.
        return inspect.Signature([Parameter("arguments", Parameter.VAR_POSITIONAL)])


def _is_filled(parameter: Parameter, *, random: bool) -> bool:
    is_named = parameter.kind in (Parameter.KEYWORD_ONLY, Parameter.VAR_KEYWORD)
    is_seed = random and parameter.name == "seed"
    return parameter.default is Parameter.empty and not is_named and not is_seed


def _takes_seed(signature: inspect.Signature) -> bool:
    parameters = signature.parameters.values()
    return any(it.name == "seed" or it.kind is Parameter.VAR_KEYWORD for it in parameters)


def _type(annotation: object) -> tuple[str | None, bool]:
    """Give the name of the type in a query, if there is one, and whether it admits None."""
    is_union = typing.get_origin(annotation) in (typing.Union, types.UnionType)
    members = typing.get_args(annotation) if is_union else (annotation,)
    classes = {typing.get_origin(it) or it for it in members if it is not types.NoneType}
    is_nullable = types.NoneType in members
    if len(classes) == 1:
        return _TYPE_NAMES.get(classes.pop()), is_nullable
    return "geometry" if classes <= {Point, Box, Line, Polygon} else None, is_nullable


def _known(annotation: object) -> tuple[str, bool]:
    name, is_nullable = _type(annotation)
    if name is None:
        raise InvalidError(f"queries have no type for {annotation!r}")
    return name, is_nullable
