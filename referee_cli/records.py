"""Frozen dataclasses to JSON values, and back with every type checked.

pydantic would do this too, but building its models takes longer than `referee status` may.
"""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

T = TypeVar("T")
Json = dict[str, Any]


def to_json(value: Any) -> Any:
    """Fields that hold their default are left out, so a default must never change."""
    if is_dataclass(value):
        held = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: to_json(item) for field, item in held if item != field.default}
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    return [to_json(item) for item in value] if isinstance(value, tuple) else value


def from_json(kind: type[T], value: object) -> T:
    """Raises ValueError if the value is of another shape. Unknown keys are passed over."""
    return cast(T, _reader(cast(Any, kind))(value))


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    if is_dataclass(kind):
        return _record_reader(kind)
    origin, inner = get_origin(kind), get_args(kind)
    if origin is None:
        return lambda value: _exactly(kind, value)
    if origin is dict:
        entry = _reader(inner[1])
        return lambda value: {key: entry(item) for key, item in _exactly(dict, value).items()}
    read = _reader(inner[0])
    if origin is UnionType:
        return lambda value: None if value is None else read(value)
    return lambda value: tuple(map(read, _exactly(list, value)))


def _record_reader(kind: Any) -> Callable[[Any], Any]:
    readers = {field.name: _reader(cast(Any, field.type)) for field in fields(kind)}
    needed = {field.name for field in fields(kind) if field.default is MISSING}

    def read(value: Any) -> Any:
        if missing := needed - _exactly(dict, value).keys():
            raise ValueError(f"'{min(missing)}' is missing")
        return kind(**{key: readers[key](item) for key, item in value.items() if key in readers})

    return read


def _exactly(kind: Any, value: Any) -> Any:
    if type(value) is not kind and kind is not Any:
        raise ValueError(f"{str(value)[:20]!r} is no {kind.__name__}")
    return value
