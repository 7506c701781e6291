"""Reads effects, conditions and measures. Each is a table in which one key says what it is.

A word's class gives its key and its fields, and each field's converter says what kind of argument it is.
So this module knows how to read each kind of argument, and nothing about most words.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple, TypeAlias, get_args

import attrs

from twinscribe.base.errors import BadValue, unknown
from twinscribe.base.messages import listed
from twinscribe.base.vocabulary import CHART_ROWS, Asset, Mark, Outcome, Resource, SheetKind, Side, Unit
from twinscribe.content import arguments, changes, conditions, effects, measures
from twinscribe.content.abilities import SHOWN_ON, Ability, Trigger
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.conditions import AllOf, AnyOf, Condition, Spending, Voted
from twinscribe.content.effects import (
    Effect,
    FreeTechnology,
    Gain,
    GainShown,
    Lose,
    Pay,
    Reroll,
    SwitchSheet,
    TurnDie,
    TurnFocusDie,
)
from twinscribe.content.measures import Measure, Quantity
from twinscribe.packs.icons import (
    ASSETS,
    GOODS,
    RESOURCE_NAMES,
    amounts,
    read_cost,
    split_count,
    tokens,
)
from twinscribe.packs.values import TomlTable, Value, plain_dashes, spelled, words

MAX_DEPTH: Final = 4
MAX_EFFECTS: Final = 16

SHEETS: Final = words(SheetKind)
UNITS: Final = words(Unit)
_MEASURES: Final = words(Measure)
_KINDS: Final[dict[str, dict[str, Any]]] = {
    what: {kind.key: kind for kind in get_args(union) if kind is not Measure}
    for what, union in (("effect", Effect), ("condition", Condition), ("measure", Quantity))
}
_EXAMPLES: Final = {
    "effect": '{ gain = "vote", count = 2 }',
    "condition": '{ at-least = "votes", count = 2 }',
    "measure": '{ held = "planet" }',
}
_NESTING: Final = {
    "if": "Put what an `if` governs under `then`",
    "for-each": "Put what `for-each` repeats under `effects`",
    "pay": "Put what `pay` buys under `then`",
}
# Where nobody ever has a pool. Agendas and events have no trigger.
_BETWEEN_STEPS: Final = (
    None,
    Trigger.SETUP,
    Trigger.WIN_SIDE,
    Trigger.TIE_SIDE,
    Trigger.LOSE_SIDE,
    Trigger.WAR,
    Trigger.BEFORE_WAR,
    Trigger.PRODUCTION,
    Trigger.COUNCIL,
    Trigger.AFTER_COUNCIL,
    Trigger.GAME_END,
)


class Scope(NamedTuple):
    """Where in a card an effect or a condition is written, which decides what is allowed there."""

    technologies: Mapping[str, str]  # The pack's, each with its printed name.
    functions: Mapping[str, object]
    read_ability: "Callable[[Value, Scope], Ability | None]"
    trigger: Trigger | None = None
    in_agenda: bool = False
    has_pool: bool = False
    depth: int = 0

    def inside(self, condition: Condition | None = None) -> "Scope":
        has_pool = self.has_pool or (condition is not None and needs_pool(condition))
        return self._replace(has_pool=has_pool, depth=self.depth + 1)


def needs_pool(condition: Condition) -> bool:
    """Whether it can hold only in the card or dice step."""
    if isinstance(condition, AllOf | AnyOf):
        return (any if isinstance(condition, AllOf) else all)(map(needs_pool, condition.conditions))
    return isinstance(condition, Spending)


def keys_of(kind: Any) -> dict[str, Any]:
    """A word's keys in a pack, each with its field. The word's own key holds its first field, if any."""
    first, *others = attrs.fields(kind) or (None,)
    named = {field.metadata.get("key", field.name): field for field in others}
    return {kind.key: first} | {key: field for key, field in named.items() if key}


def read_condition(value: Value, scope: Scope) -> Condition | None:
    condition: Condition | None = _read_word(value, "condition", scope)
    return Voted(condition.outcome, not scope.in_agenda) if isinstance(condition, Voted) else condition


def read_effects(value: Value, scope: Scope, least: int = 1) -> tuple[Effect, ...]:
    items = [each for item in value.items("effects", least, MAX_EFFECTS) for each in _one_for_each_good(item)]
    return tuple(filter(None, [_effect(item, scope) for item in items]))


def _effect(value: Value, scope: Scope) -> Effect | None:
    effect: Effect | None = _read_word(value, "effect", scope)
    match effect:
        case _ if effect and scope.trigger is Trigger.GAME_END and not hasattr(effect, "at_game_end"):
            value.fail("The game is over by then, so a game-end ability can only score")
        case GainShown() if scope.trigger not in SHOWN_ON:
            value.fail(f"Only these triggers have a spot that shows something: {listed(map(str, SHOWN_ON))}")
        case TurnDie() | TurnFocusDie() | Reroll() if (
            not scope.has_pool or scope.trigger is Trigger.CARD_STEP
        ):
            value.fail('A die is changed in the dice step: use on = "use" or on = "dice-step" (effect.dice)')
        case SwitchSheet() if not scope.has_pool:
            value.fail('The active sheet changes in the card or dice step: use on = "use" (effect.switch)')
        case Pay(then=(), otherwise=()):
            value.fail("Paying would change nothing: add `then` or `else`")
        case Pay() if not scope.has_pool and any(isinstance(cost.asset, Resource) for cost in effect.cost):
            value.fail(
                "There may be no pool to pay from at this moment: ask for a kept asset (strategy.pool)"
            )
        case FreeTechnology(str(technology)):
            return FreeTechnology(technology, scope.technologies[technology])
    return effect


def _read_word(value: Value, what: str, scope: Scope) -> Any:
    """An effect, a condition or a measure, or `None` if it has a mistake."""
    if (kind := _kind(value, what, scope)) is None:
        return None
    keys = keys_of(kind)
    table = value.table(*keys)
    found: dict[str, Any] = {}
    if kind in (Gain, Lose):
        if not _has_no_sign(table[kind.key]):
            return None
        _split_off_count(table, kind.key)
    for key, field in keys.items():
        if field is None:
            if table[key].raw is not True:
                table[key].expected("true")
        elif table[key] or field.default is attrs.NOTHING:
            # A condition can vouch for a pool in its `then`. So does one that could not be read.
            guard = found.get("condition", Spending()) if kind.key == "if" and key == "then" else None
            argument = _READERS[field.converter](table[key], scope.inside(guard), field)
            if argument is not None or (not table[key].failed and field.converter in _MAY_BE_NONE):
                found[field.name] = argument
    if any(field.name not in found for field in attrs.fields(kind) if field.default is attrs.NOTHING):
        return None
    try:
        return kind(**found)
    except BadValue as error:
        table[kind.key].fail(str(error))
        return None


def _kind(value: Value, what: str, scope: Scope) -> Any:
    kinds = _KINDS[what]
    if not isinstance(value.raw, dict) or not value.raw:
        value.expected(f"a table such as {_EXAMPLES[what]}")
    elif scope.depth > MAX_DEPTH + (what == "measure"):
        value.fail(f"Effects and conditions nest at most {MAX_DEPTH} deep")
    elif len(named := [key for key in map(spelled, value.raw) if key in kinds]) == 1:
        return kinds[named[0]]
    elif named:
        hint = next((hint for key, hint in _NESTING.items() if key in named), "Give each its own { table }")
        value.fail(f"One table is one {what}, and this has {listed(named[:10])}. {hint}")
    elif what == "effect" and "on" in value.raw:
        value.fail(
            "This is an ability, in a place for an effect. To give it, write { ability = { on = ... } }"
        )
    else:
        details = {key for kind in kinds.values() for key in keys_of(kind)}
        strange = [key for key in value.raw if spelled(key) not in details] or list(value.raw)
        value.fail(unknown(what, strange[0], kinds))
    return None


def _one_for_each_good(value: Value) -> list[Value]:
    """`gain = "MM"`, `"2v tg"` or `["v", "tg"]` as an effect for each thing that it names."""
    raw = value.raw if isinstance(value.raw, dict) else {}
    key = next((key for key in raw if spelled(key) in (Gain.key, Lose.key)), None)
    if key is None:
        return [value]
    texts = raw[key] if isinstance(raw[key], list) else [raw[key]]
    if len(texts) > MAX_EFFECTS or not all(isinstance(text, str) and len(text) <= 200 for text in texts):
        return [value]
    named = [each for text in texts for each in amounts(plain_dashes(text).replace("+", ","))]
    if any(count < 1 or spelled(name) not in GOODS for count, name in named) or not named:
        return [value]  # It has a mistake, which the reader reports as it was written.
    if len(named) == 1 and isinstance(raw[key], str):
        return [value]
    if any(spelled(other) == "count" for other in raw):
        value.child(key, raw[key]).fail('With several things, put each count before its name: "2v tg"')
        return []
    counts: Counter[Asset | Resource] = Counter()
    for count, name in named:
        counts[GOODS[spelled(name)]] += count
    return [
        Value({**raw, key: str(good), "count": count}, value.file, value.path)
        for good, count in counts.items()
    ]


def _has_no_sign(subject: Value) -> bool:
    if isinstance(subject.raw, str) and re.match("-[0-9]", plain_dashes(subject.raw.strip()[:2])):
        subject.fail('A count here has no sign. To take something away, write { lose = "2tg" }')
    return not subject.failed


def _split_off_count(table: TomlTable, key: str) -> None:
    """Turn a short form such as `gain = "2tg"` into a name and a `count`."""
    subject = table[key]
    if isinstance(subject.raw, str) and subject.raw[:1].isdigit():
        if table["count"]:
            subject.fail("The count is given twice: before the name, and as `count`")
        table["count"].raw, subject.raw = split_count(subject.raw)


_Reader: TypeAlias = Callable[[Value, Scope, Any], Any]
"""Reads the argument for one field. It gives `None` if there is a mistake."""


def _word(what: str, known: Mapping[str, object]) -> _Reader:
    return lambda value, scope, field: value.word(what, known)


def _number(least: int) -> _Reader:
    return lambda value, scope, field: value.number(least, field.metadata.get("most", MAX_COUNT))


def _quantity(value: Value, scope: Scope, field: Any) -> Any:
    if isinstance(value.raw, dict):
        return _read_word(value, "measure", scope)
    if isinstance(value.raw, str) and (name := spelled(value.raw)) in GOODS and name not in _MEASURES:
        return value.fail(f'To count that, write {{ held = "{name}" }} or {{ claimed = "{name}" }}')
    return value.word("measure", _MEASURES)


def _not_zero(value: Value, scope: Scope, field: Any) -> int | None:
    if number := value.number(-MAX_COUNT):
        return number
    value.expected(f"a number {'of VP ' * (field.name == 'points')}other than 0")
    return None


def _ballot(value: Value, scope: Scope, field: Any) -> Outcome | None:
    ballot = value.word("ballot", words((*Outcome, "abstain")))
    return ballot if isinstance(ballot, Outcome) else None


def _face_or_any(value: Value, scope: Scope, field: Any) -> Resource | None:
    face = value.word("resource", {**RESOURCE_NAMES, "any": "any"})
    return face if isinstance(face, Resource) else None


def _sheet_or_any(value: Value, scope: Scope, field: Any) -> SheetKind | None:
    """`any` means the player's choice, so an `unlock-die` on every sheet cannot be written with it."""
    is_chosen = field is attrs.fields(SwitchSheet).sheet
    sheet = value.word("sheet", {**SHEETS, "any": "any"} if is_chosen else SHEETS)
    return sheet if isinstance(sheet, SheetKind) else None


