"""Examples of what a pack's cards may do. The table grants each effect, so that any pack can show it."""

from attrs import evolve

import twinscribe as ts
from twinscribe.base.messages import Message, joined, say
from twinscribe.base.words import counted
from twinscribe.reference.examples.industry import beside_start, destroy, two_steps
from twinscribe.reference.pictures import PLAYERS, POPULATION, Diagram, Picture, Row
from twinscribe.reference.staging import ADA, BO, CY, Scene, example, first


def _resolves(effect: object) -> Message:
    return say("Ada resolves this: {effect}.", effect=effect)


def _given(t: Scene, ability: ts.Ability) -> Message:
    t.grant(ts.GainAbility(ability))
    return say("Ada has this ability. {ability}", ability=ability)


@example("setup.house-rules")
def house_rules(t: Scene) -> None:
    if not t.pack.house_rules:
        draw = ts.HouseRule(
            "honourable-draw", "Honourable Draw", (ts.Ability("tie-side", (ts.Gain("vote"),)),)
        )
        t.suppose(evolve(t.pack, house_rules=(draw,)))
    card = t.pack.house_rules[0]
    t.until(ts.StrategyEvent)
    t.show(say("A pack has this house rule. {text}", text=card), card)
    t.expect(say("Every player has it."), *(card in player.cards for player in t.state.players))


@example("round.special")
def special(t: Scene) -> None:
    if not any(isinstance(each, ts.SpecialEvent) for each in t.pack.events):
        stage, colour = first(t.pack.deck[:-1], say("The deck is too short."))
        gift = ts.SpecialEvent("windfall", "Windfall", stage, colour, (ts.Gain("trade-good"),))
        t.suppose(evolve(t.pack, events=(*t.pack.events, gift)))
    reveal = t.until(ts.SpecialEvent)
    card = t.pack.card(reveal.event)
    t.show(say("A special event is turned up. {text}", text=card), card)
    t.do(reveal)
    t.settle()
    t.refuse(say("Ada tries to choose a sheet."), ts.ChooseSheet(ADA, "industry"), "round.turn")
    t.expect(say("Nobody chooses a sheet, and no dice are rolled."), not t.state.to_act, t.state.dice is None)


@example("asset.cap")
def cap(t: Scene) -> None:
    t.until(ts.StrategyEvent)
    t.do(*[ts.Grant(ADA, ts.Gain("trade-good", 999))] * 100)
    t.show(say("Ada holds {goods}, and gains 999 more.", goods=counted(t.ada.trade_goods, "trade-good")))
    t.grant(ts.Gain("trade-good", 999))
    t.expect(say("She stops at 100,000."), t.ada.trade_goods == 100_000)
    t.diagram(Row(("trade-good",), say("At most 100,000")))


@example("effect.standing")
def standing(t: Scene) -> None:
    t.strategy("industry")
    ban, cell = ts.Forbid("destroy-cell", "round"), beside_start(t)
    t.afford(destroy(t, cell))
    t.grant(ban)
    t.refuse(say("She tries to pay to destroy {cell}.", cell=cell), destroy(t, cell))
    t.grant(ts.FreeMark("destroy-cell"))
    story = joined([_resolves(ban), say("Then an effect lets her destroy a cell.")])
    t.show_marks(story, ts.DestroyCell(ADA, cell, None))
    t.expect(say("The ban does not stop that one."), cell in t.ada.industry.destroyed)


@example("effect.choose")
def choose(t: Scene) -> None:
    t.until(ts.StrategyEvent)
    t.give("trade-good")
    offer = ts.Pay(ts.Cost("trade-good"), ts.Score("industry", 2))
    t.show(_resolves(offer), PLAYERS)
    t.grant(offer)
    t.refuse(say("She tries to take a vote instead."), ts.ChooseAsset(ADA, "vote"), "round.choices")
    t.do(ts.PayCost(ADA))
    t.expect(
        say("She decides at once, pays and scores."),
        t.ada.trade_goods < t.ada_before.trade_goods,
        t.ada.awards[-1].points == 2,
    )


