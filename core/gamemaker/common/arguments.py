"""Naming the argument when a public call is given the wrong kind of thing.

A yes or a no is checked before the call, since any text would pass for yes. Other annotations are
read only after a call has failed, so an error of our own passes through.
"""

import inspect
import os
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import wraps
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    ParamSpec,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    runtime_checkable,
)

from gamemaker.common.text import listed
from gamemaker.errors import GamemakerError, InputError

P = ParamSpec("P")
T = TypeVar("T")

_WORDS: dict[object, str] = {
    str: "text",
    int: "a whole number",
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
_PLAIN = (str, bytes, Real, list, tuple, dict, set, NoneType)
_ANY_NUMBER = {int: Integral, float: Real}


def public_call(call: Callable[P, T]) -> Callable[P, T]:
    parameters = inspect.signature(call).parameters
    flags = {name for name, each in parameters.items() if each.annotation is bool}

    @wraps(call)
    def explained(*args: P.args, **kwargs: P.kwargs) -> T:
        given = dict(zip(parameters, args, strict=False), **kwargs) if flags else {}
        for name in flags.intersection(given):
            yes_or_no(given[name], f"In {call.__name__}(), “{name}”")
        try:
            return call(*args, **kwargs)
        except GamemakerError:
            raise
        except Exception as error:
            if complaint := _complaint(call, args, kwargs):
                raise InputError(complaint) from error
            raise

    return explained


def yes_or_no(value: Any, what: str) -> bool:
    """NumPy's own True and False will do, and so will 1 and 0."""
    plain = value.item() if getattr(value, "shape", None) == () else value
    if not (isinstance(plain, Real) and plain in (0, 1)):
        raise InputError(f"{what} cannot be {shown(value)}. Give True or False.")
    return bool(plain)


def public_methods(kind: type[T]) -> type[T]:
    for name, method in list(vars(kind).items()):
        if inspect.isfunction(method) and not name.startswith("_"):
            setattr(kind, name, public_call(method))
    return kind


def public_functions(module: dict[str, Any]) -> None:
    """Make public calls of all that a module gathers under `__all__`."""
    for name in module["__all__"]:
        call = module[name] = public_call(module[name])
        call.__module__, call.__name__, call.__qualname__ = module["__name__"], name, name


def _complaint(
    call: Callable[..., object], args: tuple[object, ...], kwargs: Mapping[str, object]
) -> str | None:
    import pandas as pd

    signature, hints = inspect.signature(call), get_type_hints(call, localns={"pd": pd})
    try:
        given = signature.bind(*args, **kwargs).arguments
    except TypeError:
        return None  # Python's own message names a missing or unknown argument.
    named = []
    for name in filter(hints.__contains__, given):
        gathers = signature.parameters[name].kind is inspect.Parameter.VAR_KEYWORD
        values = given[name] if gathers else {name: given[name]}
        named += [(key, value, hints[name]) for key, value in values.items()]
    misfits = [each for each in named if not _fits(*each[1:])]
    # An array can pass for a list and still fail as one, and a table can lack its columns.
    arrays = [each for each in named if getattr(each[1], "ndim", 0)]
    for name, value, hint in misfits or arrays:
        wanted = listed(dict.fromkeys(_words(hint)), "or")
        if hint is pd.DataFrame:
            wanted = "the DataFrame as Gamemaker returned it"
        return f"In {call.__name__}(), “{name}” cannot be {shown(value)}. Give {wanted}."
    return None


def _fits(value: Any, hint: Any) -> bool:
    kind, inner = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return any(_fits(value, each) for each in inner)
    if kind is Literal:
        return isinstance(value, str) and value in inner
    if kind in (Any, object):
        return isinstance(value, _PLAIN)
    if getattr(kind, "_is_protocol", False):
        kind = runtime_checkable(kind)
    if not isinstance(value, _ANY_NUMBER.get(kind, kind)):
        return False
    if kind is Mapping:
        return all(_fits(key, inner[0]) and _fits(each, inner[1]) for key, each in value.items())
    if kind in (Iterable, Sequence):
        # A generator is spent by now, so what it held cannot be checked.
        return isinstance(value, Iterator) or all(_fits(each, inner[0]) for each in value)
    return True


def _words(hint: Any) -> list[str]:
    kind, inner = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return [words for each in inner for words in _words(each)]
    if kind is Literal:
        return [repr(each) for each in inner]
    if kind in (Iterable, Sequence, Mapping) and inner[-1] not in (Any, object):
        return [f"{_WORDS[kind]} (each value {listed(_words(inner[-1]), 'or')})"]
    return [_WORDS.get(kind) or f"a {kind.__name__.removeprefix('Any')}"]


def shown(value: object) -> str:
    """Return a value as it was typed, cut short, or else what kind of thing it is."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "so large a number"
    return reprlib.repr(value) if isinstance(value, _PLAIN) else f"this {type(value).__name__}"
