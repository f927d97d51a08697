"""Dataclasses to JSON and back, checked against their annotations.

A field may be an `int`, `float`, `str`, `bool`, `Literal`, `StrEnum`, `Any`, another dataclass, a
`list` or `tuple` of those, a `dict` with string keys, or any of them `| None`. A field with a
default may be missing. Adding one still takes a new format version, since an earlier release must
refuse the data as too new, and not as damaged.
"""

import json
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from hashlib import sha256
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from engines.errors import NewerFormat

T = TypeVar("T")
_Reader = Callable[[Any], Any]


def encode(data: object) -> str:
    """Canonical JSON: the same data always gives the same text."""
    return json.dumps(data, default=_as_dict, sort_keys=True, separators=(",", ":"))


def checksum(data: object) -> str:
    """A digest of the data itself, which spacing and the order of keys do not change."""
    return checksum_of_encoded(encode(data))


def checksum_of_encoded(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def decode(target: type[T], data: object) -> T:
    """Build `target` from parsed JSON, or raise a ValueError that names the field at fault."""
    value: T = _reader(target)(data)  # type: ignore[arg-type]
    return value


def copier(kind: type[T]) -> Callable[[T], T]:
    """A function that makes shallow copies of a dataclass, several times as fast as `replace`."""
    values_of = attrgetter(*(field.name for field in fields(kind)))  # type: ignore[arg-type]
    return lambda original: kind(*values_of(original))


def parse_document(
    text: str | bytes, name: str, version: int, parse_float: Callable[[str], float] = float
) -> dict[str, Any]:
    """The JSON object in `text`, once its `format` is `name`, in a `version` that we can read."""
    if isinstance(text, str):
        text = text.removeprefix("\ufeff")
    if len(text) == 0:
        raise ValueError("it is empty")
    try:
        data = json.loads(text, parse_float=parse_float)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError as error:
        raise ValueError(f"it is not complete JSON ({error})") from None
    if not isinstance(data, dict) or data.get("format") != name:
        raise ValueError(f"its 'format' is not {name!r}")
    check_version(name, data.get("version"), version)
    return data


def check_version(name: str, found: object, known: int) -> None:
    if type(found) is not int or found < 1:
        raise ValueError(f"it has no valid version of {name}")
    if found > known:
        raise NewerFormat(
            f"It needs version {found} of {name}, and this Race Night has version {known}. "
            "Upgrade to open it."
        )


def _as_dict(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


@cache
def _reader(hint: Any) -> _Reader:
    origin, args = get_origin(hint), get_args(hint)
    if hint is Any:
        return lambda data: data
    if is_dataclass(hint):
        return _dataclass_reader(hint)
    if origin in (Union, UnionType):
        return _union_reader(args)
    if origin is Literal:
        return _literal_reader(args)
    if origin is dict:
        read = _reader(args[1])
        return lambda data: {key: read(item) for key, item in _expect(data, dict).items()}
    if origin is tuple and args[-1] is not Ellipsis:
        readers = [_reader(arg) for arg in args]
        return lambda data: tuple(r(x) for r, x in zip(readers, _expect(data, list), strict=True))
    if origin in (list, tuple):
        read = _reader(args[0])
        return lambda data: origin(map(read, _expect(data, list)))
    if issubclass(hint, Enum):
        return lambda data: hint(data)
    return lambda data: float(data) if hint is float and type(data) is int else _expect(data, hint)


def _dataclass_reader(target: Any) -> _Reader:
    hints = get_type_hints(target)
    readers = {field.name: _reader(hints[field.name]) for field in fields(target)}
    required = [f.name for f in fields(target) if f.default is f.default_factory is MISSING]

    def read(data: Any) -> Any:
        values = {}
        for name, value in _expect(data, dict).items():
            if name not in readers:
                raise ValueError(f"unknown field {name!r:.40}")
            try:
                values[name] = readers[name](value)
            except ValueError as error:
                raise ValueError(f"{name}: {error}") from None
        try:
            return target(**values)
        except TypeError:
            missing = ", ".join(name for name in required if name not in values)
            raise ValueError(f"missing fields: {missing}") from None

    return read


def _union_reader(args: tuple[Any, ...]) -> _Reader:
    (present,) = (arg for arg in args if arg is not NoneType)
    read = _reader(present)
    return lambda data: None if data is None else read(data)


def _literal_reader(choices: tuple[Any, ...]) -> _Reader:
    def read(data: Any) -> Any:
        if not any(data == choice and type(data) is type(choice) for choice in choices):
            raise ValueError(f"expected one of {choices}, found {data!r:.40}")
        return data

    return read


def _expect(data: Any, kind: type) -> Any:
    if type(data) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {data!r:.40}")
    return data