def _technology_or_any(value: Value, scope: Scope, field: Any) -> str | None:
    """A pack may have a technology whose id is `any`, and then the word means that one."""
    name = value.word("technology", words((*scope.technologies, "any")))
    return name if name in scope.technologies else None


def _face(value: Value, scope: Scope, field: Any) -> Resource | int | None:
    return value.number(1) if isinstance(value.raw, int) else value.word("resource", RESOURCE_NAMES)


def _conditions(value: Value, scope: Scope, field: Any) -> Any:
    parts = [read_condition(part, scope) for part in value.items("conditions", 1, MAX_EFFECTS)]
    return parts if parts and None not in parts else None


def _alternatives(value: Value, scope: Scope, field: Any) -> Any:
    options = [read_effects(each, scope, least=0) for each in value.items("options", 2, effects.MAX_OPTIONS)]
    return None if value.failed else options


def _gainable(value: Value, scope: Scope, good: Asset | Resource | None) -> Asset | Resource | None:
    if good is Asset.VP:
        value.fail(
            'An effect that gives VP names the sheet: { score = "industry", points = 2 } (score.source)'
        )
        return None
    if isinstance(good, Resource) and not scope.has_pool:
        if scope.trigger in _BETWEEN_STEPS:
            value.fail(
                f"There is no pool for {good} to join at this moment: give a trade good (strategy.pool)"
            )
        else:
            cause = f"There may be no pool for {good} to join at this moment"
            value.fail(f"{cause}: give a trade good, or add if = {{ spending = true }} (strategy.pool)")
    return good