@example("effect.subject")
def subject(t: Scene) -> None:
    t.strategy("industry")
    cell, _ = two_steps(t)
    icon = first(
        filter(None, [t.ada.industry.layout.asset_at(cell)]), say("No cell by the start has an asset.")
    )
    ability = _given(t, ts.Ability("destroy-cell", (ts.GainShown(),)))
    t.show_marks(joined([ability, say("Ada destroys {cell}.", cell=cell)]), destroy(t, cell))
    t.expect(
        say("She gets what it shows: {icon}.", icon=icon),
        icon.asset in [fact.asset for fact in t.told(ts.AssetClaimed)],
        cell not in t.ada.industry.claimed,
    )


@example("effect.while")
def while_it_holds(t: Scene) -> None:
    t.strategy("warfare")
    t.show(_given(t, ts.Ability("always", ts.ForEach("votes", ts.Strength(1)))), PLAYERS)
    t.give("vote", 2)
    t.expect(
        say("She gains 2 votes, so each side is 2 stronger for as long as she holds them."),
        t.ada.strength("left") == t.ada_before.strength("left") + 2,
    )


@example("effect.discount")
def discount(t: Scene) -> None:
    t.strategy("navigation")
    costly = (each for each in t.ada.navigation.layout.technologies if each.cost > 1)
    technology = first(costly, say("Each technology here costs one icon."))
    t.show(_resolves(ts.Discount("research")), "navigation")
    t.grant(ts.Discount("research"))
    t.grant(ts.FreeMark("research", technology.cost - 1))
    t.do(*[ts.Research(ADA, technology.id, None)] * (technology.cost - 1))
    t.expect(
        say("She crosses all the icons of a technology but one, and it is unlocked."),
        technology in t.ada.technologies,
    )


@example("effect.reroll")
def reroll(t: Scene) -> None:
    t.strategy("industry")
    t.roll()
    old, new = t.pack.dice.black[0], t.pack.dice.black[-1]
    t.show(_resolves(ts.Reroll("black", old)))
    t.grant(ts.Reroll("black", old))
    t.finish()
    t.do(ts.RollDie("black", new))
    t.expect(
        say("Once everyone has finished, the die is rolled. She alone goes on, with the new resource."),
        t.state.to_act == (ADA,),
        t.ada.pool[new] == t.ada_before.pool[new] + (new != old),
    )
    t.diagram(
        Row((old,), say("The die, for everyone else"), faces=True),
        Row((new,), say("The same die, for Ada"), faces=True, outlined=True),
    )


@example("effect.switch")
def switch(t: Scene) -> None:
    t.strategy("industry")
    t.show(_resolves(ts.SwitchSheet("warfare")), PLAYERS)
    t.grant(ts.SwitchSheet("warfare"))
    t.expect(
        say("She spends the rest of her pool there, and then the dice."),
        t.ada.active_sheet == "warfare",
        t.ada.pool == t.ada_before.pool,
    )


@example("war.before")
def before_a_war(t: Scene) -> None:
    war = t.until(ts.WarEvent)
    t.show(_given(t, ts.Ability("before-war", ts.Strength(2, until="war"))), "warfare")
    t.do(war)
    t.end_round()
    t.expect(
        say("A war is revealed, and the strength counts in it."),
        t.ada.warfare.wars[-1].left.strength >= t.ada_before.strength("left") + 2,
    )


@example("effect.dice")
def dice(t: Scene) -> None:
    t.need(2)
    t.strategy("industry")
    t.roll()
    old = t.pack.dice.black[0]
    new = first((face for face in t.pack.dice.black if face != old), say("The black dice have one face."))
    t.show(_resolves(ts.TurnDie(new, old)))
    t.grant(ts.TurnDie(new, old))
    before = t.before.players
    t.expect(
        say("Her pool has the new resource in place of the old one. The others keep the roll."),
        (t.ada.pool[old], t.ada.pool[new]) == (before[ADA].pool[old] - 1, before[ADA].pool[new] + 1),
        t.state.players[BO] == before[BO],
    )
    t.diagram(
        Row((old,), say("The die, for everyone else"), faces=True),
        Row((new,), say("The same die, for Ada"), faces=True, outlined=True),
    )


@example("effect.unlock")
def unlock(t: Scene) -> None:
    t.strategy("industry")
    effect = ts.FreeDie("research", "navigation")
    story = joined([say("Industry is active."), _resolves(effect)])
    t.show(story, Picture("navigation", spots=("research-focus",)))
    t.grant(effect)
    t.expect(
        say("It is unlocked there, and she spends nothing."),
        ts.Resource.RESEARCH in t.ada.navigation.focus,
        not t.told(ts.AssetSpent),
    )


