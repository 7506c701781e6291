"""Documents to plain data, in the lowest format that can hold them."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Final, TypeAlias, get_args, get_origin

import attrs
from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn, override

from twinscribe.base.errors import BadValue
from twinscribe.saves import formats, shapes
from twinscribe.saves.faults import Fault
from twinscribe.saves.reading import structure

Writer: TypeAlias = Callable[[Any], Any]

_CONVERTER: Final = Converter()


class _TooNew(Exception):
    """The value has a class, a word or a key that the format being tried lacks."""


def write(value: Any, kind: Any) -> tuple[int, Any]:
    """The lowest format that can hold a value, and the value's data in that format."""
    for number in range(1, formats.NEXT + 1):
        try:
            return number, _writer(kind, number)(value)
        except _TooNew as error:
            unwritten = error.args[0]
        except Fault as fault:
            raise BadValue(f"This cannot be saved. {fault.cause}") from None
    raise BadValue(f"This cannot be saved. No format has a place for {unwritten!r:.80}")


def write_default(kind: type, key: str) -> Any:
    """The data that stands for a field's default."""
    return _writer(shapes.keys(kind)[key], formats.NEXT)(shapes.default(kind, key))


@cache
def _writer(kind: Any, number: int) -> Writer:
    """The function that writes one type in one format. It is made once, so a write inspects no types."""
    if kind in shapes.LIMITS:
        return _number_writer(kind)
    if kind is str:
        return _write_string
    if kind in (bool, shapes.Name, shapes.Seed):
        return partial(_checked, kind=kind)
    if shapes.is_list(kind):
        item = _writer(shapes.items(kind)[0], number)
        if get_origin(kind) is frozenset:
            return lambda values: [*map(item, sorted(values))]
        return lambda values: [*map(item, values)]
    if shapes.is_table(kind):
        name, item = (_writer(member, number) for member in get_args(kind))
        return lambda table: {name(key): item(value) for key, value in table.items()}
    if shapes.has_options(kind):
        return _option_writer(shapes.options(kind), number)
    return _object_writer(kind, number)


def _number_writer(kind: Any) -> Writer:
    limit = shapes.LIMITS[kind]
    return lambda value: value if type(value) is int and abs(value) <= limit else _checked(value, kind)


def _write_string(value: Any) -> Any:
    return value if type(value) is str and value.isprintable() else _checked(value, str)


def _checked(value: Any, kind: Any) -> Any:
    """The reader checks whatever looks unusual, so that nothing is written that it would refuse."""
    return structure(str(value) if isinstance(value, str) else value, kind)


class _Words(dict[str | None, str | None]):
    """The words that a format has for one type, each with its plain string."""

    def __missing__(self, word: object) -> None:
        raise _TooNew(word)


def _option_writer(options: shapes.Options, number: int) -> Writer:
    words = _Words({text: text for text, word in options.words.items() if formats.of_word(word) <= number})
    if options.nullable:
        words[None] = None
    if options.other is None and not options.tagged:
        return words.__getitem__
    tagged = {kind: tag for tag, kind in options.tagged.items()}

    # A member's writer is looked up only when it is needed, because effects hold effects.
    def write_option(value: Any) -> Any:
        if value is None or (options.words and isinstance(value, str)):
            return words[value]
        if options.other is not None:
            return _writer(options.other, number)(value)
        if (kind := value.__class__) not in tagged:
            raise _TooNew(value)
        return {"type": tagged[kind], **_writer(kind, number)(value)}

    return write_option


def _object_writer(kind: type, number: int) -> Writer:
    if formats.of_class(kind) > number:
        return _refuse
    keys = shapes.keys(kind)
    later = {key: shapes.default(kind, key) for key in keys if formats.of_key(kind, key) > number}
    fields: dict[str, Any] = {field.name: override(omit=True) for field in attrs.fields(kind)}
    fields |= {
        key: override(unstruct_hook=_key_writer(kind, key, number)) for key in keys.keys() - later.keys()
    }
    write_keys: Writer = make_dict_unstructure_fn(kind, _CONVERTER, **fields)
    return partial(_write_without, later.items(), write_keys) if later else write_keys


def _key_writer(kind: type, key: str, number: int) -> Writer:
    if words := formats.FEWER_WORDS.get((kind, key, number)):
        return _Words({word: str(word) for word in words}).__getitem__
    return _writer(shapes.keys(kind)[key], number)


def _write_without(defaults: Iterable[tuple[str, Any]], write_keys: Writer, value: Any) -> Any:
    """Write an object without its newer keys, which loses nothing while each holds its default."""
    for key, default in defaults:
        if getattr(value, key) != default:
            raise _TooNew(value)
    return write_keys(value)


def _refuse(value: Any) -> None:
    raise _TooNew(value)
