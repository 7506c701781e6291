"""Examples of the Production and Council events."""

from collections.abc import Iterable

import twinscribe as ts
from twinscribe.base.messages import Message, joined, listed, name_of, say
from twinscribe.base.vocabulary import COMMODITIES
from twinscribe.base.words import counted
from twinscribe.reference.pictures import CHART, COUNCILS, Diagram, Picture, Row
from twinscribe.reference.staging import ADA, BO, CY, Scene, example, first
from twinscribe.text.facts import trade_good_icons, vote_icons
from twinscribe.text.people import person

_VOTES = 5
_COUNTED_BY: dict[object, str] = {
    "trade-goods": "trade-good",
    "population": "population",
    "councilors": "councilor",
}


def open_ballots(
    t: Scene, agenda: ts.Agenda | None = None, gifts: Iterable[tuple[str, int]] = ()
) -> ts.Agenda:
    """Go to a ballot step in which everyone holds the same few votes, and some seats these assets."""
    t.do(t.until(ts.CouncilEvent, agenda.stage if agenda else None))
    for player in t.state.players:  # Before the step opens, so that every seat sees them.
        t.grant(ts.Lose("vote", max(1, player.votes)), player.seat)
        t.give("vote", _VOTES, player.seat)
    for asset, seat in gifts:
        t.give(asset, 1, seat)
    while t.state.agenda is None:
        if agenda and ts.DrawAgenda(agenda) in t.draws():
            t.do(ts.DrawAgenda(agenda))
        else:
            t.idle()
    revealed = t.state.agenda
    while t.state.step != "ballot":
        t.idle()
    return revealed


def _council(t: Scene, story: Message) -> ts.Agenda:
    t.need(3)
    agenda = open_ballots(t)
    t.show(joined([say("The agenda is {agenda}.", agenda=name_of(agenda)), story]))
    return agenda


def _cast(t: Scene, *ballots: int) -> None:
    """Cast each seat's votes. A positive number is to pass, and a negative one to reject."""
    for seat, votes in enumerate(ballots):
        t.do(ts.Vote(seat, "pass" if votes > 0 else "reject", abs(votes)))


def _income(t: Scene, asset: ts.Asset) -> int:
    return sum(f.count for f in t.told(ts.AssetClaimed) if f.asset is asset and f.source.kind == "event")


@example("production.income")
def production(t: Scene) -> None:
    reveal = t.until(ts.ProductionEvent)
    for row in COMMODITIES:
        t.give(row)
    chart = t.ada.industry.layout.chart
    icons = chart.free_trade_goods + sum(chart.trade_goods[: t.ada.industry.chart.columns])
    story = say("Ada has {icons} unlocked when a Production is revealed.", icons=trade_good_icons(icons))
    t.show(story, CHART)
    t.do(reveal)
    result = say(
        "She gains {goods}, and the icons stay unlocked for the next one.", goods=counted(icons, "trade-good")
    )
    t.expect(result, _income(t, ts.Asset.TRADE_GOOD) == icons <= t.ada.industry.trade_good_icons)
    t.settle()
    t.refuse(say("She tries to spend one at once."), ts.SpendTradeGood(ADA, "material"), "round.turn")


@example("council.income")
def income(t: Scene) -> None:
    reveal = t.until(ts.CouncilEvent)
    t.give("councilor")
    chart = t.ada.industry.layout.chart
    icons = chart.free_votes + sum(chart.votes[: t.ada.industry.chart.councilors])
    t.show(say("Ada has {icons} unlocked when a Council is revealed.", icons=vote_icons(icons)), CHART)
    t.do(reveal)
    t.refuse(say("She tries to vote before the agenda is known."), ts.Vote(ADA, "pass", 1), "round.turn")
    while (agenda := t.state.agenda) is None:
        t.idle()
    result = say(
        "She gains {votes}, and this stage's agenda turns out to be {agenda}.",
        votes=counted(icons, "vote"),
        agenda=name_of(agenda),
    )
    t.expect(result, _income(t, ts.Asset.VOTE) == icons, agenda.stage == t.state.revealed[-1].stage)


@example("council.ballot")
def ballot(t: Scene) -> None:
    t.need(3)
    agenda = open_ballots(t)
    t.refuse(say("Ada tries to cast {votes} votes.", votes=_VOTES + 1), ts.Vote(ADA, "pass", _VOTES + 1))
    t.do(ts.Vote(ADA, "pass", 3), ts.Vote(BO, "reject", 1))
    seen = ts.view(t.state, CY).players[ADA]
    story = say("Ada and Bo have voted on {agenda}. This is the table as Cy sees it.", agenda=name_of(agenda))
    t.show(story, COUNCILS)
    t.do(ts.Vote(CY, "reject", 1))
    t.expect(
        say("Cy votes without knowing their ballots, and then all three are revealed together."),
        seen.ballot is None and seen.votes == _VOTES,
        [each.votes for each in ts.view(t.state, CY).councils[-1].ballots] == [3, 1, 1],
    )


@example("council.abstain")
def abstain(t: Scene) -> None:
    _council(t, say("Ada casts no votes."))
    t.refuse(say("She tries to finish without a ballot."), ts.Done(ADA), "round.turn")
    _cast(t, 0, 2, -1)
    t.expect(
        say("Her ballot is for neither outcome."),
        t.state.councils[-1].ballots[ADA] == ts.Ballot(ADA, None, 0),
    )
    t.picture(COUNCILS)


