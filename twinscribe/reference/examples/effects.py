"""Examples of abilities and their effects."""

import twinscribe as ts
from twinscribe.phrases import counted
from twinscribe.reference.examples.industry import two_steps
from twinscribe.reference.examples.navigation import next_door
from twinscribe.reference.examples.scripts import example
from twinscribe.reference.staging import ADA, BO, Facts, Picture, Table, among, first

# The kind of source that prints the asset of the mark that fires a trigger.
_PRINTED_BY = {
    "claim-system": "system",
    "claim-cell": "cell",
    "complete-line": "line",
    "build-dock": "dock",
    "build-unit": "unit",
}


def faction_with(t: Table, *triggers: str) -> ts.Faction | None:
    """A faction for Ada to play, so that the bots' games come to such an ability sooner."""
    return next(
        (card for card in t.pack.factions if any(a.trigger in triggers for a in card.abilities)), None
    )


@example("effect.marks")
def marks(t: Table) -> None:
    t.strategy("industry")
    system = next_door(t)
    free = ts.Explore(ADA, system.id, None)
    t.refuse(
        "With nothing granted, she tries a free mark.",
        ts.DestroyCell(ADA, two_steps(t)[0], None),
        "effect.marks",
    )
    t.grant(ts.FreeMark("explore"))
    t.show_marks("While Industry is active, an effect lets Ada explore a system.", "navigation", free)
    t.expect(
        f"She explores {system.name} on Navigation, and pays nothing.",
        system.id in t.ada.navigation.explored,
        all(t.ada.pool[each] >= held for each, held in t.before.players[ADA].pool.items()),
    )


@example("effect.free-icon")
def free_icon(t: Table) -> None:
    t.strategy("expansion")
    dock = first((d for d in t.ada.expansion.layout.docks if len(d.cost) > 1), "No dock costs two resources.")
    t.grant(ts.Pick(("vote", "trade-good")))
    t.refuse(
        "Offered a vote or a trade good, she tries to take neither.", ts.Decline(ADA), "effect.free-icon"
    )
    t.settle()
    t.grant(ts.FreeMark("pay-dock"))
    story = f"An effect lets Ada cross an icon of a space dock, and she picks {dock.name}."
    t.show_marks(story, "expansion", ts.PayDock(ADA, dock.id, None))
    head, *rest = t.ada.expansion.paid(dock.id)
    t.expect(f"Its first icon, the {dock.cost[0]}, is the one that is crossed.", head, not any(rest))


@example("effect.limits")
def limits(t: Table) -> None:
    t.strategy("industry")
    near, far = two_steps(t)
    t.grant(ts.FreeMark("claim-cell"))
    t.refuse(f"She tries to use it on {far}, further out.", ts.ClaimCell(ADA, far, None), "industry.claim")
    t.show_marks("An effect lets Ada claim a cell.", "industry", ts.ClaimCell(ADA, near, None))
    t.expect(f"It must still touch a destroyed cell, as {near} does.", t.ada.industry.claimed == {near})


@example("effect.use")
def use(t: Table) -> None:
    def used(_: ts.GameState, facts: Facts) -> list[ts.AbilityUsed]:
        return [fact for fact in among(facts, ts.AbilityUsed) if fact.trigger == "use"]

    action = t.watch(used, "nobody chose to use an ability", faction=faction_with(t, "use"))
    assert isinstance(action, ts.UseAbility)
    player = t.state.players[action.seat]
    card = next(each for each in player.cards if each.id == action.card)
    ability = next(each for each in card.abilities if each.trigger == "use")
    t.show(f"{player.name} uses {card.name}. {ability}", Picture(seat=player.seat))
    t.do(action)
    t.settle()
    spent = [(fact.asset, fact.count) for fact in t.told(ts.AssetSpent, player.seat)]
    t.expect(
        f"It is used in the {t.before.step} step{', and paid for first' if ability.cost else ''}.",
        t.before.step in ("card", "dice"),
        spent == [(cost.asset, cost.count) for cost in ability.cost],
    )
    if ability.limit:
        t.refuse(f"{player.name} tries to use it again.", action, "effect.use")


