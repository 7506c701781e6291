"""Reads conditions and effects. Each is a table in which one key says what it is."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from twinscribe.content.conditions import (
    MAX_COUNT,
    Active,
    AllOf,
    AnyOf,
    AtLeast,
    AtMost,
    Condition,
    Fewest,
    Measure,
    Most,
    Rolled,
    Spending,
    Voted,
)
from twinscribe.content.effects import Effect, ForEach, FreeMark, FreeUnit, Gain, Lose, Pick, Score, When
from twinscribe.errors import unknown
from twinscribe.packs.icons import GOODS, RESOURCE_NAMES, split_count, tokens
from twinscribe.packs.values import Table, Value, spelled, words
from twinscribe.phrases import listed, noun
from twinscribe.vocabulary import Asset, Mark, Resource, SheetKind, Unit

MAX_DEPTH: Final = 4
MAX_EFFECTS: Final = 16

# The key that names each kind, and the other keys that go with it.
EFFECT_KEYS: Final = {
    "gain": ("count",),
    "lose": ("count",),
    "score": ("points",),
    "pick": ("count",),
    "free-mark": ("count",),
    "free-unit": ("count",),
    "if": ("then", "else"),
    "for-each": ("per", "effects"),
}
CONDITION_KEYS: Final = {
    "at-least": ("count",),
    "at-most": ("count",),
    "most": (),
    "fewest": (),
    "voted": (),
    "active": (),
    "spending": (),
    "rolled": ("count",),
    "all-of": (),
    "any-of": (),
}
SHEETS: Final = words(SheetKind)
UNITS: Final = words(Unit)
_MARKS: Final = words(Mark)
_MEASURES: Final = words(Measure)
_BALLOTS: Final = {"pass": Voted("pass"), "reject": Voted("reject"), "abstain": Voted(None)}


class Scope(NamedTuple):
    """Where an effect or a condition stands, which decides what it may be."""

    in_agenda: bool = False
    has_pool: bool = False
    at_game_end: bool = False
    depth: int = 0

    def inside(self, condition: Condition | None = None) -> "Scope":
        has_pool = self.has_pool or (condition is not None and needs_pool(condition))
        return Scope(self.in_agenda, has_pool, self.at_game_end, self.depth + 1)


def needs_pool(condition: Condition) -> bool:
    """Whether it can hold only in the card or dice step."""
    if isinstance(condition, AllOf | AnyOf):
        return (any if isinstance(condition, AllOf) else all)(map(needs_pool, condition.conditions))
    return isinstance(condition, Spending)


def _kind(
    value: Value, what: str, kinds: Mapping[str, tuple[str, ...]], scope: Scope
) -> tuple[str, Table] | None:
    if not isinstance(value.raw, dict) or not value.raw:
        value.expected(f"a table such as {_EXAMPLES[what]}")
    elif scope.depth > MAX_DEPTH:
        value.fail(f"Effects and conditions nest at most {MAX_DEPTH} deep")
    elif len(named := [key for key in map(spelled, value.raw) if key in kinds]) == 1:
        return named[0], value.table(named[0], *kinds[named[0]])
    elif named:
        hint = "Put what an `if` governs under `then`" if "if" in named else "Give each its own { table }"
        value.fail(f"One table is one {what}, and this has {listed(named[:10])}. {hint}")
    else:
        details = {key for keys in kinds.values() for key in keys}
        strange = [key for key in value.raw if spelled(key) not in details] or list(value.raw)
        value.fail(unknown(what, strange[0], kinds))
    return None


_EXAMPLES: Final = {
    "effect": '{ gain = "vote", count = 2 }',
    "condition": '{ at-least = "votes", count = 2 }',
}


def read_condition(value: Value, scope: Scope) -> Condition | None:
    if (found := _kind(value, "condition", CONDITION_KEYS, scope)) is None:
        return None
    kind, table = found
    subject = table[kind]
    if kind in ("most", "fewest", "voted") and not scope.in_agenda:
        subject.fail("Only an agenda may compare players or ask about ballots (round.independent)")
    match kind:
        case "all-of" | "any-of":
            parts = [
                read_condition(part, scope.inside()) for part in subject.items("conditions", 1, MAX_EFFECTS)
            ]
            if parts and None not in parts:
                return (AllOf if kind == "all-of" else AnyOf)(filter(None, parts))
        case "voted":
            return subject.word("ballot", _BALLOTS)
        case "active":
            return Active(sheet) if (sheet := subject.word("sheet", SHEETS)) else None
        case "spending":
            if subject.raw is not True:
                subject.expected("true")
            return Spending()
        case "rolled":
            resource, count = subject.word("resource", RESOURCE_NAMES), table["count"].number(1, 3, default=1)
            return Rolled(resource, count) if resource else None
        case "most" | "fewest":
            if measure := subject.word("measure", _MEASURES):
                return Most(measure) if kind == "most" else Fewest(measure)
        case _:
            least = 1 if kind == "at-least" else 0
            measure, count = subject.word("measure", _MEASURES), table["count"].number(least, default=least)
            if measure:
                return AtLeast(measure, count) if least else AtMost(measure, count)
    return None


def read_effects(value: Value, scope: Scope, least: int = 1) -> tuple[Effect, ...]:
    return tuple(filter(None, [_effect(item, scope) for item in value.items("effects", least, MAX_EFFECTS)]))


def _effect(value: Value, scope: Scope) -> Effect | None:
    if (found := _kind(value, "effect", EFFECT_KEYS, scope)) is None:
        return None
    kind, table = found
    subject = table[kind]
    match kind:
        case "if":
            condition = read_condition(subject, scope.inside())
            then = read_effects(table["then"], scope.inside(condition or Spending()))
            otherwise = read_effects(table["else"], scope.inside(), least=0)
            return When(condition, then, otherwise) if condition else None
        case "for-each":
            measure, per = subject.word("measure", _MEASURES), table["per"].number(1, default=1)
            effects = read_effects(table["effects"], scope.inside())
            return ForEach(measure, effects, per) if measure else None
        case "score":
            sheet, points = subject.word("sheet", SHEETS), table["points"].number(-MAX_COUNT, default=1)
            if points == 0:
                table["points"].expected("a number of VP other than 0")
            return Score(sheet, points) if sheet and points else None
    if scope.at_game_end:
        value.fail("The game is over by then, so a game-end ability can only score")
    if kind in ("gain", "lose") and isinstance(subject.raw, str) and subject.raw[:1].isdigit():
        if table["count"]:
            subject.fail("The count is given twice: before the name, and as `count`")
        table["count"].raw, subject.raw = split_count(subject.raw)  # `2tg`, as on a sheet.
    return _counted_effect(kind, subject, table["count"].number(1, default=1), scope)


def _counted_effect(kind: str, subject: Value, count: int, scope: Scope) -> Effect | None:
    match kind:
        case "gain":
            good = _gainable(subject, subject.word("asset or resource", GOODS), scope)
            return Gain(good, count) if good else None
        case "lose":
            good = subject.word("asset", GOODS)
            if isinstance(good, Asset) and good.is_kept:
                return Lose(good, count)
            if good:
                hint = ". To lose VP, score negative points" if good is Asset.VP else ""
                subject.fail(f"Only a kept asset can be lost, and {noun(good)} is not one{hint}")
        case "pick":
            named = [
                subject.look_up(name, "asset or resource", GOODS) for name in tokens(subject, "options", 2)
            ]
            options = {_gainable(subject, good, scope) for good in named}
            if len(options) < len(named) and not subject.failed:
                subject.fail("The options must differ")
            if not subject.failed:
                return Pick([good for good in (*Resource, *Asset) if good in options], count)
        case "free-mark":
            return FreeMark(mark, count) if (mark := subject.word("mark", _MARKS)) else None
        case _:
            return FreeUnit(unit, count) if (unit := subject.word("unit", UNITS)) else None
    return None


def _gainable(value: Value, good: Asset | Resource | None, scope: Scope) -> Asset | Resource | None:
    if good is Asset.VP:
        value.fail(
            'An effect that gives VP names the sheet: { score = "industry", points = 2 } (score.source)'
        )
        return None
    if isinstance(good, Resource) and not scope.has_pool:
        cause = f"There may be no pool for {good} to join at this moment"
        value.fail(f"{cause}: give a trade good, or add if = {{ spending = true }} (strategy.pool)")
    return good
