"""Reads printed costs, in which an icon may accept one resource, either of two, or any."""

from typing import Final

from twinscribe.base.vocabulary import RESOURCES, Resource
from twinscribe.content.layouts.base import Accepts, Icon
from twinscribe.packs.icons import RESOURCE_NAMES, icon, split_count, tokens
from twinscribe.packs.values import MAX_ITEMS, Value, shown

LETTERS: Final = "mir*"
"""The cost icons of one character, which need no spaces between them."""

_NAMES: Final[dict[str, Accepts]] = {name: (resource,) for name, resource in RESOURCE_NAMES.items()}
_NAMES.update(dict.fromkeys(("*", "any"), RESOURCES))


def cost_icon(token: str) -> Accepts | None:
    """The resources that may cross an icon such as `m`, `m/i` or `*`, or `None` if it is no such icon."""
    if token in _NAMES:
        return _NAMES[token]
    names = token.split("/", len(RESOURCES))
    if not all(name in _NAMES for name in names):
        return None
    return tuple(each for each in RESOURCES if any(each in _NAMES[name] for name in names))


def cost_icons(value: Value, written: list[str]) -> tuple[Accepts, ...]:
    """The icons of a cost such as `MM I/R 2*`, those that accept least first (expansion.dock-payment)."""
    found: list[Accepts | None] = []
    for token in written:
        count, name = split_count(token)
        if not name or not 0 < count <= MAX_ITEMS:
            count, name = 1, token
        names = [name] if name.strip(LETTERS) else name[: MAX_ITEMS + 1]
        found += [cost_icon(each) or _not_an_icon(value, each) for each in names] * count
        if len(found) > MAX_ITEMS:
            break
    if not 0 < len(found) <= MAX_ITEMS and not value.failed:
        value.fail(f"Expected 1 to {MAX_ITEMS} resources, such as 'MMI'")
    return tuple(sorted(filter(None, found), key=lambda each: (len(each), *map(RESOURCES.index, each))))


def _not_an_icon(value: Value, name: str) -> Accepts | None:
    if "/" in name:
        cause = f"{shown(name)} is not one icon. Join single resources with /, and put spaces only round it"
        value.fail(f"{cause}: 'M M/I' is a material, and then a material or an influence", word=name)
        return None
    return value.look_up(name, "resource", _NAMES)


def read_cost(value: Value) -> tuple[Accepts, ...]:
    return cost_icons(value, tokens(value, "resources"))


def read_technology_cost(value: Value) -> tuple[int, tuple[Accepts, ...]]:
    """How many icons a technology has, and the icons themselves unless all are research."""
    if not isinstance(value.raw, str | list) or str(value.raw).strip().isdigit():
        return value.number(1, MAX_ITEMS), ()
    icons = read_cost(value)
    return max(len(icons), 1), () if set(icons) <= {(Resource.RESEARCH,)} else icons


def read_purchase(value: Value) -> tuple[tuple[Resource, ...], Icon | None, tuple[Accepts, ...]]:
    """`MM I/R > 2vp` as the `cost`, `asset` and `alternatives` of a dock or a unit's copy."""
    cost, arrow, asset = value.string("a cost and its asset, such as 'MMI > 2vp'").lower().partition(">")
    icons = cost_icons(value, (cost.removesuffix("-") if arrow else cost).split())
    alternatives = tuple(each[1:] for each in icons)
    gives = icon(value, asset) if arrow else None
    return tuple(each[0] for each in icons), gives, alternatives if any(alternatives) else ()
