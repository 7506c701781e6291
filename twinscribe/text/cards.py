"""The text of each card, worked out from its data, and the names that the standard pack prints."""

from collections.abc import Iterator
from typing import Final

from twinscribe.base.messages import (
    Message,
    capital,
    joined,
    listed,
    message_for,
    named,
    say,
    say_count,
)
from twinscribe.base.vocabulary import Asset
from twinscribe.base.words import counted, one, plural, tallied
from twinscribe.content import cards as c
from twinscribe.content.abilities import Ability, Limit, Trigger
from twinscribe.content.changes import Change
from twinscribe.content.effects import Cost, Effect, ForEach, Reroll, TurnDie, TurnFocusDie, When
from twinscribe.content.layouts.base import Icon
from twinscribe.text.changes import standing
from twinscribe.text.conditions import task
from twinscribe.text.effects import offer, option, orders
from twinscribe.text.measures import amount, each

_MOMENTS: Final = {
    Trigger.SETUP: say("at setup"),
    Trigger.ACQUIRE: say("when you get this"),
    Trigger.USE: say("in the card or dice step"),
    Trigger.FACTION_ICON: say("when you claim a faction icon"),
    Trigger.CARD_STEP: say("when the card step opens"),
    Trigger.DICE_STEP: say("when the dice step opens"),
    Trigger.EXPLORE: say("when you explore a system"),
    Trigger.CLAIM_SYSTEM: say("when you claim a system"),
    Trigger.UNLOCK_PLANET: say("when you unlock a planet"),
    Trigger.COMPLETE_LINE: say("when you complete a planet's row or column"),
    Trigger.BUILD_DOCK: say("when you build a space dock"),
    Trigger.DESTROY_CELL: say("when you destroy a cell"),
    Trigger.CLAIM_CELL: say("when you claim a cell outside an isolated section"),
    Trigger.BUILD_UNIT: say("when you finish paying for a unit"),
    Trigger.UNLOCK_TECHNOLOGY: say("when you unlock a technology"),
    Trigger.GAIN: say("when you gain an asset"),
    Trigger.SPEND_TRADE_GOOD: say("when you buy a resource with a trade good"),
    Trigger.WIN_SIDE: say("when you win a side of a war"),
    Trigger.LOSE_SIDE: say("when you lose a side of a war"),
    Trigger.BEFORE_WAR: say("before each war"),
    Trigger.WAR: say("after each war"),
    Trigger.PRODUCTION: say("at each Production"),
    Trigger.COUNCIL: say("before each Council's agenda is revealed"),
    Trigger.GAME_END: say("at the end of the game"),
    Trigger.DEVELOP: say("when you cross a planet icon"),
    Trigger.COMPLETE_PLANET: say("when you cross a planet's last icon"),
    Trigger.TIE_SIDE: say("when you tie a side of a war"),
    Trigger.AFTER_COUNCIL: say("after each Council"),
}


@message_for.register
def _card(card: c.Card) -> Message:
    by_hand = [say("By hand: {text}", text=named(card.by_hand))] if card.by_hand else []
    return joined([*_sentences(card), *getattr(card, "abilities", ()), *by_hand])


def _sentences(card: c.Card) -> Iterator[Message]:
    """What a card says before its abilities."""
    match card:
        case c.Relic():
            yield say("Worth {points}.", points=counted(card.points, Asset.VP))
        case c.Technology(wormholes=True):
            yield say("Systems that show the same wormhole count as joined by a lane.")
        case c.Agenda() if card.on_pass or card.on_reject or not card.by_hand:
            yield say("Pass: {effects}.", effects=orders(card.on_pass))
            yield say("Reject: {effects}.", effects=orders(card.on_reject))
            if card.ai:
                yield say("The AI votes to pass.") if card.ai == "pass" else say("The AI votes to reject.")
        case c.Objective():
            if card.condition:
                yield as_sentence(task(card.condition))
            first, later = counted(card.first, Asset.VP), counted(card.later, Asset.VP)
            yield say("Worth {first} if you are first, or {later} later.", first=first, later=later)
        case c.StrategyEvent():
            yield say(
                "Choose a sheet. Spend {resources} on it, and then the dice.",
                resources=tallied(card.resources),
            )
        case c.WarEvent():
            yield say("Advance the deployment line and fight both neighbours.")
            if card.final:
                yield say("The game ends with this round.")
        case c.ProductionEvent():
            yield say("Gain a trade good for each trade good icon unlocked on your chart.")
        case c.SpecialEvent() if card.effects or not card.by_hand:
            yield as_sentence(orders(card.effects))
        case c.CouncilEvent():
            yield say(
                "Gain a vote for each vote icon unlocked on your chart, then vote on this stage's agenda."
            )


