"""Class decorators for how immutable values are copied and pickled."""

from operator import attrgetter
from typing import Any, TypeVar

import attrs

Kind = TypeVar("Kind", bound=type)


class Immutable:
    """A value that never changes, so a copy of it is the value itself."""

    __slots__ = ()

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: object) -> Any:
        return self


def default_of(field: "attrs.Attribute[Any]") -> Any:
    """A field's default value, also if a factory makes it."""
    default: Any = field.default
    return default.factory() if hasattr(default, "factory") else default


def fills_defaults(kind: Kind) -> Kind:
    """Let an older release's pickle open: each field that has been added since then gets its default.

    Releases up to 0.2 also wrote some fields with a leading underscore, such as `_board` for `board` and
    `_claimed` for `claimed_mask`.
    """
    restore = kind.__setstate__  # type: ignore[attr-defined]
    defaults = {
        each.name: default_of(each) for each in attrs.fields(kind) if each.default is not attrs.NOTHING
    }
    renamed = {f"_{each.name.removesuffix('_mask')}": each.name for each in attrs.fields(kind)}

    def set_state(self: object, state: dict[str, Any]) -> None:
        restore(self, defaults | {renamed.get(name, name): value for name, value in state.items()})

    kind.__setstate__ = set_state  # type: ignore[attr-defined]
    return kind


def pickled_as_call(kind: Kind) -> Kind:
    """Pickle a value as a call of its class, which is smaller and quicker than a dict of its fields.

    The class needs two or more fields, and new ones go at the end, with defaults. A pickle from before
    they were added gets those defaults, also if the first release wrote it as a dict.
    """
    arguments = attrgetter(*(each.name for each in attrs.fields(kind) if each.init))
    kind.__reduce__ = lambda self: (kind, arguments(self))  # type: ignore[assignment,method-assign,misc]
    if hasattr(kind, "__attrs_post_init__"):  # Such a dict holds no field that follows from the others.
        restore = kind.__setstate__  # type: ignore[attr-defined]

        def set_state(self: Any, state: dict[str, Any]) -> None:
            restore(self, state)
            self.__attrs_post_init__()

        kind.__setstate__ = set_state  # type: ignore[attr-defined]
    return fills_defaults(kind)
