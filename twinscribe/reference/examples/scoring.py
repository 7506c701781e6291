"""Examples of objectives and scoring."""

import twinscribe as ts
from twinscribe.base.messages import Message, listed, name_of, say
from twinscribe.base.words import counted
from twinscribe.reference.examples import navigation
from twinscribe.reference.examples.effects import faction_with
from twinscribe.reference.pictures import OBJECTIVES, PLAYERS, Picture, Row
from twinscribe.reference.staging import ADA, BO, Facts, NoExample, Scene, among, example, first
from twinscribe.text.people import person


def _scored(t: Scene, objective: str, seat: int) -> list[int]:
    return [each.points for each in t.state.players[seat].awards if each.source.id == objective]


def _objective(t: Scene, fact: ts.ObjectiveMet) -> ts.Objective:
    return next(each for each in t.state.objectives if each.id == fact.objective)


def end_game(t: Scene, story: Message, players: int = 3) -> None:
    action, _ = t.watch(lambda _, facts: among(facts, ts.GameEnded), say("no game ended"), players)
    t.show(story)
    t.do(action)
    t.refuse(say("Ada tries for one last mark."), ts.SpendTradeGood(ADA, "material"), "round.over")


@example("objective.value")
def value(t: Scene) -> None:
    def late(state: ts.GameState, facts: Facts) -> list[ts.ObjectiveMet]:
        taken = {objective for player in state.players for objective in player.objectives}
        return [fact for fact in among(facts, ts.ObjectiveMet) if fact.objective in taken]

    action, (fact, *_) = t.watch(late, say("nobody met an objective after another player"))
    card = _objective(t, fact)
    story = say("{name} meets {card}, but is not the first to.", name=person(fact.name), card=name_of(card))
    t.show(story, OBJECTIVES)
    t.do(action)
    t.expect(
        say("That scores {later} VP, where the first scored {first}.", later=card.later, first=card.first),
        sum(_scored(t, card.id, fact.seat)) == card.later,
    )


@example("objective.timing")
def timing(t: Scene) -> None:
    def together(_: ts.GameState, facts: Facts) -> list[ts.ObjectiveMet]:
        met = [fact for fact in among(facts, ts.ObjectiveMet) if fact.first]
        return max(([f for f in met if f.objective == each.objective] for each in met), key=len, default=[])

    def shared(state: ts.GameState, facts: Facts) -> list[ts.ObjectiveMet]:
        return met if len(met := together(state, facts)) > 1 else []

    try:
        action, met = t.watch(shared, say("no objective was shared"), games=2)
    except NoExample:
        action, met = t.watch(together, say("nobody met an objective"))
    card, names = _objective(t, met[0]), listed(fact.name for fact in met)
    story = say(
        "Round {round} ends, in which {names} did what {card} asks.",
        round=t.state.round,
        names=names,
        card=name_of(card),
    )
    t.show(story, OBJECTIVES)
    t.do(action)
    result = say(
        "It is checked only now, and gives {names} the higher value, {first} VP.",
        names=names,
        first=card.first,
    )
    t.expect(
        result, t.told(ts.RoundEnded, None), *(_scored(t, card.id, fact.seat) == [card.first] for fact in met)
    )


@example("score.sheet")
def sheet(t: Scene) -> None:
    action, met = t.watch(lambda _, facts: among(facts, ts.ObjectiveMet), say("nobody met an objective"))
    fact = met[0]
    card = _objective(t, fact)
    story = say(
        "{name} meets the {sheet} objective, {card}.",
        name=person(fact.name),
        sheet=card.sheet,
        card=name_of(card),
    )
    t.show(story, Picture(card.sheet, fact.seat))
    t.do(action)
    score, points = ts.standing(t.state, fact.seat), card.first if fact.first else card.later
    rest = sum(a.points for a in score.awards if a.sheet is card.sheet and a.source.id != card.id)
    result = say(
        "The sheet's subtotal is its other {rest} VP plus the objective's {points}: {other_rest}.",
        rest=rest,
        points=points,
        other_rest=rest + points,
    )
    t.expect(result, score.subtotals[card.sheet] == rest + points)


@example("score.source")
def source(t: Scene) -> None:
    t.strategy("navigation")
    system, icon = navigation.system_with(t, "vp")
    story = say("Ada claims the {icon} at {system}.", icon=icon, system=name_of(system))
    t.show_marks(story, navigation.claim(system.id))
    awards = [(each.sheet, each.points) for each in t.ada.awards if each.source.id == system.id]
    t.expect(
        say("They are printed on Navigation, so they count there."),
        awards == [("navigation", part.count) for part in icon.parts if part.asset == "vp"],
    )


