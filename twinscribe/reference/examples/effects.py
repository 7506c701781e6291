"""Examples of abilities and their effects."""

import twinscribe as ts
from twinscribe.base.messages import name_of, say
from twinscribe.base.words import counted
from twinscribe.reference.examples.industry import two_steps
from twinscribe.reference.examples.navigation import next_door
from twinscribe.reference.pictures import PLAYERS, Picture, Row
from twinscribe.reference.staging import ADA, BO, Facts, Scene, among, example, first
from twinscribe.text.people import person

# The kind of source that prints the asset of the mark that fires a trigger.
_PRINTED_BY = {
    "claim-system": "system",
    "claim-cell": "cell",
    "complete-line": "line",
    "build-dock": "dock",
    "build-unit": "unit",
}


def faction_with(t: Scene, *triggers: str) -> ts.Faction | None:
    """A faction for Ada to play, so that the bots' games come to such an ability sooner."""
    return next(
        (card for card in t.pack.factions if any(a.trigger in triggers for a in card.abilities)), None
    )


@example("effect.marks")
def marks(t: Scene) -> None:
    t.strategy("industry")
    system = next_door(t)
    free = ts.Explore(ADA, system.id, None)
    t.refuse(say("With nothing granted, she tries a free mark."), ts.DestroyCell(ADA, two_steps(t)[0], None))
    t.grant(ts.FreeMark("explore"))
    t.show_marks(say("While Industry is active, an effect lets Ada explore a system."), free)
    t.expect(
        say("She explores {system} on Navigation, and pays nothing.", system=name_of(system)),
        system.id in t.ada.navigation.explored,
        all(t.ada.pool[each] >= held for each, held in t.ada_before.pool.items()),
    )


@example("effect.free-icon")
def free_icon(t: Scene) -> None:
    t.strategy("expansion")
    dock = first(
        (d for d in t.ada.expansion.layout.docks if len(d.cost) > 1), say("No dock costs two resources.")
    )
    t.grant(ts.Pick(("vote", "trade-good")))
    t.refuse(say("Offered a vote or a trade good, she tries to take neither."), ts.Decline(ADA))
    t.settle()
    t.grant(ts.FreeMark("pay-dock"))
    story = say("An effect lets Ada cross an icon of a space dock, and she picks {dock}.", dock=name_of(dock))
    t.show_marks(story, ts.PayDock(ADA, dock.id, None))
    head, *rest = t.ada.expansion.paid(dock.id)
    t.expect(
        say("Its first icon, the {cost}, is the one that is crossed.", cost=dock.cost[0]), head, not any(rest)
    )


@example("effect.limits")
def limits(t: Scene) -> None:
    t.strategy("industry")
    near, far = two_steps(t)
    t.grant(ts.FreeMark("claim-cell"))
    attempt = say("She tries to use it on {far}, further out.", far=far)
    t.refuse(attempt, ts.ClaimCell(ADA, far, None), "industry.claim")
    t.show_marks(say("An effect lets Ada claim a cell."), ts.ClaimCell(ADA, near, None))
    t.expect(
        say("It must still touch a destroyed cell, as {near} does.", near=near),
        t.ada.industry.claimed == {near},
    )


@example("effect.use")
def use(t: Scene) -> None:
    def used(state: ts.GameState, facts: Facts) -> list[ts.AbilityUsed]:
        # One that an agenda has given is on no card of the player's.
        cards = {card.id for player in state.players for card in player.cards}
        return [f for f in among(facts, ts.AbilityUsed) if f.trigger == "use" and f.source.id in cards]

    action, _ = t.watch(used, say("nobody chose to use an ability"), faction=faction_with(t, "use"))
    assert isinstance(action, ts.UseAbility)
    player = t.state.players[action.seat]
    card = next(each for each in player.cards if each.id == action.card)
    ability = [each for each in card.abilities if each.trigger == "use"][action.ability - 1]
    story = say(
        "{name} uses {card}. {ability}", name=person(player.name), card=name_of(card), ability=ability
    )
    t.show(story, Picture(seat=player.seat))
    t.do(action)
    t.settle()
    spent = [(fact.asset, fact.count) for fact in t.told(ts.AssetSpent, player.seat)]
    t.expect(
        say("It is used during a Strategy event, and any cost is paid first."),
        t.before.step in ("card", "dice"),
        spent[: len(ability.cost)] == [(cost.asset, cost.count) for cost in ability.cost],
    )
    if ability.limit and ability.times == 1:
        t.refuse(say("{name} tries to use it again.", name=person(player.name)), action)
    t.picture(card)


