"""Examples of the Strategy event."""

from collections import Counter

import twinscribe as ts
from twinscribe.base.messages import Message, name_of, say
from twinscribe.base.words import tallied
from twinscribe.reference.examples.industry import beside_start, destroy
from twinscribe.reference.examples.navigation import next_door
from twinscribe.reference.pictures import ROUND, Picture, Row
from twinscribe.reference.staging import ADA, Scene, example

_MATERIAL = ts.Resource.MATERIAL


def _gained(t: Scene, source: str, seat: int = ADA) -> Counter[ts.Resource]:
    gains = (fact for fact in t.told(ts.ResourcesGained, seat) if fact.source.kind == source)
    return Counter(resource for fact in gains for resource in fact.resources)


def _pool(player: ts.Player) -> Message:
    return tallied(Counter(player.pool).elements())


def _refuse_research(t: Scene, attempt: Message) -> None:
    t.settle()
    card = t.ada.industry.layout.technologies[0]
    if not t.ada.pool["research"] and any("research" in icon for icon in card.accepts):
        t.refuse(attempt, ts.Research(ADA, card), "strategy.pay")


@example("strategy.choose-sheet")
def choose_sheet(t: Scene) -> None:
    t.do(t.until(ts.StrategyEvent))
    t.do(*(ts.ChooseSheet(seat, "navigation") for seat in t.state.to_act[1:]))
    t.show(say("Ada chooses Industry."), "industry")
    t.do(ts.ChooseSheet(ADA, "industry"))
    t.expect(say("It is her active sheet for the card and for the dice."), t.ada.active_sheet == "industry")
    t.settle()
    t.refuse(say("She tries to change to Warfare."), ts.ChooseSheet(ADA, "warfare"))


@example("strategy.active-sheet")
def active_sheet(t: Scene) -> None:
    t.strategy("industry")
    mark, elsewhere = destroy(t, beside_start(t)), ts.Explore(ADA, next_door(t).id, "material")
    t.afford(elsewhere)
    t.refuse(say("She tries to explore on Navigation."), elsewhere)
    t.show_marks(say("With Industry active, Ada spends one {pay}.", pay=mark.pay), mark)
    t.expect(say("It goes on Industry."), mark.cell in t.ada.industry.destroyed)


@example("strategy.card")
def card(t: Scene) -> None:
    reveal = t.until(ts.StrategyEvent)
    event = t.pack.card(reveal.event)
    assert isinstance(event, ts.StrategyEvent)
    t.do(reveal)
    attempt = say("Ada tries to spend the card before she has chosen.")
    t.refuse(attempt, destroy(t, beside_start(t)), "strategy.choose-sheet")
    t.show(say("The event is {event}, and everyone chooses a sheet.", event=name_of(event)), ROUND)
    t.do(*map(ts.ChooseSheet, t.state.to_act, ts.SheetKind))
    result = say(
        "Each of them has the card's {resources} to spend. Nobody takes from anyone else.",
        resources=tallied(event.resources),
    )
    t.expect(
        result, *(_gained(t, "event", player.seat) == Counter(event.resources) for player in t.state.players)
    )


@example("strategy.roll")
def roll(t: Scene) -> None:
    t.strategy("industry")
    t.show(say("Ada is the last to finish the card step."), ROUND)
    t.roll()
    t.expect(
        say("Six dice are rolled, and the one roll serves every player."),
        len(t.told(ts.DieRolled, None)) == 6,
        t.state.dice,
    )
    attempt = say("The table tries to roll a die again.")
    t.refuse(attempt, ts.RollDie("black", t.pack.dice.black[0]), "round.chance")


@example("strategy.dice")
def dice(t: Scene) -> None:
    t.strategy("industry")
    t.give("material-focus")
    t.mark(ts.SpendFocus(ADA, _MATERIAL))
    t.finish()
    story = say("Ada has unlocked the material die on her active sheet. The dice are rolled.")
    t.show(story, ROUND, Picture("industry", parts=("upgrades",)))
    black, shown = min(t.pack.dice.black), max(t.pack.dice.focus)
    t.do(*[ts.RollDie("black", black)] * 3, *(ts.RollDie(resource, shown) for resource in ts.Resource))
    result = say(
        "She may spend the black dice's 3 {black} and the material die's {shown}, but no other focus die.",
        black=black,
        shown=shown,
    )
    t.expect(result, _gained(t, "dice") == Counter([black] * 3 + [_MATERIAL] * shown))
    _refuse_research(t, say("She tries to spend the research die, which she has not unlocked."))


