"""The text of each effect, as an instruction such as "gain 1 vote", and of each choice that is owed."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby
from typing import TypeAlias, assert_never

from twinscribe.base.messages import (
    Message,
    Unstopped,
    joined,
    listed,
    message_for,
    named,
    named_after,
    quotation,
    say,
    say_as,
    say_count,
)
from twinscribe.base.vocabulary import Asset, Mark, Resource
from twinscribe.base.words import counted, one, plural
from twinscribe.content import effects as e
from twinscribe.content.changes import Allow, Discount, Forbid, GainAbility, SpendAs, Strength
from twinscribe.content.effects import Effect
from twinscribe.state.choices import Choice, OwedAsset, OwedMark, OwedOption, OwedPayment, OwedUnit
from twinscribe.text.changes import lasting
from twinscribe.text.conditions import series
from twinscribe.text.measures import amount, each

Unlock: TypeAlias = e.FreeTechnology | e.FreeUnlock | e.FreeDie


@message_for.register
def _order(effect: Effect) -> Message:
    match effect:
        case e.Gain():
            return say("gain {assets}", assets=counted(effect.count, effect.asset))
        case e.Lose():
            return say("lose {assets}", assets=counted(effect.count, effect.asset))
        case e.Score() if effect.points < 0:
            return say(
                "lose {points} on {sheet}", points=counted(-effect.points, Asset.VP), sheet=effect.sheet
            )
        case e.Score():
            return say(
                "score {points} on {sheet}", points=counted(effect.points, Asset.VP), sheet=effect.sheet
            )
        case e.Pick():
            return say_count(
                "gain your choice of {options}",
                "gain your choice of {options} ({count} times)",
                effect.count,
                options=listed((counted(1, option) for option in effect.options), "or"),
            )
        case e.FreeMark():
            return say("{marks} for free", marks=_marks(effect.mark, effect.count))
        case e.FreeUnit():
            units = one(effect.unit) if effect.count == 1 else counted(effect.count, effect.unit)
            return say("draw {units} for free", units=units)
        case e.When():
            test = {"condition": effect.condition, "then": _nested(effect.then)}
            if effect.otherwise:
                return say(
                    "if {condition}, {then}; otherwise, {other}", other=_nested(effect.otherwise), **test
                )
            return say("if {condition}, {then}", **test)
        case e.ForEach(per=1):
            return say(
                "for each {thing}, {effects}", thing=each(effect.measure), effects=_nested(effect.effects)
            )
        case e.ForEach():
            per = amount(effect.measure, effect.per)
            return say("for every {amount}, {effects}", amount=per, effects=_nested(effect.effects))
        case e.FreeTechnology() | e.FreeUnlock() | e.FreeDie():
            return say("unlock {things}", things=_unlocked(effect))
        case e.GainShown():
            return say("gain what it shows")
        case e.TurnDie() | e.TurnFocusDie() | e.Reroll() | e.SwitchSheet():
            order = _change_of_round(effect)
            return say("{order} if you wish", order=order) if _is_optional(effect) else order
        case e.Choose():
            return say(
                "choose one: {options}", options=reduce(_or_else, _numbered(map(option, effect.options)))
            )
        case e.Pay(then=()):
            return say("spend {cost}, or {other}", cost=listed(effect.cost), other=_nested(effect.otherwise))
        case e.Pay(otherwise=()):
            return offer(effect.cost, effect.then)
        case e.Pay():
            return say(
                "{offer}; if you do not, {other}",
                offer=offer(effect.cost, effect.then),
                other=_nested(effect.otherwise),
            )
        case e.Call(text=""):
            return say("apply the program's rule {name}", name=f'"{effect.function}"')
        case e.Call():
            return Unstopped(named(effect.text))  # The sentence around it has its own full stop.
        case Allow() | Forbid() | SpendAs() | Strength() | Discount() | GainAbility():
            return lasting(effect)
        case _:
            assert_never(effect)


def _unlocked(effect: Unlock) -> Message:
    match effect:
        case e.FreeTechnology(None, sheet=None):
            return say("a technology of your choice")
        case e.FreeTechnology(None):
            return say("a technology of your choice on {sheet}", sheet=effect.sheet)
        case e.FreeTechnology(str(technology), title):
            name = named(title, technology) if title else named_after(technology)
            return say_as("a technology that is unlocked", "{name}", name=name)
        case e.FreeUnlock():
            return say_as("units that are unlocked", "{units}", units=plural(effect.unit))
        case e.FreeDie(sheet=None):
            return say("the {resource} die on every sheet", resource=effect.resource)
    assert isinstance(effect, e.FreeDie)
    return say("the {resource} die on {sheet}", resource=effect.resource, sheet=effect.sheet)


def die(kind: e.DieKind, resource: Resource | None) -> Message:
    """A black die that shows material."""
    if kind is e.DieKind.BLACK:
        return say("a black die that shows {face}", face=resource) if resource else say("a black die")
    if kind is e.DieKind.FOCUS:
        return say("the {resource} focus die", resource=resource) if resource else say("a focus die")
    return say("a die that shows {face}", face=resource) if resource else say("a die")


def _change_of_round(effect: e.RoundEffect) -> Message:
    match effect:
        case e.TurnDie():
            return _turn_die(effect)
        case e.TurnFocusDie(resource, None):
            return say("turn {die} to its highest face", die=die(e.DieKind.FOCUS, resource))
        case e.TurnFocusDie(resource, face):
            return say("turn {die} to {face}", die=die(e.DieKind.FOCUS, resource), face=face)
        case e.Reroll(kind, resource):
            return say("set aside {die} to be rolled again", die=die(kind, resource))
        case e.SwitchSheet(None):
            return say("make another sheet active")
        case e.SwitchSheet(sheet):
            return say("make {sheet} your active sheet", sheet=sheet)
        case _:
            assert_never(effect)


def _is_optional(effect: e.RoundEffect) -> bool:
    """A player who is to choose the die, the face or the sheet may also choose none."""
    match effect:
        case e.TurnDie():
            return None in (effect.face, effect.showing)
        case e.SwitchSheet():
            return effect.sheet is None
    return effect.resource is None or (isinstance(effect, e.Reroll) and effect.kind is e.DieKind.ANY)


def _turn_die(effect: e.TurnDie) -> Message:
    if effect.showing and effect.face:
        return say("turn a black die from {old} to {new}", old=effect.showing, new=effect.face)
    if effect.showing:
        return say("turn a black die from {old} to another face", old=effect.showing)
    if effect.face:
        return say("turn a black die to {new}", new=effect.face)
    return say("turn a black die to another face")


def offer(costs: Sequence[e.Cost], effects: Sequence[Effect]) -> Message:
    """You may spend 1 vote to gain 1 planet."""
    words, cost = orders(effects), listed(costs)
    if len(effects) == 1 and isinstance(effects[0], e.RoundEffect):
        words = _change_of_round(effects[0])  # "You may" already says "if you wish".
    if not effects or stands_apart(effects[0]):  # "To if" would not read.
        if costs:
            return say("you may spend {cost}: {effects}", cost=cost, effects=words)
        return say("you may use this: {effects}", effects=words)
    if costs:
        return say("you may spend {cost} to {effects}", cost=cost, effects=words)
    return say("you may {effects}", effects=words)


def _numbered(options: Iterable[Message]) -> list[Message]:
    """Each option with the number that `ChooseOption` takes."""
    return [joined((f"({number})", option)) for number, option in enumerate(options, 1)]


def _or_else(first: Message, second: Message) -> Message:
    return say("{first}; {second}", first=first, second=second)


def option(effects: Sequence[Effect]) -> Message:
    """One option of a choice, which may have no effects."""
    return _nested(effects) if effects else say("do nothing")


def orders(effects: Sequence[Effect]) -> Message:
    """Effects one after another. A full stop shows where the reach of an "if" or a "for each" ends."""
    if not any(map(stands_apart, effects)):
        return _nested(effects)
    runs: list[list[Effect]] = []
    for is_apart, group in groupby(effects, stands_apart):
        run = list(group)
        runs += [[effect] for effect in run] if is_apart else [run]
    text, *rest = (_order(run[0]) if stands_apart(run[0]) else _nested(run) for run in runs)
    for before, then in zip(runs, rest, strict=False):
        if isinstance(before[0], e.Pay):  # "Then" would read as more of what the payment buys.
            text = say("{first}. Either way, {then}", first=text, then=then)
        else:
            text = say("{first}. Then {then}", first=text, then=then)
    return text


def stands_apart(effect: Effect) -> bool:
    """Whether an effect's words would govern what follows them, as "if" and "you may" do."""
    return isinstance(effect, e.When | e.ForEach | e.Choose | e.Pay | Allow | Forbid | SpendAs | Discount)


