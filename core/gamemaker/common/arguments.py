"""Checking a public call's arguments against its annotations, before it is made."""

import inspect
import io
import os
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView, Sequence
from functools import cache, wraps
from numbers import Real
from types import EllipsisType, GenericAlias, NoneType, SimpleNamespace, UnionType
from typing import (
    Any,
    Literal,
    ParamSpec,
    Protocol,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    runtime_checkable,
)

from pydantic import ConfigDict, ValidationError, validate_call

from gamemaker.common.text import listed
from gamemaker.errors import ArgumentError

P = ParamSpec("P")
T = TypeVar("T")

_WORDS: dict[object, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "True or False",
    bytes: "bytes",
    NoneType: "None",
    os.PathLike: "a path",
    Mapping: "a dict",
    Iterable: "a list",
    Sequence: "a list",
    Any: "a single value",
    object: "a single value",
}
_STRICT = ConfigDict(strict=True, arbitrary_types_allowed=True)


@runtime_checkable
class DataFrame(Protocol):
    """Stands for pandas' own in an annotation, since importing that is slow."""

    def itertuples(self) -> object: ...


def public_call(call: Callable[P, T]) -> Callable[P, T]:
    @wraps(call)
    def checked(*args: Any, **kwargs: Any) -> T:
        signature, hints, validate = _validator(call)
        try:
            signature.bind_partial(**kwargs)  # So that a mistyped keyword is the first complaint.
            given = signature.bind(*map(_plain, args), **_plain(kwargs))
        except TypeError as error:
            takes = listed(name for name in signature.parameters if name != "self") or "nothing"
            raise TypeError(f"{call.__name__}(): {error}. It takes {takes}.") from None
        given.apply_defaults()
        try:
            validate(*given.args, **given.kwargs)
        except ValidationError as error:
            place = error.errors()[0]["loc"][0]
            name = place if isinstance(place, str) else [*signature.parameters][place]
            hint = hints.get(name) or [*hints.values()][-1]  # One of several `**` arguments.
            value = (given.arguments | given.kwargs)[name]
            wanted = listed(dict.fromkeys(_words(hint)), "or")
            raise ArgumentError(
                f"In {call.__name__}(), “{name}” cannot be {shown(value)}. Give {wanted}."
            ) from None
        return call(*given.args, **given.kwargs)

    return checked


@cache
def _validator(call: Callable[..., object]) -> tuple[inspect.Signature, dict[str, Any], Any]:
    """It validates a stand-in, so that no error from inside the call is laid to an argument."""

    @wraps(call)
    def stand_in(*_: object, **__: object) -> None: ...

    hints = get_type_hints(call, localns={"pd": SimpleNamespace(DataFrame=DataFrame)})
    hints.pop("return", None)
    stand_in.__annotations__ = {name: _eager(hint) for name, hint in hints.items()}
    return inspect.signature(call), hints, validate_call(config=_STRICT)(stand_in)


def _eager(hint: Any) -> Any:
    """pydantic checks an iterable only as it is read, which is too late."""
    if get_origin(hint) in (Union, UnionType):
        return Union[*map(_eager, get_args(hint))]
    if get_origin(hint) is not Iterable:
        return hint
    return Union[*(GenericAlias(kind, get_args(hint)) for kind in (Sequence, set, frozenset))]


def _plain(value: Any) -> Any:
    """Turn what NumPy and pandas give, and generators, into numbers and lists."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if type(value) is dict:
        return {key: _plain(each) for key, each in value.items()}
    if type(value) in (tuple, set, frozenset):
        return type(value)(map(_plain, value))
    is_a_list = isinstance(value, list | range | Iterator | MappingView)
    return [*map(_plain, value)] if is_a_list and not isinstance(value, io.IOBase) else value


def public_methods(kind: type[T]) -> type[T]:
    for name, method in list(vars(kind).items()):
        if inspect.isfunction(method) and not name.startswith("_"):
            setattr(kind, name, public_call(method))
        elif isinstance(method, property) and method.fset:
            setattr(kind, name, method.setter(public_call(method.fset)))
    return kind


def public_functions(module: dict[str, Any]) -> None:
    """Make public calls of all that a module gathers under `__all__`."""
    for name in module["__all__"]:
        call = module[name] = public_call(module[name])
        call.__module__, call.__name__, call.__qualname__ = module["__name__"], name, name


def _words(hint: Any) -> list[str]:
    kind, inner = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return [words for each in inner if each is not EllipsisType for words in _words(each)]
    if kind is Literal:
        return [repr(each) for each in inner]
    if kind in (Iterable, Sequence, Mapping) and inner[-1] not in (Any, object):
        return [f"{_WORDS[kind]} (each value {listed(_words(inner[-1]), 'or')})"]
    return [_WORDS.get(kind) or f"a {kind.__name__.removeprefix('Any')}"]


def shown(value: object) -> str:
    """Return a value as it was typed, cut short, or else what kind of thing it is."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "so large a number"
    return (
        reprlib.repr(value)
        if isinstance(value, str | bytes | Real | list | tuple | dict | None)
        else f"this {type(value).__name__}"
    )