@example("strategy.pay")
def pay(t: Scene) -> None:
    t.strategy("industry")
    mark = destroy(t, beside_start(t))
    assert mark.pay is not None
    t.show_marks(say("Ada destroys {cell}.", cell=mark.cell), mark)
    refunded = sum(fact.resources.count(mark.pay) for fact in t.told(ts.ResourcesGained))
    t.expect(
        say("One {pay} leaves her pool.", pay=mark.pay),
        t.ada.pool[mark.pay] == t.ada_before.pool[mark.pay] - 1 + refunded,
    )
    _refuse_research(t, say("She tries to research a technology."))


@example("strategy.pool")
def pool(t: Scene) -> None:
    t.until(ts.StrategyEvent)
    gift = ts.Grant(ADA, ts.Gain(_MATERIAL))
    t.refuse(say("Between two rounds, the table tries the same."), gift)
    t.strategy("industry")
    t.show(say("In the card step, the table grants Ada one material."), "industry")
    t.do(gift)
    t.expect(say("It joins her pool."), t.ada.pool[_MATERIAL] == t.ada_before.pool[_MATERIAL] + 1)


@example("strategy.once")
def once(t: Scene) -> None:
    t.strategy("expansion")
    planet = t.ada.expansion.layout.planets[0]
    t.give("planet", 2)
    unlock = ts.UnlockPlanet(ADA, planet.id)
    t.show_marks(say("Ada has two planet assets, and unlocks {planet}.", planet=name_of(planet)), unlock)
    t.settle()
    t.expect(
        say("It stays unlocked, so the other asset must go elsewhere."),
        unlock not in ts.legal_actions(t.state, ADA),
    )
    t.refuse(say("She tries to unlock {planet} again.", planet=name_of(planet)), unlock)


@example("strategy.leftovers")
def leftovers(t: Scene) -> None:
    t.strategy("industry")
    left = tuple(Counter(t.ada.pool).elements())
    t.show(say("Ada finishes the card step with {pool} in her pool.", pool=_pool(t.ada)), "industry")
    t.do(ts.Done(ADA))
    t.expect(
        say("That is allowed, but none of it is kept for the dice step."),
        t.ada_before.pool,
        not t.ada.pool,
    )
    t.refuse(say("She tries to spend it after all."), destroy(t, beside_start(t)), "round.turn")
    t.diagram(
        Row(left[:4], say("Left when she finishes")),
        Row((), say("Kept for the dice step: nothing"), outlined=True),
    )


@example("strategy.focus")
def focus(t: Scene) -> None:
    t.strategy("industry")
    spend = ts.SpendFocus(ADA, _MATERIAL)
    t.refuse(say("She tries it before she has the asset."), spend)
    t.give("material-focus")
    t.show_marks(say("Ada spends a material focus while Industry is active."), spend)
    t.expect(
        say("The material die is unlocked on Industry, and on no other sheet."),
        [sheet.kind for sheet in t.ada.sheets if _MATERIAL in sheet.focus] == ["industry"],
    )


@example("strategy.focus-timing")
def focus_timing(t: Scene) -> None:
    t.strategy("industry")
    t.roll()
    t.give("material-focus", 2)
    shown = max(t.pack.dice.focus)
    story = say("The material die already shows {shown} when Ada unlocks it.", shown=shown)
    t.show_marks(story, ts.SpendFocus(ADA, _MATERIAL))
    t.expect(
        say("Its {shown} material joins her pool at once.", shown=shown),
        t.ada.pool[_MATERIAL] == t.ada_before.pool[_MATERIAL] + shown,
    )
    t.settle()
    attempt = say("She tries a second focus, to have the die twice.")
    t.refuse(attempt, ts.SpendFocus(ADA, _MATERIAL), "strategy.once")
    t.picture(Picture("industry", parts=("upgrades",)), ROUND)