@message_for.register
def _ability(ability: Ability) -> Message:
    if ability.trigger is Trigger.ALWAYS:
        parts = (When(ability.condition, ability.effects),) if ability.condition else ability.effects
        return joined(as_sentence(_always((part,))) for part in parts)
    moment, is_offer = _moment(ability), ability.cost or ability.trigger is Trigger.USE
    outcome = offer(ability.cost, ability.effects) if is_offer else orders(ability.effects)
    if ability.condition:
        if not is_offer and (ability.effects[1:] or any(isinstance(part, When) for part in ability.effects)):
            outcome = option(ability.effects)  # One clause, as a full stop would end the reach of the "if".
        outcome = say("if {condition}, {then}", condition=ability.condition, then=outcome)
    times, words = ability.times, {"moment": moment, "effects": outcome}
    match ability.limit:
        case Limit.ROUND:
            return say_count(
                "Once per round, {moment}, {effects}.",
                "Up to {count} times per round, {moment}, {effects}.",
                times,
                **words,
            )
        case Limit.STAGE:
            return say_count(
                "Once per stage, {moment}, {effects}.",
                "Up to {count} times per stage, {moment}, {effects}.",
                times,
                **words,
            )
        case Limit.GAME:
            return say_count(
                "Once per game, {moment}, {effects}.",
                "Up to {count} times per game, {moment}, {effects}.",
                times,
                **words,
            )
    return capital(say("{moment}, {effects}.", moment=moment, effects=outcome))


def _always(effects: tuple[Effect, ...]) -> Message:
    """Changes that hold for as long as the card is held, perhaps under a condition or a count."""
    match effects:
        case (When(condition, then, ()),):
            return say("while {condition}, {then}", condition=condition, then=_clauses(then))
        case (When(condition, then, otherwise),):
            words = {"condition": condition, "then": _clauses(then), "other": _clauses(otherwise)}
            return say("while {condition}, {then}; otherwise, {other}", **words)
        case (ForEach(measure, inner, 1),):
            return say("for each {thing}, {effects}", thing=each(measure), effects=_clauses(inner))
        case (ForEach(measure, inner, per),):
            return say("for every {amount}, {effects}", amount=amount(measure, per), effects=_clauses(inner))
    return _clauses(effects)


def _clauses(effects: tuple[Effect, ...]) -> Message:
    """Brackets show how far an inner "while" or "for each" reaches."""
    return listed(
        standing(part) if isinstance(part, Change) else joined(("(", _always((part,)), ")"), "")
        for part in effects
    )


def _moment(ability: Ability) -> Message:
    if ability.asset:
        is_amount = ability.asset in (Asset.VP, Asset.POPULATION, Asset.STRENGTH)
        asset = counted(1, ability.asset) if is_amount else one(ability.asset)
        if ability.trigger is not Trigger.GAIN:
            moment = _MOMENTS[ability.trigger]
            if is_amount:  # English needs no article here, but French does.
                some = plural(ability.asset)
                return say("{moment}, if it shows {amounts}", moment=moment, amounts=some)
            return say("{moment}, if it shows {asset}", moment=moment, asset=asset)
        if ability.limit:
            return say("when you gain {asset}", asset=asset)
        return say("each time you gain {asset}", asset=asset)
    if ability.unit:
        return say("when you finish paying for {unit}", unit=one(ability.unit))
    if ability.trigger is Trigger.USE and any(
        isinstance(first, TurnDie | TurnFocusDie | Reroll) for first in ability.effects[:1]
    ):
        return say("in the dice step")  # It cannot be used before the roll.
    return _MOMENTS[ability.trigger]


@message_for.register
def _goods(goods: Cost | Icon) -> Message:
    parts = goods.parts if isinstance(goods, Icon) else (goods,)
    return listed(counted(part.count, part.asset) for part in parts)


def as_sentence(clause: Message) -> Message:
    return capital(joined((clause, "."), ""))
