"""Reads what an ability or a `pay` effect spends."""

import re
from collections import Counter
from collections.abc import Iterator

from twinscribe.base.vocabulary import KEPT_ASSETS, RESOURCES, Asset, Resource
from twinscribe.base.words import noun
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.effects import Cost
from twinscribe.packs.icons import GOODS, RESOURCE_NAMES, split_count
from twinscribe.packs.values import Value, spelled


def read_cost(value: Value, least: int = 0) -> tuple[Cost, ...]:
    """What is spent, in one order whatever was written: `MM`, `R 2tg` or `["2 trade goods", "research"]`."""
    spent: Counter[Asset | Resource] = Counter()
    for item in value.items("costs", least):
        for count, name in _amounts(item.string("a cost such as '2tg' or 'MM'")):
            letters = [RESOURCE_NAMES[letter] for letter in name] if not name.strip("mir") else []
            if not name:
                item.expected("a cost such as '2tg' or 'MM'")
            for good in [item.look_up(name, "asset or resource", GOODS)] if name and not letters else letters:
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


def _amounts(text: str) -> Iterator[tuple[int, str]]:
    """Each count with its name. Spaces part names, unless the words make one name together."""
    for part in re.split(",| (?=-?[0-9])", " ".join(text.lower().split())):
        count, name = split_count(part)
        for word in [name] if spelled(name) in GOODS else name.split(" "):
            if part.strip():
                yield count, word
            count = 1
