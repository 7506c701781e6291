"""What actions accept as arguments, and the one form that they keep."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypeAlias

from twinscribe.base.errors import UnknownName, unknown
from twinscribe.base.vocabulary import (
    RESOURCES,
    Asset,
    AssetLike,
    Node,
    Resource,
    ResourceLike,
    asset_or_resource,
    whole_number,
)
from twinscribe.content.cards import Card

DockPayment: TypeAlias = Resource | Literal[Asset.PLANET] | None
"""What pays for a dock: a resource, a planet asset, or `None` for a free mark."""


def as_id(name: str | Card) -> str:
    if isinstance(name, Card):
        return name.id
    if not isinstance(name, str):
        raise TypeError(f"Expected an id, not {name!r}")
    return name.lower()


def as_cell(name: str) -> str:
    return as_id(name).upper()


def as_pay(name: ResourceLike | None) -> Resource | None:
    return None if name is None else Resource(name)


def as_asset_or_resource(name: AssetLike | ResourceLike) -> Asset | Resource:
    return asset_or_resource(name)


def as_dock_pay(name: ResourceLike | Literal[Asset.PLANET, "planet"] | None) -> DockPayment:
    pay = None if name is None else asset_or_resource(name)
    if pay is None or pay is Asset.PLANET or isinstance(pay, Resource):
        return pay
    raise UnknownName(unknown("way to pay for a dock", name, (*RESOURCES, Asset.PLANET)))


def as_nodes(nodes: Iterable[Iterable[int]]) -> tuple[Node, ...]:
    try:
        return tuple(sorted((whole_number(column), whole_number(row)) for column, row in nodes))
    except (TypeError, ValueError):
        raise TypeError(f"Expected nodes as (column, row) pairs of whole numbers, not {nodes!r}") from None