@example("score.game-end")
def game_end(t: Scene) -> None:
    def fired(_: ts.GameState, facts: Facts) -> list[ts.AbilityUsed]:
        return [fact for fact in among(facts, ts.AbilityUsed) if fact.trigger == "game-end"]

    faction = faction_with(t, "game-end")
    action, (ability, *_) = t.watch(fired, say("no ability fired at the end of a game"), faction=faction)
    story = say(
        "The last round ends, and {name} has {source}.", name=person(ability.name), source=ability.source
    )
    t.show(story, PLAYERS)
    t.do(action)
    result = say(
        "Its ability resolves after the round has ended, objectives and all, and before the winner is named."
    )
    t.expect(
        result,
        t.facts.index(t.told(ts.RoundEnded, None)[0]) < t.facts.index(ability) < len(t.facts) - 1,
        isinstance(t.facts[-1], ts.GameEnded),
    )


@example("score.trade-goods")
def trade_goods(t: Scene) -> None:
    rate = first(filter(None, [t.pack.trade_goods_per_vp]), say("Its unspent trade goods score nothing."))
    t.until(ts.StrategyEvent)
    goods = min(3 * rate - 1, 999)  # effect.cap
    t.show(say("Ada gains {goods}, and keeps them.", goods=counted(goods, "trade-good")))
    t.grant(ts.Gain("trade-good", goods))
    points = t.ada.trade_goods // rate
    awards = [(a.sheet, a.points) for a in ts.standing(t.state, ADA).awards if a.source.kind == "trade-goods"]
    result = say(
        "At {rate} to a VP, rounded down, they are worth {points} VP on Industry.", rate=rate, points=points
    )
    t.expect(result, t.ada.trade_goods == goods, awards == [("industry", points)])
    t.diagram(
        Row(("trade-good",), counted(t.ada.trade_goods, "trade-good")),
        Row(("vp",), counted(points, "vp"), outlined=True),
    )


@example("score.winner")
def winner(t: Scene) -> None:
    t.need(2)
    end_game(t, say("The game ends."))
    table = ts.standings(t.state)
    best = max(table, key=lambda each: (sum(each.subtotals.values()), each.votes))
    result = say(
        "{name} wins with {subtotals} = {total} VP.",
        name=person(best.name),
        subtotals=" + ".join(map(str, best.subtotals.values())),
        total=best.total,
    )
    t.expect(
        result, best.total == sum(best.subtotals.values()), best.seat in t.told(ts.GameEnded, None)[0].winners
    )
    t.picture(PLAYERS)


def _is_ahead(t: Scene) -> bool:
    return ts.standing(t.state, ADA).rank < ts.standing(t.state, BO).rank


def _votes_that_are_gone(t: Scene) -> None:
    t.give("vote", ts.standing(t.state, BO).votes + 2)
    t.grant(ts.Lose("vote", t.ada.votes))
    t.give("vote", 1, BO)
    top = max(each.total for each in ts.standings(t.state)) + 5
    story = say("Ada and Bo have {top} VP each. He holds a vote, and she has used up all of hers.", top=top)
    t.show(story, PLAYERS)
    for seat in (ADA, BO):
        t.grant(ts.Score("navigation", top - ts.standing(t.state, seat).total), seat)
    t.expect(say("She has claimed more, so she is ahead."), _is_ahead(t))


@example("score.shared")
def shared(t: Scene) -> None:
    t.need(2)
    t.until(ts.StrategyEvent)
    if t.pack.switches.tie_break == "votes-claimed":
        _votes_that_are_gone(t)
        return
    t.give("vote")
    top = max(each.total for each in ts.standings(t.state)) + 5
    for seat in (ADA, BO):
        t.grant(ts.Score("navigation", top - ts.standing(t.state, seat).total), seat)
    ahead = _is_ahead(t)
    story = say(
        "Ada and Bo have {top} VP each, and she leads because she holds a vote. Then Bo gains one too.",
        top=top,
    )
    t.show(story, PLAYERS)
    t.give("vote", t.ada.votes, BO)
    t.expect(
        say("They are level on votes as well, so they share first place."),
        ahead,
        ts.standing(t.state, ADA).rank == ts.standing(t.state, BO).rank == 1,
    )
