"""Documents to plain data."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Final, TypeAlias, get_args, get_origin

import attrs
from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn, override

from twinscribe.base.errors import BadValue
from twinscribe.saves import shapes
from twinscribe.saves.faults import Fault
from twinscribe.saves.reading import structure

Writer: TypeAlias = Callable[[Any], Any]

_CONVERTER: Final = Converter()


def write(value: Any, kind: Any) -> Any:
    """A value of this type as plain data, or `BadValue` if the reader would refuse that data."""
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
    if shapes.is_table(kind):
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
    """The reader checks whatever looks unusual, so that nothing is written that it would refuse."""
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
