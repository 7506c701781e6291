"""What a pack prints, read as lists."""

import twinscribe as ts


def icons_of(prize: ts.Icon | None) -> tuple[ts.Icon, ...]:
    return (prize,) if prize else ()


def accepted(cost: ts.Resource) -> tuple[ts.Resource, ...]:
    return (cost,)


def price_of(technology: ts.Technology) -> list[tuple[ts.Resource, ...]]:
    return [(ts.Resource.RESEARCH,)] * technology.cost
