"""Examples of assets and technologies."""

import twinscribe as ts
from twinscribe.base.messages import listed, name_of, say
from twinscribe.base.words import one, tallied
from twinscribe.reference.examples import expansion, navigation
from twinscribe.reference.examples.war import refuse_in_war
from twinscribe.reference.pictures import POPULATION, WAR_GRID, Picture, Row
from twinscribe.reference.staging import ADA, Scene, example, first, unaccepted


def _population_left(t: Scene) -> tuple[int, ...]:
    return t.ada.expansion.layout.population[t.ada.expansion.population :]


def _two_planets(t: Scene) -> tuple[ts.Planet, ts.Planet]:
    planets = t.ada.expansion.layout.planets
    return planets[0], first(planets[1:], say("The sheet has only one planet."))


@example("asset.spend")
def spend(t: Scene) -> None:
    t.strategy("navigation")
    system, _ = navigation.system_with(t, "planet")
    t.mark(navigation.claim(system.id))
    t.strategy("expansion", keep=True)
    planet, other = _two_planets(t)
    story = say(
        "Ada claimed a planet asset at {system}, on Navigation. In a later round she spends it.",
        system=name_of(system),
    )
    t.show_marks(story, ts.UnlockPlanet(ADA, planet.id))
    t.expect(
        say("It unlocks {planet}, and is gone.", planet=name_of(planet)),
        planet.id in t.ada.expansion.unlocked,
        ts.AssetSpent(ADA, t.ada.name, ts.Asset.PLANET, 1) in t.facts,
    )
    t.settle()
    if not t.ada.assets["planet"]:
        attempt = say("She tries to unlock {other} too.", other=name_of(other))
        t.refuse(attempt, ts.UnlockPlanet(ADA, other.id), "expansion.unlock")


@example("asset.timing")
def timing(t: Scene) -> None:
    t.do(t.until(ts.StrategyEvent))
    t.give("trade-good")
    attempt = say("She tries to spend a trade good while sheets are chosen.")
    t.refuse(attempt, ts.SpendTradeGood(ADA, "material"))
    t.do(*(ts.ChooseSheet(seat, "expansion") for seat in t.state.to_act))
    t.settle()
    planet = t.ada.expansion.layout.planets[0]
    t.show(say("Ada gains a planet asset in the card step."), "expansion")
    t.give("planet")
    t.do(ts.UnlockPlanet(ADA, planet.id))
    t.expect(
        say("She spends it in the same step."), planet.id in t.ada.expansion.unlocked, t.state.step == "card"
    )


@example("asset.trade-good")
def trade_good(t: Scene) -> None:
    t.strategy("industry")
    buy = ts.SpendTradeGood(ADA, "research")
    if not t.ada.trade_goods:
        t.refuse(say("She tries it before she has one."), buy)
    t.give("trade-good")
    t.show(say("Ada spends a trade good."))
    t.do(buy)
    t.expect(
        say("She picks research, which joins her pool."),
        t.ada.pool["research"] > t.ada_before.pool["research"],
        ts.AssetSpent(ADA, t.ada.name, ts.Asset.TRADE_GOOD, 1) in t.facts,
    )
    t.diagram(
        Row(("trade-good",), say("One trade good buys")),
        Row(tuple(ts.Resource), say("any one of these"), outlined=True),
    )


@example("asset.population")
def population(t: Scene) -> None:
    t.strategy("expansion")
    values = _population_left(t)[:2]
    first(values, say("The sheet has no population track."))
    t.show(say("Ada gains {number} population.", number=len(values)), POPULATION)
    t.give("population", len(values))
    result = say(
        "She circles {parts}, and scores {total} VP on Expansion.", parts=listed(values), total=sum(values)
    )
    t.expect(
        result,
        *(t.claimed(ts.Icon(ts.Asset.VP, value), "population") for value in values if value),
        t.ada.expansion.population == t.ada_before.expansion.population + len(values),
    )
    t.refuse(say("She tries to put it off until later."), ts.Decline(ADA), "round.choices")


