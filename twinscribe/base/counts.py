"""What a player holds: a pool of resources, kept assets, and VP by sheet."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import compress
from typing import ClassVar, Final, Self, TypeVar

from attrs import field, frozen

from twinscribe.base.errors import UnknownName, unknown
from twinscribe.base.vocabulary import KEPT_ASSETS, RESOURCES, SHEET_KINDS, Asset, Resource, SheetKind

K = TypeVar("K", Asset, Resource, SheetKind)


@frozen(repr=False, eq=False)
class _Counts(Mapping[K, int]):
    """A count for each of a fixed set of words. It equals any mapping with the same counts."""

    _places: ClassVar[Mapping[str, int]]
    _what: ClassVar[str]

    _counts: tuple[int, ...]
    _held: tuple[K, ...] = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_held", tuple(compress(self._places, self._counts)))

    def __getitem__(self, word: str) -> int:
        try:
            return self._counts[self._places[word]]
        except KeyError:
            raise UnknownName(unknown(self._what, word, self._places)) from None

    def __iter__(self) -> Iterator[K]:
        return iter(self._places)  # type: ignore[arg-type]

    def __len__(self) -> int:
        return len(self._counts)

    def __bool__(self) -> bool:
        return any(self._counts)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, type(self)):
            return self._counts == other._counts
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self._counts)

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[int, ...]]]:
        return type(self), (self._counts,)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {', '.join(f'{n} {w}' for w, n in self.items() if n) or 'empty'}>"

    def _plus(self, word: K, count: int) -> Self:
        return _changed(type(self), self._counts, word, count)  # type: ignore[return-value]


@lru_cache(maxsize=8192)
def _changed(kind: "type[_Counts[K]]", counts: tuple[int, ...], word: K, count: int) -> "_Counts[K]":
    place: int = kind._places[word]
    return kind((*counts[:place], counts[place] + count, *counts[place + 1 :]))


class Pool(_Counts[Resource]):
    """The resources that a player may still spend in this step: `pool["material"]`. False when empty."""

    __slots__ = ("_kinds", "_less")
    _places: ClassVar[Mapping[str, int]] = {word: place for place, word in enumerate(RESOURCES)}
    _what = "resource"
    _kinds: int  # A bit for each resource that is held.
    _less: "dict[Resource, Pool]"

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        object.__setattr__(self, "_kinds", sum([1 << self._places[resource] for resource in self._held]))
        object.__setattr__(self, "_less", {})

    def _without(self, resource: Resource) -> "Pool":
        """With one resource spent. Nearly every mark asks, so each pool keeps its answers."""
        try:
            return self._less[resource]
        except KeyError:
            return self._less.setdefault(resource, self._plus(resource, -1))


class Assets(_Counts[Asset]):
    """A player's kept assets: `assets["planet"]`. False when there are none."""

    __slots__ = ()
    _places: ClassVar[Mapping[str, int]] = {word: place for place, word in enumerate(KEPT_ASSETS)}
    _what = "kept asset"


class Subtotals(_Counts[SheetKind]):
    """VP by sheet, as a read-only mapping: `subtotals["industry"]`."""

    __slots__ = ()
    _places: ClassVar[Mapping[str, int]] = {word: place for place, word in enumerate(SHEET_KINDS)}
    _what = "sheet"


EMPTY_POOL: Final = Pool((0,) * len(RESOURCES))
NO_ASSETS: Final = Assets((0,) * len(KEPT_ASSETS))


@lru_cache(maxsize=512)
def pool_of(resources: tuple[Resource, ...]) -> Pool:
    return Pool(tuple(map(resources.count, RESOURCES)))