@example("council.outcome")
def outcome(t: Scene) -> None:
    agenda = _council(t, say("Ada casts 4 votes to pass; Bo and Cy cast 2 and 1 to reject."))
    _cast(t, 4, -2, -1)
    t.settle()
    t.refuse(say("Having lost, Bo tries to add 2 votes."), ts.Vote(BO, "reject", 2), "round.turn")
    result = say(
        "It passes by 4 votes to 3, though more players were against it. Everyone resolves it: {effects}.",
        effects=listed(agenda.on_pass),
    )
    t.expect(result, t.state.councils[-1].outcome == "pass")
    t.picture(COUNCILS)


def _meets(condition: ts.Most | ts.Fewest, player: ts.Player, players: Iterable[ts.Player]) -> bool:
    """A comparison between the players, worked out here to check the engine."""
    own, counts = ts.measure(player, condition.measure), [ts.measure(p, condition.measure) for p in players]
    return own == max(counts) > 0 if isinstance(condition, ts.Most) else own == min(counts)


def _results(facts: Iterable[ts.Fact], seat: int, source: str) -> list[str]:
    """What one kind of source did to a seat, in words that leave the source out."""
    pairs = (
        (fact, getattr(getattr(fact, "choice", fact), "source", None)) for fact in facts if fact.seat == seat
    )
    return [str(fact).replace(cause.name, "") for fact, cause in pairs if cause and cause.kind == source]


@example("council.at-once")
def at_once(t: Scene) -> None:
    t.need(3)
    options = (
        (agenda, side, effect, _COUNTED_BY.get(effect.condition.measure))
        for agenda in t.pack.agendas
        for side in ts.Outcome
        for effect in agenda.effects(side)[:1]
        if isinstance(effect, ts.When) and isinstance(effect.condition, ts.Most | ts.Fewest)
        if not any(isinstance(each, ts.When | ts.ForEach) for each in (*effect.then, *effect.otherwise))
    )
    # Prefer an outcome that changes what it compares: that shows that all players resolve it at once.
    ranked = sorted(options, key=lambda o: not any(getattr(e, "asset", "") == o[3] for e in o[2].then))
    agenda, side, effect, asset = first(ranked, say("No agenda compares the players."))
    seats = (ADA, ADA, BO) if isinstance(effect.condition, ts.Most) else (BO, CY)
    open_ballots(t, agenda, [(asset, seat) for seat in seats] if asset else ())
    t.do(ts.Vote(ADA, side, 1), ts.Vote(BO, side, 1))  # All cast the same, so that their votes stay level.
    t.refuse(say("Cy tries to spend a trade good first."), ts.SpendTradeGood(CY, "material"), "asset.timing")
    story = say("{agenda} is about to be decided: {effect}.", agenda=name_of(agenda), effect=effect)
    t.show(story, Picture(parts=("councils", "players")))
    t.do(ts.Vote(CY, side, 1))
    players = t.before.players
    assert isinstance(effect.condition, ts.Most | ts.Fewest)
    fit = [player.name for player in players if _meets(effect.condition, player, players)]
    checks = []
    for player in players:
        alone = ts.Grant(player.seat, effect)
        due = _results(ts.transition(t.before, alone).facts, player.seat, "table")
        checks.append(_results(t.facts, player.seat, "agenda")[: len(due)] == due)
    counts = listed(
        say(
            "{name} has {number}",
            name=person(player.name),
            number=ts.measure(player, effect.condition.measure),
        )
        for player in players
    )
    result = say(
        "Before any effect applies, {counts}, so the condition holds for {fit}. "
        "What the outcome then does to one player changes nothing for the next.",
        counts=counts,
        fit=listed(fit or ["nobody"]),
    )
    t.expect(result, *checks)


@example("council.tie")
def tie(t: Scene) -> None:
    _council(t, say("The votes are level, 2 to 2."))
    _cast(t, 2, -2, 0)
    if (ruling := t.pack.switches.council_tie) != "die":
        claim = say("No die is rolled: a tie means {result}.", result=ts.Outcome(ruling))
        t.expect(claim, t.state.councils[-1].outcome == ruling)
        t.picture(COUNCILS)
        return
    t.refuse(say("Cy, who abstained, tries to break the tie."), ts.Vote(CY, "pass", 1), "round.turn")
    face = t.pack.dice.black[0]
    t.do(ts.RollDie("black", face))
    result = ts.Outcome("pass" if face == "material" else "reject")
    t.picture(
        Diagram(
            Row(("material",), say("The agenda passes"), faces=True, outlined=result == "pass"),
            Row(("influence", "research"), say("It is rejected"), faces=True, outlined=result == "reject"),
        ),
        COUNCILS,
    )
    t.expect(
        say("A black die shows {face}, which means {result}.", face=face, result=result),
        t.state.councils[-1].outcome == result,
    )


@example("council.spend")
def spend(t: Scene) -> None:
    _council(t, say("Ada casts 2 of her {votes} votes to reject, and loses.", votes=_VOTES))
    attempt = say("She tries to cast more than she holds.")
    t.refuse(attempt, ts.Vote(ADA, "reject", _VOTES + 1), "council.ballot")
    _cast(t, -2, 3, 0)
    others = sum(fact.count for fact in t.told(ts.AssetClaimed) if fact.asset == "vote")
    others -= sum(fact.count for fact in t.told(ts.AssetLost) if fact.asset == "vote")
    t.expect(
        say("The 2 are spent all the same. She keeps the other {votes}.", votes=_VOTES - 2),
        t.ada.votes - others == _VOTES - 2,
    )
    t.picture(Picture(parts=("councils", "players")))
