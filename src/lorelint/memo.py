"""Answers that are kept between runs, as JSON, and come back with the types that they had."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, Protocol, Union, get_args, get_origin, get_type_hints


class Memo(Protocol):
    def get(self, *key: str) -> Any: ...

    def put(self, value: Any, *key: str) -> None: ...


@cache
def decoder(hint: Any) -> Callable[[Any], Any]:
    """Rebuilds a value of this type from JSON: lists, tuples, named tuples, dicts, `X | None`, IntEnum and StrEnum."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        present = decoder(parts[0])
        return lambda value: None if value is None else present(value)
    if origin is dict:
        item = decoder(parts[1])
        return lambda value: {key: item(stored) for key, stored in value.items()}
    if origin is list or Ellipsis in parts:
        item = decoder(parts[0])
        return lambda value: origin(map(item, value))
    if origin is tuple or hasattr(hint, "_fields"):
        fields = [decoder(part) for part in parts or get_type_hints(hint).values()]
        make = tuple if origin else hint._make
        return lambda value: make([field(stored) for field, stored in zip(fields, value, strict=True)])
    if isinstance(hint, type) and issubclass(hint, Enum):
        return hint
    return lambda value: value
