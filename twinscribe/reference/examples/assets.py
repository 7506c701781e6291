"""Examples of assets and technologies."""

import twinscribe as ts
from twinscribe.phrases import listed, noun
from twinscribe.reference.examples import expansion, navigation
from twinscribe.reference.examples.scripts import example
from twinscribe.reference.examples.war import refuse_in_war
from twinscribe.reference.staging import ADA, Picture, Table, first


def _population_left(t: Table) -> tuple[int, ...]:
    return t.ada.expansion.layout.population[t.ada.expansion.population :]


def _two_planets(t: Table) -> tuple[ts.Planet, ts.Planet]:
    planets = t.ada.expansion.layout.planets
    return planets[0], first(planets[1:], "The sheet has only one planet.")


@example("asset.spend")
def spend(t: Table) -> None:
    t.strategy("navigation")
    system, _ = navigation.system_with(t, "planet")
    t.mark(navigation.claim(system.id))
    t.strategy("expansion", keep=True)
    planet, other = _two_planets(t)
    story = f"Ada claimed a planet asset at {system.name}, on Navigation. In a later round she spends it."
    t.show_marks(story, "expansion", ts.UnlockPlanet(ADA, planet.id))
    t.expect(
        f"It unlocks {planet.name}, and is gone.",
        planet.id in t.ada.expansion.unlocked,
        ts.AssetSpent(ADA, t.ada.name, ts.Asset.PLANET, 1) in t.facts,
    )
    t.settle()
    if not t.ada.assets["planet"]:
        t.refuse(f"She tries to unlock {other.name} too.", ts.UnlockPlanet(ADA, other.id), "expansion.unlock")


@example("asset.timing")
def timing(t: Table) -> None:
    t.do(t.until(ts.StrategyEvent))
    t.give("trade-good")
    t.refuse(
        "She tries to spend a trade good while sheets are chosen.",
        ts.SpendTradeGood(ADA, "material"),
        "asset.timing",
    )
    t.do(*(ts.ChooseSheet(seat, "expansion") for seat in t.state.to_act))
    t.settle()
    planet = t.ada.expansion.layout.planets[0]
    t.show("Ada gains a planet asset in the card step.", "expansion")
    t.give("planet")
    t.do(ts.UnlockPlanet(ADA, planet.id))
    t.expect("She spends it in the same step.", planet.id in t.ada.expansion.unlocked, t.state.step == "card")


@example("asset.trade-good")
def trade_good(t: Table) -> None:
    t.strategy("industry")
    buy = ts.SpendTradeGood(ADA, "research")
    if not t.ada.trade_goods:
        t.refuse("She tries it before she has one.", buy, "asset.trade-good")
    t.give("trade-good")
    t.show("Ada spends a trade good.")
    t.do(buy)
    t.expect(
        "She picks research, which joins her pool.",
        t.ada.pool["research"] > t.before.players[ADA].pool["research"],
        ts.AssetSpent(ADA, t.ada.name, ts.Asset.TRADE_GOOD, 1) in t.facts,
    )


@example("asset.population")
def population(t: Table) -> None:
    t.strategy("expansion")
    values = _population_left(t)[:2]
    first(values, "The sheet has no population track.")
    t.show(f"Ada gains {len(values)} population.", "expansion")
    t.give("population", len(values))
    t.expect(
        f"She circles {listed(map(str, values))}, and scores {sum(values)} VP on Expansion.",
        *(t.claimed(ts.Icon(ts.Asset.VP, value), "population") for value in values if value),
        t.ada.expansion.population == t.before.players[ADA].expansion.population + len(values),
    )
    t.refuse("She tries to put it off until later.", ts.Decline(ADA), "round.choices")


@example("asset.faction")
def faction(t: Table) -> None:
    card, ability = first(
        (
            (card, ability)
            for card in t.pack.factions
            for ability in card.abilities
            if ability.trigger == "faction-icon" and ability.condition is None
        ),
        "No faction has an ability that every faction icon fires.",
    )
    t.sit(len(t.state.players), card)
    t.strategy("navigation")
    system, _ = navigation.system_with(t, "faction-icon")
    story = f"Ada plays {card.name}, and claims the faction icon at {system.name}."
    t.show_marks(story, "navigation", navigation.claim(system.id))
    fired = [(fact.source.id, fact.trigger) for fact in t.told(ts.AbilityUsed)]
    t.expect(f"Her faction's ability fires. {ability}", (card.id, ability.trigger) in fired)
    t.settle()
    t.refuse("She tries to claim the icon again.", navigation.claim(system.id), "navigation.claim")


@example("asset.strength")
def strength(t: Table) -> None:
    war = t.until(ts.WarEvent)
    t.give("strength", 2)
    bonus = t.ada.bonus_strength
    t.show(f"Ada has gained {bonus} strength, and has no units. A War is revealed.", "warfare")
    t.do(war)
    fought = t.ada.warfare.wars[0]
    t.expect(
        f"She fights with {bonus} on each side, and keeps it for the later wars.",
        fought.left.strength == fought.right.strength == bonus >= 2,
        t.ada.bonus_strength >= bonus,
    )
    refuse_in_war(t)


@example("asset.overflow")
def overflow(t: Table) -> None:
    t.strategy("expansion")
    t.give("population", len(_population_left(t)))
    t.show("Ada's population track is full, and she gains one more.", Picture("expansion", part="Population"))
    t.give("population")
    t.expect("It gives nothing.", t.told(ts.AssetWasted), t.ada == t.before.players[ADA])
    t.refuse("She asks for a trade good instead.", ts.ChooseAsset(ADA, "trade-good"), "round.choices")


@example("asset.order")
def order(t: Table) -> None:
    planet, row, column, last = expansion.crossing(t)
    t.show_marks(f"One icon on {planet.name} finishes a row and a column.", "expansion", last)
    lines = [fact.source.id for fact in t.told(ts.AssetClaimed) if fact.source.kind == "line"]
    t.expect(
        f"The row's {row.asset} resolves fully, and then the column's {column.asset}.",
        lines == [f"{planet.id}/{row.id}", f"{planet.id}/{column.id}"],
    )
    t.settle()
    t.refuse("She tries to cross it once for each.", last, "strategy.once")


@example("technology.unlock")
def technology(t: Table) -> None:
    t.strategy("industry")
    slow, quick = t.ada.industry.layout.technologies
    t.refuse(f"She offers material for {slow.name}.", ts.Research(ADA, slow, "material"), "technology.unlock")
    t.give(quick.specialty)
    story = f"Ada spends {slow.cost} research on {slow.name}, and a {noun(quick.specialty)} on {quick.name}."
    t.show_marks(story, "industry", *[ts.Research(ADA, slow)] * slow.cost, ts.SpendSpecialty(ADA, quick))
    t.expect("Both are unlocked, and work from now on.", slow in t.ada.cards, quick in t.ada.cards)