@example("asset.faction")
def faction(t: Scene) -> None:
    card, ability = first(
        (
            (card, ability)
            for card in t.pack.factions
            for ability in card.abilities
            if ability.trigger == "faction-icon" and ability.condition is None
        ),
        say("No faction has an ability that every faction icon fires."),
    )
    t.sit(len(t.state.players), card)
    t.strategy("navigation")
    system, _ = navigation.system_with(t, "faction-icon")
    story = say(
        "Ada plays {card}, and claims the faction icon at {system}.",
        card=name_of(card),
        system=name_of(system),
    )
    t.show_marks(story, navigation.claim(system.id))
    fired = [(fact.source.id, fact.trigger) for fact in t.told(ts.AbilityUsed)]
    t.expect(
        say("Her faction's ability fires. {ability}", ability=ability), (card.id, ability.trigger) in fired
    )
    t.settle()
    t.refuse(say("She tries to claim the icon again."), navigation.claim(system.id), "navigation.claim")
    t.picture(card, Picture("navigation"))


@example("asset.strength")
def strength(t: Scene) -> None:
    war = t.until(ts.WarEvent)
    t.give("strength", 2)
    bonus = t.ada.bonus_strength
    story = say("Ada has gained {bonus} strength, and has no units. A War is revealed.", bonus=bonus)
    t.show(story, WAR_GRID)
    t.do(war)
    fought = t.ada.warfare.wars[0]
    t.expect(
        say("She fights with {bonus} on each side, and keeps it for the later wars.", bonus=bonus),
        fought.left.strength == fought.right.strength == bonus >= 2,
        t.ada.bonus_strength >= bonus,
    )
    refuse_in_war(t)


@example("asset.overflow")
def overflow(t: Scene) -> None:
    t.strategy("expansion")
    t.give("population", len(_population_left(t)))
    story = say("Ada's population track is full, and she gains one more.")
    t.show(story, POPULATION)
    t.give("population")
    t.expect(
        say("It gives nothing."),
        t.told(ts.AssetWasted),
        t.ada.awards == t.ada_before.awards,
        t.ada.expansion == t.ada_before.expansion,
    )
    t.refuse(say("She asks for a trade good instead."), ts.ChooseAsset(ADA, "trade-good"), "round.choices")


@example("asset.order")
def order(t: Scene) -> None:
    planet, row, column, last = expansion.crossing(t)
    t.show_marks(say("One icon on {planet} finishes a row and a column.", planet=name_of(planet)), last)
    lines = [fact.source.id for fact in t.told(ts.AssetClaimed) if fact.source.kind == "line"]
    # The loss of a kept asset is not told as a claim.
    claims = [
        line
        for line in (row, column)
        for part in line.asset.parts
        if part.count > 0 or not part.asset.is_kept
    ]
    result = say(
        "The row's {asset} resolves fully, and then the column's {other_asset}.",
        asset=row.asset,
        other_asset=column.asset,
    )
    t.expect(result, lines == [f"{planet.id}/{line.id}" for line in claims])
    t.settle()
    t.refuse(say("She tries to cross it once for each."), last, "strategy.once")


@example("technology.unlock")
def technology(t: Scene) -> None:
    t.strategy("industry")
    slow, quick = t.ada.industry.layout.technologies
    payments = [accepted[0] for accepted in slow.accepts]
    for other in unaccepted(slow.accepts):
        t.refuse(say("She offers {other} for it.", other=other), ts.Research(ADA, slow, other))
    t.give(quick.specialty)
    story = say(
        "Ada spends {cost} on {slow}, and {a_specialty} on {quick}.",
        cost=tallied(payments),
        slow=name_of(slow),
        a_specialty=one(quick.specialty),
        quick=name_of(quick),
    )
    t.show_marks(story, *(ts.Research(ADA, slow, pay) for pay in payments), ts.SpendSpecialty(ADA, quick))
    t.expect(say("Both are unlocked, and work from now on."), slow in t.ada.cards, quick in t.ada.cards)