@example("effect.order")
def order(t: Scene) -> None:
    def pair(_: ts.GameState, facts: Facts) -> tuple[ts.AssetClaimed, ts.AbilityUsed] | None:
        claims, abilities = among(facts, ts.AssetClaimed), among(facts, ts.AbilityUsed)
        pairs = ((c, a) for a in abilities for c in claims if c.source.kind == _PRINTED_BY.get(a.trigger))
        return next(pairs, None)

    action, found = t.watch(
        pair, say("no mark gave an asset and fired an ability"), faction=faction_with(t, *_PRINTED_BY)
    )
    player = t.state.players[getattr(action, "seat", ADA)]
    story = say("One mark of {name}'s gives an asset and fires an ability.", name=person(player.name))
    t.show(story, Picture(player.active_sheet, player.seat))
    t.do(action)
    assert found is not None
    claim, ability = found
    result = say(
        "The asset from {source} comes first, and {other_source} after it.",
        source=claim.source,
        other_source=ability.source,
    )
    t.expect(result, t.facts.index(claim) < t.facts.index(ability))
    t.diagram(
        Row((claim.asset,), say("1. The mark's own asset")),
        Row(("faction-icon",), say("2. Your faction")),
        Row(("technology",), say("3. Your technologies")),
        Row(("relic",), say("4. Your relics")),
    )


@example("effect.cap")
def cap(t: Scene) -> None:
    t.until(ts.StrategyEvent)
    t.give("trade-good", 2)
    effect = ts.ForEach("trade-goods", (ts.Score("industry", 600),))
    story = say(
        "Ada holds {goods}, and resolves this: {effect}.",
        goods=counted(t.ada.trade_goods, "trade-good"),
        effect=effect,
    )
    t.show(story, PLAYERS)
    t.grant(effect)
    t.expect(
        say("She scores 999 VP, and not {number}.", number=600 * t.ada.trade_goods),
        t.ada.awards[-1].points == 999,
    )


@example("effect.compare")
def compare(t: Scene) -> None:
    t.need(2)
    t.until(ts.StrategyEvent)
    effect = ts.When(ts.Most("trade-goods"), ts.Score("industry", 2))
    unmet = not ts.transition(t.state, ts.Grant(ADA, effect)).facts
    for seat in (ADA, BO):
        t.give("trade-good", 2 - t.state.players[seat].trade_goods, seat)
    story = say("Ada and Bo have 2 trade goods each. Everyone resolves this: {effect}.", effect=effect)
    t.show(story, PLAYERS)
    t.do(*(ts.Grant(player.seat, effect) for player in t.state.players))
    t.expect(
        say("The tie counts for both."), [fact.seat for fact in t.told(ts.AssetClaimed, None)] == [ADA, BO]
    )
    t.expect(say("While nobody had a trade good, nobody had the most."), unmet)


@example("effect.by-hand")
def by_hand(t: Scene) -> None:
    t.until(ts.StrategyEvent)
    t.show(say("A printed card gives Ada 3 VP on Warfare, so the table grants them."), PLAYERS)
    t.grant(ts.Score("warfare", 3))
    award = t.ada.awards[-1]
    t.expect(
        say("They count like any others."),
        (award.sheet, award.points, award.source.kind) == ("warfare", 3, "table"),
    )
    seeded = ts.new_game(1, pack=ts.standard_pack(), seed=0)
    attempt = say("In a seeded game, the table tries the same.")
    t.refuse(attempt, ts.Grant(ADA, ts.Score("warfare", 3)), "effect.by-hand", seeded)


@example("effect.grant-timing")
def grant_timing(t: Scene) -> None:
    t.need(2)
    t.strategy("navigation", together=True)
    free = ts.Explore(ADA, next_door(t).id, None)
    t.do(ts.Done(ADA))
    t.show(say("Ada has finished the card step when the table lets her explore a system."), "navigation")
    t.grant(ts.FreeMark("explore"))
    t.refuse(say("She tries to do it while the step is still open."), free, "round.turn")
    t.others_finish()
    step = t.state.step
    t.do(free)
    t.expect(
        say("She does it in a step for choices, once the others have finished."),
        step == "choices",
        free.system in t.ada.navigation.explored,
    )