@example("effect.loss")
def loss(t: Scene) -> None:
    t.until(ts.StrategyEvent)
    t.give("population", 2)
    held, total = t.ada.expansion.population, ts.standing(t.state, ADA).total
    value = first(
        t.ada.expansion.layout.population[held - 1 : held], say("The sheet has no population track.")
    )
    t.show(_resolves(ts.Lose("population")), POPULATION)
    t.grant(ts.Lose("population"))
    t.expect(
        say("Her last value is no longer circled, and she loses its {points} VP.", points=value),
        t.ada.expansion.population == held - 1,
        ts.standing(t.state, ADA).total == total - value,
    )


@example("effect.chain")
def chain(t: Scene) -> None:
    t.until(ts.StrategyEvent)
    ability = _given(t, ts.Ability("gain", (ts.Gain("trade-good"),), asset="trade-good"))
    t.show(joined([ability, say("She gains a trade good.")]), PLAYERS)
    t.give("trade-good")
    t.expect(
        say("That makes two, and the second does not bring a third."),
        t.ada.trade_goods == t.ada_before.trade_goods + 2,
    )


@example("effect.repeats")
def repeats(t: Scene) -> None:
    t.strategy("industry")
    change = ts.GainAbility(ts.Ability("spend-trade-good", (ts.Gain("trade-good"),)))
    t.grant(change)
    t.give("trade-good")
    t.show(say("Ada has this ability. {ability}", ability=change.ability), PLAYERS)
    t.do(*[ts.SpendTradeGood(ADA, "material")] * 21)
    t.expect(say("One trade good buys 21 resources, and then it is gone."), t.ada.trade_goods == 0)
    t.refuse(say("She tries for one more."), ts.SpendTradeGood(ADA, "material"), "asset.trade-good")


@example("effect.work")
def work(t: Scene) -> None:
    t.until(ts.StrategyEvent)
    flood = ts.When(ts.AtMost("relics", 999), [ts.Pick(("vote", "trade-good"), 999)] * 5)
    words = say("An effect would leave Ada 4,995 choices to settle.")
    t.show(words, Diagram(Row(("lock",), say("At most 4,000 choices at a time"))))
    t.grant(flood)
    t.expect(say("She gets 4,000 of them, and the rest lapse."), len(t.ada.owed) == 4_000)


@example("effect.wait")
def wait(t: Scene) -> None:
    t.strategy("industry")
    cell, votes = beside_start(t), t.ada.votes
    effect = ts.When(
        ts.AtMost("cells-destroyed"),
        [ts.FreeMark("destroy-cell"), ts.ForEach("cells-destroyed", ts.Gain("vote"))],
    )
    t.grant(effect)
    t.show(_resolves(effect), "industry")
    t.do(ts.DestroyCell(ADA, cell, None))
    t.expect(say("The cell that she destroys for free counts, so she gains a vote."), t.ada.votes > votes)


@example("effect.neighbours")
def neighbours(t: Scene) -> None:
    t.need(3)
    t.until(ts.StrategyEvent)
    effect = ts.When(ts.More("trade-goods", "left"), ts.Score("industry", 2))
    for seat in (ADA, BO):
        t.give("trade-good", 2, seat)
    story = say("Ada and Bo have 2 trade goods each. Everyone resolves this: {effect}.", effect=effect)
    t.show(story, PLAYERS)
    t.do(*(ts.Grant(seat, effect) for seat in (ADA, BO, CY)))
    t.expect(
        say("Ada only ties with Bo, on her left. Bo has more than Cy, and scores."),
        [fact.seat for fact in t.told(ts.AssetClaimed, None)] == [BO],
    )


@example("effect.call")
def call(t: Scene) -> None:
    def one_for_each_player(firing: ts.Firing) -> list[ts.Effect]:
        return [ts.Gain("vote", len(firing.view.players))]

    t.suppose(evolve(t.pack, functions=(*t.pack.functions, ("census", one_for_each_player))))
    t.until(ts.StrategyEvent)
    t.show(say("A card calls a function that gives Ada a vote for each player."), PLAYERS)
    t.grant(ts.Call("census"))
    t.expect(say("She gains them as from any other card."), t.ada.votes == len(t.state.players))