def _nested(effects: Sequence[Effect]) -> Message:
    """Effects as one clause. Neighbours of a kind share their verb: gain 1 vote and 2 planets."""
    if not effects:
        return say("nothing happens")
    if len(effects) == 1 and isinstance(effects[0], Allow | Forbid | SpendAs | Discount):
        return _order(effects[0])
    clauses: list[object] = []
    for kind, group in groupby(
        effects, lambda effect: Unlock if isinstance(effect, Unlock) else type(effect)
    ):
        run = list(group)
        assets = listed(counted(each.count, each.asset) for each in run if isinstance(each, e.Gain | e.Lose))
        if kind is e.Gain:
            clauses.append(say("gain {assets}", assets=assets))
        elif kind is e.Lose:
            clauses.append(say("lose {assets}", assets=assets))
        elif unlocked := [_unlocked(each) for each in run if isinstance(each, Unlock)]:
            clauses.append(say("unlock {things}", things=listed(unlocked)))
        elif kind is e.FreeMark and len(run) > 1:
            marks = listed(_marks(each.mark, each.count) for each in run if isinstance(each, e.FreeMark))
            clauses.append(say("{marks}, for free", marks=marks))
        else:
            clauses += [joined(("(", each, ")"), "") if stands_apart(each) else each for each in run]
    return series(clauses, "and", has_lists=len(clauses) < len(effects))