def _losable(value: Value, scope: Scope, field: Any) -> Asset | Resource | None:
    if (good := value.word("asset", GOODS)) in CHART_ROWS:
        value.fail("A card cannot take back a box of the chart, since its asset could be claimed again")
    return good


def _options(value: Value, scope: Scope, field: Any) -> Any:
    named = [value.look_up(name, "asset or resource", GOODS) for name in tokens(value, "options", 2)]
    options = {_gainable(value, scope, good) for good in named}
    if len(options) < len(named) and not value.failed:
        value.fail("The options must differ")
    return None if value.failed else [good for good in (*Resource, *Asset) if good in options]


def _function(value: Value, scope: Scope, field: Any) -> str | None:
    name = value.string("the name of a function")
    if not value.failed and name not in scope.functions:
        how = "A pack runs no code by itself: the program that loads it passes its functions in `functions=`"
        value.fail(f"{unknown('function', name, scope.functions)}{'' if scope.functions else f'. {how}'}")
    return None if value.failed else name


_MAY_BE_NONE: Final = (
    arguments.as_outcome,
    arguments.as_resource_or_none,
    arguments.as_sheet_or_none,
    effects.as_technology,
)
_READERS: Final[dict[object, _Reader]] = {
    arguments.positive: _number(1),
    arguments.not_negative: _number(0),
    arguments.not_zero: _not_zero,
    arguments.as_sheet: _word("sheet", SHEETS),
    arguments.as_sheet_or_none: _sheet_or_any,
    arguments.positive_or_none: _number(1),
    arguments.as_asset: _word("asset", ASSETS),
    arguments.as_resource: _word("resource", RESOURCE_NAMES),
    arguments.as_resource_or_none: _face_or_any,
    arguments.as_outcome: _ballot,
    arguments.as_unit: _word("unit", UNITS),
    arguments.as_mark: _word("mark", words(Mark)),
    arguments.as_gainable: lambda value, scope, _: _gainable(
        value, scope, value.word("asset or resource", GOODS)
    ),
    arguments.as_losable: _losable,
    arguments.as_options: _options,
    arguments.as_name: _function,
    measures.as_quantity: _quantity,
    measures.as_holdable: _word("asset or resource", GOODS),
    measures.as_upgrades: _word("thing to count", words((Measure.TECHNOLOGIES, Measure.FOCUS_DICE))),
    measures.as_face: _face,
    conditions.as_neighbours: _word("neighbour", words(conditions.Neighbours)),
    conditions.as_condition: lambda value, scope, _: read_condition(value, scope),
    conditions.as_conditions: _conditions,
    changes.as_until: _word("end", words(changes.Until)),
    changes.as_permit: _word("thing to allow", words(changes.Permit)),
    changes.as_bannable: _word("thing to forbid", changes.BANNABLE),
    changes.as_discountable: _word("cost to discount", changes.DISCOUNTABLE),
    changes.as_side: _word("side", words(Side)),
    changes.as_lasting_ability: lambda value, scope, _: scope.read_ability(value, scope),
    effects.as_effects: lambda value, scope, field: read_effects(
        value, scope, int(field.default is attrs.NOTHING)
    ),
    effects.as_alternatives: _alternatives,
    effects.as_costs: lambda value, scope, _: read_cost(value, least=1) or None,
    effects.as_lockable: _word("unit", UNITS),
    effects.as_technology: _technology_or_any,
    effects.as_die_kind: _word("kind of die", words(effects.DieKind)),
    effects.as_prose: lambda value, scope, _: value.prose(1000),
}
