"""A cattrs converter that coerces nothing, drops no key, sorts its sets and names the place of a fault."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, Final, TypeVar, get_args, get_origin

import attrs
from cattrs import ClassValidationError, Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from twinscribe.engine.setup import checked_name
from twinscribe.errors import BadValue, TwinscribeError, unknown
from twinscribe.saves import shapes
from twinscribe.saves.faults import Fault, at, known, quoted
from twinscribe.saves.text import Flaw
from twinscribe.vocabulary import Word

T = TypeVar("T")

_NOUNS: Final = {
    dict: "an object",
    list: "a list",
    str: "a string",
    int: "a whole number",
    bool: "true or false",
}
_UNPRINTABLE: Final = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_CONVERTER: Final = Converter()


def structure(data: Any, kind: Any) -> Any:
    """Plain data as a `kind`, or a `Fault`."""
    return _CONVERTER.structure(data, kind)


def unstructure(value: Any, kind: Any) -> Any:
    try:
        return _CONVERTER.unstructure(value, kind)
    except Fault as fault:
        raise BadValue(f"This cannot be saved. {fault.cause}") from None


def expect(data: Any, kind: type[T]) -> T:
    if type(data) is not kind:
        raise _mistyped(data, _NOUNS[kind])
    return data


def required(data: dict[str, Any], key: str) -> Any:
    if key not in data:
        raise Fault(f"The key {quoted(key)} is missing")
    return data[key]


def _mistyped(data: Any, expected: str) -> Fault:
    if isinstance(data, Flaw):
        return Fault(data.cause)
    return Fault(
        f"Expected {expected}, not {_NOUNS[type(data)] if type(data) in (dict, list) else quoted(data)}"
    )


def _inside(key: str | int, data: Any, kind: Any) -> Any:
    try:
        return _CONVERTER.structure(data, kind)
    except Fault as fault:
        raise fault.under(key) from None


def _number(data: Any, kind: Any) -> int:
    if abs(number := expect(data, int)) > (limit := shapes.LIMITS[kind]):
        raise Fault(f"The number {number} is too large: the limit is {limit:,}")
    return number


def _string(data: Any, kind: Any) -> str:
    text = expect(data, str)
    if _UNPRINTABLE.search(text):
        raise Fault(f"The string {quoted(text)} holds a control character or half a surrogate pair")
    if kind is shapes.Seed and not re.match(shapes.SEED_PATTERN, text):
        raise Fault(f"Expected a seed's decimal digits, not {quoted(text)}")
    if kind is shapes.Name:
        with at():
            checked_name(text)
    return text


def _read_list(data: Any, kind: Any) -> tuple[Any, ...] | frozenset[Any]:
    member, length = shapes.items(kind)
    if length not in (None, len(expect(data, list))):
        raise Fault(f"Expected a list of {length}, not of {len(data)}")
    values = tuple([_inside(place, item, member) for place, item in enumerate(data)])
    if get_origin(kind) is tuple:
        return values
    seen = set()
    for place, value in enumerate(values):
        if value in seen:
            raise Fault(f"{quoted(data[place])} is listed twice", place)
        seen.add(value)
    return frozenset(seen)


def _write_list(value: Any, kind: Any) -> list[Any]:
    member, _ = shapes.items(kind)
    return [_CONVERTER.unstructure(v, member) for v in (sorted(value) if type(value) is frozenset else value)]


def _read_table(data: Any, kind: Any) -> dict[Any, Any]:
    key_kind, member = get_args(kind)
    return {
        _inside(key, key, key_kind): _inside(key, item, member) for key, item in expect(data, dict).items()
    }


def _write_table(value: Any, kind: Any) -> dict[str, Any]:
    return {str(key): _CONVERTER.unstructure(item, get_args(kind)[1]) for key, item in value.items()}


def _read_option(data: Any, kind: Any) -> Any:
    options = shapes.options(kind)
    if data is None and options.nullable:
        return None
    if options.words and (type(data) is str or options.other is None):
        return known(options.words, "word", expect(data, str))
    if options.other is not None:
        return _CONVERTER.structure(data, options.other)
    tag = _inside("type", required(expect(data, dict), "type"), str)
    fields = {key: item for key, item in data.items() if key != "type"}
    return _read_object(fields, known(options.tagged, "type", tag, "type"))


def _write_option(value: Any, kind: Any) -> Any:
    options = shapes.options(kind)
    if value is None:
        return None
    if options.words and isinstance(value, str):
        return str(value)
    if options.other is not None:
        return _CONVERTER.unstructure(value, options.other)
    return {"type": shapes.tag(value.__class__)} | _write_object(value, value.__class__)


def _read_object(data: Any, kind: Any) -> Any:
    keys = shapes.keys(kind)
    if expect(data, dict).keys() != keys.keys():
        for key in data:
            if key not in keys:
                raise Fault(unknown("key", key, keys))
        for key in keys:
            required(data, key)
    try:
        return _reader(kind)(data, kind)
    except ClassValidationError as group:
        error = group.exceptions[0]
        if isinstance(error, Fault):
            raise error.under(error.__notes__[-1].name) from None  # type: ignore[attr-defined]
        if isinstance(error, TwinscribeError):  # The class's own constructor refused.
            raise Fault(str(error)) from None
        raise error from None


def _write_object(value: Any, kind: Any) -> dict[str, Any]:
    return _writer(kind)(value)


# Each class's functions are generated on first use: a save needs few of them, and effects nest.
@cache
def _reader(kind: Any) -> Callable[[Any, Any], Any]:
    return make_dict_structure_fn(kind, _CONVERTER)


@cache
def _writer(kind: Any) -> Callable[[Any], dict[str, Any]]:
    return make_dict_unstructure_fn(kind, _CONVERTER)


def _register(
    applies: Callable[[Any], bool], read: Callable[[Any, Any], Any], write: Callable[[Any, Any], Any]
) -> None:
    _CONVERTER.register_structure_hook_func(applies, read)
    _CONVERTER.register_unstructure_hook_factory(applies, lambda kind: lambda value: write(value, kind))


def _register_plain(kind: Any, check: Callable[[Any, Any], Any]) -> None:
    """The same check both ways, so that nothing is written that could not be read."""
    _CONVERTER.register_structure_hook(kind, check)
    _CONVERTER.register_unstructure_hook(kind, lambda v: check(str(v) if isinstance(v, str) else v, kind))


_register(attrs.has, _read_object, _write_object)
_register(shapes.is_list, _read_list, _write_list)
_register(shapes.is_table, _read_table, _write_table)
_register(shapes.has_options, _read_option, _write_option)
_CONVERTER.register_structure_hook(Word, _read_option)  # Or cattrs would read it as the str that it also is.
_register_plain(bool, expect)
for _kind in shapes.LIMITS:
    _register_plain(_kind, _number)
for _kind in (str, shapes.Name, shapes.Seed):
    _register_plain(_kind, _string)