def _marks(mark: Mark, count: int) -> Message:
    match mark:
        case Mark.EXPLORE:
            return say_count("explore a system", "explore {count} systems", count)
        case Mark.CLAIM_SYSTEM:
            return say_count("claim a system", "claim {count} systems", count)
        case Mark.UNLOCK_PLANET:
            return say_count("unlock a planet", "unlock {count} planets", count)
        case Mark.DEVELOP:
            return say_count("cross a planet icon", "cross {count} planet icons", count)
        case Mark.PAY_DOCK:
            return say_count("cross a space dock icon", "cross {count} space dock icons", count)
        case Mark.DESTROY_CELL:
            return say_count("destroy a cell", "destroy {count} cells", count)
        case Mark.CLAIM_CELL:
            return say_count("claim a cell", "claim {count} cells", count)
        case Mark.PAY_UNIT:
            return say_count("cross an icon of a unit's cost", "cross {count} icons of unit costs", count)
        case Mark.RESEARCH:
            return say_count(
                "cross a technology's research icon", "cross {count} research icons of technologies", count
            )
        case _:
            assert_never(mark)


@message_for.register
def _to_do(choice: Choice) -> Message:
    """The words that follow "must", which many languages do not say as an order."""
    match choice:
        case OwedMark():
            return _mark_to_make(choice.mark)
        case OwedUnit():
            return say_as("to do", "draw {unit}", unit=one(choice.unit))
        case OwedAsset():
            options = listed((counted(1, option) for option in choice.options), "or")
            return say_as("to do", "take {options}", options=options)
        case OwedOption():
            options = listed(_numbered(quotation(option(each)) for each in choice.options), "or")
            return say_as("to do", "choose {options}", options=options)
        case OwedPayment():
            pay, then, other = (
                listed(choice.cost),
                quotation(orders(choice.then)),
                quotation(orders(choice.otherwise)),
            )
            if not choice.otherwise:
                return say_as("to do", "spend {cost} for {then}", cost=pay, then=then)
            if not choice.then:
                return say_as("to do", "spend {cost} to avoid {other}", cost=pay, other=other)
            return say_as(
                "to do", "spend {cost} for {then} instead of {other}", cost=pay, then=then, other=other
            )
        case _:
            assert_never(choice)


def _mark_to_make(mark: Mark) -> Message:
    match mark:
        case Mark.EXPLORE:
            return say_as("to do", "explore a system for free")
        case Mark.CLAIM_SYSTEM:
            return say_as("to do", "claim a system for free")
        case Mark.UNLOCK_PLANET:
            return say_as("to do", "unlock a planet for free")
        case Mark.DEVELOP:
            return say_as("to do", "cross a planet icon for free")
        case Mark.PAY_DOCK:
            return say_as("to do", "cross a space dock icon for free")
        case Mark.DESTROY_CELL:
            return say_as("to do", "destroy a cell for free")
        case Mark.CLAIM_CELL:
            return say_as("to do", "claim a cell for free")
        case Mark.PAY_UNIT:
            return say_as("to do", "cross an icon of a unit's cost for free")
        case Mark.RESEARCH:
            return say_as("to do", "cross a technology's research icon for free")
        case _:
            assert_never(mark)
