"""Reads icons and costs, which are written with short names: `2vp+tg`, `MMI`, `M/I *`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from twinscribe.base.errors import unknown
from twinscribe.base.vocabulary import KEPT_ASSETS, RESOURCES, SPECIALTIES, Asset, Resource
from twinscribe.base.words import noun, plural
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.effects import Cost
from twinscribe.content.layouts.base import Accepts, Icon
from twinscribe.packs.values import MAX_ITEMS, Place, Value, plain_dashes, shown, spelled, words

SHORT_NAMES: Final = {
    "pl": Asset.PLANET,
    "bio": Asset.BIOTIC_SPECIALTY,
    "cyb": Asset.CYBERNETIC_SPECIALTY,
    "pro": Asset.PROPULSION_SPECIALTY,
    "war": Asset.WARFARE_SPECIALTY,
    "mf": Asset.MATERIAL_FOCUS,
    "if": Asset.INFLUENCE_FOCUS,
    "rf": Asset.RESEARCH_FOCUS,
    "dn": Asset.DREADNOUGHT,
    "sun": Asset.WAR_SUN,
    "tg": Asset.TRADE_GOOD,
    "v": Asset.VOTE,
    "vp": Asset.VP,
    "pop": Asset.POPULATION,
    "red": Asset.RED_COMMODITY,
    "green": Asset.GREEN_COMMODITY,
    "blue": Asset.BLUE_COMMODITY,
    "cou": Asset.COUNCILOR,
    "rel": Asset.RELIC,
    "fac": Asset.FACTION_ICON,
    "str": Asset.STRENGTH,
}
ASSETS: Final = words(Asset) | SHORT_NAMES | {spelled(str(plural(asset))): asset for asset in Asset}
ASSETS.update(councillor=Asset.COUNCILOR, councillors=Asset.COUNCILOR)
RESOURCE_NAMES: Final = words(RESOURCES) | {resource[0]: resource for resource in RESOURCES}
GOODS: Final[dict[str, Asset | Resource]] = {**ASSETS, **RESOURCE_NAMES}
SPECIALTY_NAMES: Final = {asset.removesuffix("-specialty"): asset for asset in SPECIALTIES} | {
    name: asset for name, asset in ASSETS.items() if asset in SPECIALTIES
}
BLANKS: Final = (".", "o")
MAX_ICONS: Final = 4  # On one spot: more could not be drawn so that they can be read.
STAND_IN: Final = Icon(Asset.VP)  # Used in place of an icon that has a mistake, so that reading can go on.

_COUNTED = re.compile(r"([+-]?[0-9]{1,9})?[ ]?(.*)", re.DOTALL)


def split_count(token: str) -> tuple[int, str]:
    """`2vp` as 2 and `vp`."""
    match = _COUNTED.fullmatch(token.strip())
    assert match is not None
    return int(match[1] or 1), match[2]


def split_icons(text: str) -> list[str]:
    """`2vp+tg` or `-1vp -1tg` as each icon with its sign. A space separates icons, except in a name."""
    parts = re.split(r",|(?<=[a-z]) *(?=\+|-[0-9])|(?<=[a-z]) +(?=[0-9])", plain_dashes(text).lower())
    icons: list[str] = []
    for part in (re.sub(r"^\+ *", "+", part.strip()).replace("+-", "-") for part in parts):
        names = re.findall(r"(?:[+-]?[0-9]+ )?[^ ]+", part)
        is_several = spelled(split_count(part.lstrip("+"))[1]) not in ASSETS and len(names) > 1
        icons += names if is_several else [part]
    return icons


@lru_cache(maxsize=512)
def _icons_or_mistake(token: str, others: tuple[str, ...]) -> Icon | str:
    parts = split_icons(token)
    if len(parts) > MAX_ICONS:
        return f"A spot holds at most {MAX_ICONS} icons, and {shown(token)} has {len(parts)}"
    icons = []
    for part in parts:
        found = _icon_or_mistake(part.removeprefix("+"), others)
        if isinstance(found, str):
            return found
        icons.append(found)
    return Icon(icons[0].asset, icons[0].count, tuple(icons[1:]))


def _icon_or_mistake(token: str, others: tuple[str, ...]) -> Icon | str:
    count, name = split_count(token)
    asset = ASSETS.get(spelled(name))
    if asset is None:
        if not name and token.strip():
            return f"{shown(token)} needs an icon right after it, such as '{count}vp'"
        if spelled(name) in RESOURCE_NAMES:
            return f"{shown(token)} is a resource, and this is a place for an asset"
        return unknown("icon", name, {**SHORT_NAMES, **ASSETS, **dict.fromkeys(others)}, most=30)
    if not 0 < abs(count) <= MAX_COUNT:
        return f"The count of {shown(token)} must be from 1 to {MAX_COUNT}, or as much below 0"
    if count < 0 and not (asset.is_kept or asset is Asset.VP):
        return f"Only VP and kept assets can be lost, and {noun(asset)} is neither"
    return Icon(asset, count)


def icon(
    value: Value, token: str, row: int | None = None, at: Iterable[Place] = (), others: tuple[str, ...] = ()
) -> Icon:
    """What one spot of a value shows, such as `2vp` or `2vp+tg`. A typo may be of one of `others`."""
    found = _icons_or_mistake(token[:200], others)
    if isinstance(found, Icon):
        return found
    value.fail(found, row, word=token, at=at)
    return STAND_IN


def icon_or_blank(value: Value, token: str, row: int | None = None, at: Iterable[Place] = ()) -> Icon | None:
    return None if token in BLANKS else icon(value, token, row, at)


def read_icon(value: Value) -> Icon:
    text = value.string("an icon such as '2vp'")
    return STAND_IN if value.failed else icon(value, text)


def tokens(value: Value, what: str, least: int = 1, most: int = MAX_ITEMS) -> list[str]:
    """Words in lower case, from text with spaces or commas between them, or from a list."""
    if isinstance(value.raw, list):
        found = [spelled(item.string(what)) for item in value.items(what, 0, most)]
        value.failed |= not all(isinstance(item, str) for item in value.raw)
    else:
        found = value.string(f"the {what}").lower().replace(",", " ").split()
    if not least <= len(found) <= most and not value.failed:
        value.fail(f"Expected {least} to {most} {what}, not {len(found)}")
    return [] if value.failed else found


def read_resources(value: Value) -> tuple[Resource, ...]:
    """Resources as words or as letters: `MMI`, `2M I`. They are sorted, because their order means nothing."""
    icons = cost_icons(value, tokens(value, "resources"))
    if any(len(each) > 1 for each in icons) and not value.failed:
        value.fail("Only a cost can offer a choice of resources: write them one by one, such as 'MMI'")
    return tuple(each[0] for each in icons)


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
    """The icons of a cost such as `MM I/R 2*`, with the strictest first (expansion.dock-payment)."""
    found: list[Accepts] = []
    for token in written:
        count, name = split_count(token)
        if not name or not 0 < count <= MAX_ITEMS:
            count, name = 1, token
        names = [name] if name.strip(LETTERS) else name[: MAX_ITEMS + 1]
        found += [cost_icon(each) or _not_an_icon(value, each) or RESOURCES for each in names] * count
        if len(found) > MAX_ITEMS:
            break
    if not 0 < len(found) <= MAX_ITEMS and not value.failed:
        value.fail(f"Expected 1 to {MAX_ITEMS} resources, such as 'MMI'")
    return tuple(sorted(found or [RESOURCES], key=lambda each: (len(each), *map(RESOURCES.index, each))))


def _not_an_icon(value: Value, name: str) -> Accepts | None:
    if "/" in name:
        cause = f"{shown(name)} is not one icon. Join single resources with /, and put spaces only round it"
        value.fail(f"{cause}: 'M M/I' is a material, and then a material or an influence", word=name)
        return None
    return value.look_up(name, "resource", _NAMES)


def read_technology_cost(value: Value) -> tuple[int, tuple[Accepts, ...]]:
    """How many icons a technology has, and the icons themselves unless all are research."""
    if not isinstance(value.raw, str | list) or str(value.raw).strip().isdigit():
        return value.number(1, MAX_ITEMS), ()
    icons = cost_icons(value, tokens(value, "resources"))
    return max(len(icons), 1), () if set(icons) <= {(Resource.RESEARCH,)} else icons


def read_purchase(value: Value) -> tuple[tuple[Resource, ...], Icon | None, tuple[Accepts, ...]]:
    """`MM I/R > 2vp` as the `cost`, `asset` and `alternatives` of a dock or a unit's copy."""
    cost, arrow, asset = value.string("a cost and its asset, such as 'MMI > 2vp'").lower().partition(">")
    icons = cost_icons(value, (cost.removesuffix("-") if arrow else cost).split())
    alternatives = tuple(each[1:] for each in icons)
    gives = icon(value, asset) if arrow else None
    return tuple(each[0] for each in icons), gives, alternatives if any(alternatives) else ()


