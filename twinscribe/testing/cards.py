"""Strategies for random effects, with the conditions and measures inside them.

Each class is built from its attrs fields, and a field's converter selects the strategy for its value. So a
new effect needs an edit here only if it has a new converter.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final, get_args

import attrs
from hypothesis import strategies as st

import twinscribe as ts
from twinscribe.content import arguments, changes, conditions, measures
from twinscribe.content import effects as words
from twinscribe.testing.steering import GAINABLE

_COUNTS: Final = st.integers(1, 3)
_SHEETS: Final = st.sampled_from(ts.SheetKind)
_RESOURCES: Final = st.sampled_from(ts.Resource)
_KEPT: Final = [asset for asset in ts.Asset if asset.is_kept]
_SIMPLE: Final[dict[object, st.SearchStrategy[Any]]] = {
    arguments.positive: _COUNTS,
    arguments.positive_or_none: st.none() | st.integers(1, 2),
    arguments.not_negative: st.integers(0, 3),
    arguments.not_zero: st.sampled_from((1, 3, -2)),
    arguments.as_sheet: _SHEETS,
    arguments.as_sheet_or_none: st.none() | _SHEETS,
    arguments.as_resource: _RESOURCES,
    arguments.as_resource_or_none: st.none() | _RESOURCES,
    arguments.as_outcome: st.sampled_from((*ts.Outcome, None)),
    arguments.as_unit: st.sampled_from(ts.Unit),
    arguments.as_mark: st.sampled_from(ts.Mark),
    arguments.as_gainable: st.sampled_from(GAINABLE),
    arguments.as_losable: st.sampled_from((*_KEPT, "strength", "population", "material", "red-commodity")),
    arguments.as_options: st.lists(st.sampled_from(GAINABLE), min_size=2, max_size=3, unique=True),
    measures.as_holdable: st.sampled_from((*_KEPT, "vp", "research", "blue-commodity")),
    measures.as_upgrades: st.sampled_from(("technologies", "focus-dice")),
    measures.as_face: _RESOURCES | st.integers(1, 2),
    conditions.as_neighbours: st.sampled_from(ts.Neighbours),
    changes.as_until: st.sampled_from(ts.Until),
    changes.as_permit: st.sampled_from(ts.Permit),
    changes.as_bannable: st.sampled_from(tuple(changes.BANNABLE)),
    changes.as_discountable: st.sampled_from(tuple(changes.DISCOUNTABLE)),
    words.as_die_kind: st.sampled_from(ts.DieKind),
    changes.as_side: st.sampled_from((*ts.Side, None)),
    words.as_lockable: st.sampled_from(("dreadnought", "war-sun")),
    words.as_costs: st.builds(ts.Cost, st.sampled_from(_KEPT), _COUNTS),
}


@lru_cache(maxsize=16)
def effects(pack: ts.Pack) -> st.SearchStrategy[ts.Effect]:
    """Effects of every kind but `Call`. None asks how many were ever claimed, which few packs count."""
    known = _SIMPLE | {words.as_technology: st.sampled_from([*(each.id for each in pack.technologies), None])}
    known[measures.as_quantity] = st.sampled_from(ts.Measure) | _words(get_args(ts.Quantity), known)
    simple = _words(get_args(ts.Condition), known)
    known |= {
        conditions.as_condition: simple,
        conditions.as_conditions: st.lists(simple, min_size=1, max_size=2),
    }
    known[conditions.as_condition] = _words(get_args(ts.Condition), known)
    # Effects nest one level deep: `plain` is made before the converters that hold effects are known.
    plain = _words(get_args(ts.Effect), known)
    triggers = st.sampled_from(("dice-step", "explore", "destroy-cell", "develop", "war", "production"))
    known |= {
        words.as_effects: plain,
        words.as_alternatives: st.lists(plain, min_size=2, max_size=3),
        changes.as_lasting_ability: st.builds(ts.Ability, triggers, plain, limit=st.just("round")),
    }
    return _words(get_args(ts.Effect), known)


def _words(kinds: Iterable[type], known: dict[object, st.SearchStrategy[Any]]) -> st.SearchStrategy[Any]:
    """Instances of those classes for whose every field `known` has a strategy."""
    strategies = []
    for kind in filter(attrs.has, kinds):
        fields = [field for field in attrs.fields(kind) if field.converter]
        if all(field.converter in known for field in fields):
            values = st.fixed_dictionaries({field.name: known[field.converter] for field in fields})
            strategies.append(st.builds(_made, st.just(kind), values).filter(bool))
    return st.one_of(strategies)


def _made(kind: Any, values: dict[str, Any]) -> Any:
    try:
        return kind(**values)
    except ts.BadValue:  # The arguments do not go together, as when a resource is to be spent as itself.
        return None
