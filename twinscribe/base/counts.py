"""What a player holds: a pool of resources, kept assets, and VP by sheet."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import compress
from typing import Any, ClassVar, Final, Generic, Self, TypeVar

from attrs import field, frozen

from twinscribe.base.errors import UnknownName, unknown
from twinscribe.base.vocabulary import (
    KEPT_ASSETS,
    RESOURCES,
    SHEET_KINDS,
    Asset,
    AssetLike,
    Resource,
    ResourceLike,
    SheetKind,
    SheetKindLike,
)

K = TypeVar("K", Asset, Resource, SheetKind)
Spelling = TypeVar("Spelling", bound=str)  # A `K`, or one of its string literals.


@frozen(repr=False, eq=False)
class _Counts(Mapping[K, int], Generic[K, Spelling]):
    """A count for each of a fixed set of words. It equals any mapping with the same counts.

    Internal:
        places: Where each word's count is in `counts`.
        counts: The counts, in the order of the words.
        held: The words whose count is not zero.
        plus: A copy with one count changed.
    """

    places: ClassVar[Mapping[str, int]]
    _what: ClassVar[str]

    counts: tuple[int, ...]
    held: tuple[K, ...] = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "held", tuple(compress(self.places, self.counts)))

    def __getitem__(self, word: K | Spelling) -> int:
        try:
            return self.counts[self.places[word]]
        except KeyError:
            raise UnknownName(unknown(self._what, word, self.places)) from None

    def __iter__(self) -> Iterator[K]:
        return iter(self.places)  # type: ignore[arg-type]

    def __len__(self) -> int:
        return len(self.counts)

    def __bool__(self) -> bool:
        return bool(self.held)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, type(self)):
            return self.counts == other.counts
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self.counts)

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[int, ...]]]:
        return type(self), (self.counts,)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {', '.join(f'{n} {w}' for w, n in self.items() if n) or 'empty'}>"

    def plus(self, word: K, count: int) -> Self:
        counts = [*self.counts]
        counts[self.places[word]] += count
        changed: Self = _shared(type(self), tuple(counts))
        return changed


@lru_cache(maxsize=4096)
def _shared(kind: type[Any], counts: tuple[int, ...]) -> Any:
    """Equal counts are one object, which all the states that have them share."""
    return kind(counts)


class Pool(_Counts[Resource, ResourceLike]):
    """The resources that a player may still spend in this step: `pool["material"]`. False when empty.

    Internal:
        kinds: `held`, as a bit for each resource.
        without: A copy with one resource spent.
    """

    __slots__ = ("_after_spending", "kinds")
    places: ClassVar[Mapping[str, int]] = {word: place for place, word in enumerate(RESOURCES)}
    _what = "resource"
    kinds: int
    _after_spending: "dict[Resource, Pool]"

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        object.__setattr__(self, "kinds", sum(1 << self.places[resource] for resource in self.held))
        object.__setattr__(self, "_after_spending", {})

    def without(self, resource: Resource) -> "Pool":
        """With one resource spent. Nearly every mark needs this, so each pool remembers the results."""
        try:
            return self._after_spending[resource]
        except KeyError:
            return self._after_spending.setdefault(resource, self.plus(resource, -1))


class Assets(_Counts[Asset, AssetLike]):
    """A player's kept assets: `assets["planet"]`. False when there are none."""

    __slots__ = ()
    places: ClassVar[Mapping[str, int]] = {word: place for place, word in enumerate(KEPT_ASSETS)}
    _what = "kept asset"


class Subtotals(_Counts[SheetKind, SheetKindLike]):
    """VP by sheet, as a read-only mapping: `subtotals["industry"]`."""

    __slots__ = ()
    places: ClassVar[Mapping[str, int]] = {word: place for place, word in enumerate(SHEET_KINDS)}
    _what = "sheet"


EMPTY_POOL: Final = Pool((0,) * len(RESOURCES))
NO_ASSETS: Final = Assets((0,) * len(KEPT_ASSETS))


@lru_cache(maxsize=512)
def pool_of(resources: tuple[Resource, ...]) -> Pool:
    pool: Pool = _shared(Pool, tuple(map(resources.count, RESOURCES)))
    return pool