def read_cost(value: Value, least: int = 0) -> tuple[Cost, ...]:
    """What an ability spends, sorted: `MM`, `R 2tg` or `["2 trade goods", "research"]`."""
    spent: Counter[Asset | Resource] = Counter()
    for item in value.items("costs", least):
        for count, name in amounts(item.string("a cost such as '2tg' or 'MM'")):
            if not name:
                item.expected("a cost such as '2tg' or 'MM'")
            for good in [item.look_up(name, "asset or resource", GOODS)] if name else []:
                if isinstance(good, Asset) and not good.is_kept:
                    item.fail(f"Only a resource or a kept asset can be spent, and {noun(good)} is neither")
                elif good and (count < 1 or spent[good] + count > MAX_COUNT):
                    item.fail(f"The count of {noun(good)} must be from 1 to {MAX_COUNT}")
                elif good:
                    spent[good] += count
        value.failed |= item.failed
    if least and not spent:
        value.expected("a cost such as '2tg' or 'MM'")
    order: tuple[Asset | Resource, ...] = (*RESOURCES, *KEPT_ASSETS)
    return tuple(Cost(good, spent[good]) for good in order if good in spent)


def amounts(text: str) -> Iterator[tuple[int, str]]:
    """Each count with its name. A space separates two names, except within a name such as `trade good`."""
    for part in re.split(",| (?=-?[0-9])", " ".join(text.lower().split())):
        count, name = split_count(part)
        for word in [name] if spelled(name) in GOODS else name.split(" "):
            if part.strip():  # `MMI` is three names.
                yield from ((count, each) for each in (word if word and not word.strip("mir") else [word]))
            count = 1