@example("effect.order")
def order(t: Table) -> None:
    def pair(_: ts.GameState, facts: Facts) -> tuple[ts.AssetClaimed, ts.AbilityUsed] | None:
        claims, abilities = among(facts, ts.AssetClaimed), among(facts, ts.AbilityUsed)
        pairs = ((c, a) for a in abilities for c in claims if c.source.kind == _PRINTED_BY.get(a.trigger))
        return next(pairs, None)

    action = t.watch(
        pair, "no mark gave an asset and fired an ability", faction=faction_with(t, *_PRINTED_BY)
    )
    player = t.state.players[getattr(action, "seat", ADA)]
    t.show(
        f"One mark of {player.name}'s gives an asset and fires an ability.",
        Picture(player.active_sheet, player.seat),
    )
    t.do(action)
    found = pair(t.state, t.facts)
    assert found is not None
    claim, ability = found
    t.expect(
        f"The asset from {claim.source} comes first, and {ability.source} after it.",
        t.facts.index(claim) < t.facts.index(ability),
    )


@example("effect.cap")
def cap(t: Table) -> None:
    t.until(ts.StrategyEvent)
    t.give("trade-good", 2)
    effect = ts.ForEach("trade-goods", (ts.Score("industry", 600),))
    t.show(f"Ada holds {counted(t.ada.trade_goods, 'trade good')}, and resolves this: {effect}.")
    t.grant(effect)
    t.expect(f"She scores 999 VP, and not {600 * t.ada.trade_goods}.", t.ada.awards[-1].points == 999)


@example("effect.compare")
def compare(t: Table) -> None:
    t.need(2)
    t.until(ts.StrategyEvent)
    effect = ts.When(ts.Most("trade-goods"), ts.Score("industry", 2))
    unmet = not ts.transition(t.state, ts.Grant(ADA, effect)).facts
    for seat in (ADA, BO):
        t.give("trade-good", 2 - t.state.players[seat].trade_goods, seat)
    t.show(f"Ada and Bo have 2 trade goods each. Everyone resolves this: {effect}.")
    t.do(*(ts.Grant(player.seat, effect) for player in t.state.players))
    t.expect("The tie counts for both.", [fact.seat for fact in t.told(ts.AssetClaimed, None)] == [ADA, BO])
    t.expect("While nobody had a trade good, nobody had the most.", unmet)


@example("effect.by-hand")
def by_hand(t: Table) -> None:
    t.until(ts.StrategyEvent)
    t.show("A printed card gives Ada 3 VP on Warfare, so the table grants them.")
    t.grant(ts.Score("warfare", 3))
    award = t.ada.awards[-1]
    t.expect(
        "They count like any others.",
        (award.sheet, award.points, award.source.kind) == ("warfare", 3, "table"),
    )
    seeded = ts.new_game(1, pack=ts.standard_pack(), seed=0)
    t.refuse(
        "In a seeded game, the table tries the same.",
        ts.Grant(ADA, ts.Score("warfare", 3)),
        "effect.by-hand",
        seeded,
    )


@example("effect.grant-timing")
def grant_timing(t: Table) -> None:
    t.need(2)
    t.strategy("navigation", together=True)
    free = ts.Explore(ADA, next_door(t).id, None)
    t.do(ts.Done(ADA))
    t.show("Ada has finished the card step when the table lets her explore a system.", "navigation")
    t.grant(ts.FreeMark("explore"))
    t.refuse("She tries to do it while the step is still open.", free, "round.turn")
    t.others_finish()
    step = t.state.step
    t.do(free)
    t.expect(
        "She does it in a step for choices, once the others have finished.",
        step == "choices",
        free.system in t.ada.navigation.explored,
    )
