"""Dicts and lists to documents, and back. Reading is strict: a wrong type or an unknown key is a `Fault`."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Final, TypeAlias, TypeVar, get_args, get_origin

import attrs
from cattrs import ClassValidationError, Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from twinscribe.base.errors import BadValue, TwinscribeError, unknown
from twinscribe.base.vocabulary import Word
from twinscribe.engine.setup import checked_name
from twinscribe.saves import shapes
from twinscribe.saves.text import Fault, Flaw, at, known, quoted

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
    """Make a value of the type `kind` from plain data. Raises `Fault` if the data does not fit."""
    return _CONVERTER.structure(data, kind)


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


def _read_dict(data: Any, kind: Any) -> dict[Any, Any]:
    key_kind, member = get_args(kind)
    return {
        _inside(key, key, key_kind): _inside(key, item, member) for key, item in expect(data, dict).items()
    }


def _read_option(data: Any, kind: Any) -> Any:
    options = shapes.options(kind)
    if data is None and options.nullable:
        return None
    if options.words and (type(data) is str or not (options.other or options.tagged)):
        return known(options.words, "word", expect(data, str))
    if options.other is not None:
        return _CONVERTER.structure(data, options.other)
    tag = _inside("type", required(expect(data, dict), "type"), str)
    fields = {key: item for key, item in data.items() if key != "type"}
    return _read_object(fields, known(options.tagged, "type", tag, "type"))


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


# Each class's function is generated on first use: a save needs few of them, and effects nest.
@cache
def _reader(kind: Any) -> Callable[[Any, Any], Any]:
    return make_dict_structure_fn(kind, _CONVERTER)


_CONVERTER.register_structure_hook_func(attrs.has, _read_object)
_CONVERTER.register_structure_hook_func(shapes.is_list, _read_list)
_CONVERTER.register_structure_hook_func(shapes.is_dict, _read_dict)
_CONVERTER.register_structure_hook_func(shapes.has_options, _read_option)
_CONVERTER.register_structure_hook(Word, _read_option)  # Or cattrs would read it as the str that it also is.
_CONVERTER.register_structure_hook(bool, expect)
for _kind in shapes.LIMITS:
    _CONVERTER.register_structure_hook(_kind, _number)
for _kind in (str, shapes.Name, shapes.Seed):
    _CONVERTER.register_structure_hook(_kind, _string)


Writer: TypeAlias = Callable[[Any], Any]


def write(value: Any, kind: Any) -> Any:
    """Make plain data from a value of the type `kind`. Raises `BadValue` if it could not be read back."""
    try:
        return _writer(kind)(value)
    except Fault as fault:
        raise BadValue(f"This cannot be saved. {fault.cause}") from None


@cache
def _writer(kind: Any) -> Writer:
    """The function that writes one type. It is made once, so a write inspects no types."""
    if kind in shapes.LIMITS:
        return _number_writer(kind)
    if kind is str:
        return _write_string
    if kind in (bool, shapes.Name, shapes.Seed):
        return partial(_checked, kind=kind)
    if shapes.is_list(kind):
        item = _writer(shapes.items(kind)[0])
        if get_origin(kind) is frozenset:
            return lambda values: [*map(item, sorted(values))]
        return lambda values: [*map(item, values)]
    if shapes.is_dict(kind):
        name, item = map(_writer, get_args(kind))
        return lambda table: {name(key): item(value) for key, value in table.items()}
    if shapes.has_options(kind):
        return _option_writer(shapes.options(kind))
    hooks: dict[str, Any] = {field.name: override(omit=True) for field in attrs.fields(kind)}
    hooks |= {key: override(unstruct_hook=_writer(member)) for key, member in shapes.keys(kind).items()}
    return make_dict_unstructure_fn(kind, _CONVERTER, **hooks)


def _number_writer(kind: Any) -> Writer:
    limit = shapes.LIMITS[kind]
    return lambda value: value if type(value) is int and abs(value) <= limit else _checked(value, kind)


def _write_string(value: Any) -> Any:
    return value if type(value) is str and value.isprintable() else _checked(value, str)


def _checked(value: Any, kind: Any) -> Any:
    """Pass an unusual number or string through the reader, so that we write nothing that it refuses."""
    return structure(str(value) if isinstance(value, str) else value, kind)


def _option_writer(options: shapes.Options) -> Writer:
    words: dict[Any, Any] = {word: word for word in options.words} | (
        {None: None} if options.nullable else {}
    )
    tags = {kind: tag for tag, kind in options.tagged.items()}

    # A member's writer is looked up only when it is needed, because effects hold effects.
    def write_option(value: Any) -> Any:
        if (value is None or isinstance(value, str)) and value in words:
            return words[value]
        if options.other is not None and value is not None:
            return _writer(options.other)(value)
        if (kind := value.__class__) not in tags:
            raise Fault(f"A save has no place for {value!r:.80}")
        return {"type": tags[kind], **_writer(kind)(value)}

    return write_option
