"""Examples of the Production and Council events."""

from collections.abc import Iterable

import twinscribe as ts
from twinscribe.phrases import counted, listed
from twinscribe.reference.examples.industry import COMMODITIES
from twinscribe.reference.examples.scripts import example
from twinscribe.reference.staging import ADA, BO, CY, Picture, Table, first

_VOTES = 5
_COUNTED_BY = {"trade-goods": "trade-good", "population": "population", "councilors": "councilor"}
_CHART = Picture("industry", part="Chart")


def open_ballots(
    t: Table, agenda: ts.Agenda | None = None, gifts: Iterable[tuple[str, int]] = ()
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


def _council(t: Table, story: str) -> ts.Agenda:
    t.need(3)
    agenda = open_ballots(t)
    t.show(f"The agenda is {agenda.name}. {story}")
    return agenda


def _cast(t: Table, *ballots: int) -> None:
    """Each seat's votes: to pass, or if negative to reject."""
    for seat, votes in enumerate(ballots):
        t.do(ts.Vote(seat, "pass" if votes > 0 else "reject", abs(votes)))


def _income(t: Table, asset: ts.Asset) -> int:
    return sum(f.count for f in t.told(ts.AssetClaimed) if f.asset is asset and f.source.kind == "event")


@example("production.income")
def production(t: Table) -> None:
    reveal = t.until(ts.ProductionEvent)
    for row in COMMODITIES:
        t.give(row)
    chart = t.ada.industry.layout.chart
    icons = chart.free_trade_goods + sum(chart.trade_goods[: t.ada.industry.chart.columns])
    t.show(
        f"Ada has {counted(icons, 'trade good icon')} unlocked when a Production is revealed.",
        _CHART,
        Picture(),
    )
    t.do(reveal)
    t.expect(
        f"She gains {counted(icons, 'trade good')}, and the icons stay unlocked for the next one.",
        _income(t, ts.Asset.TRADE_GOOD) == icons <= t.ada.industry.trade_good_icons,
    )
    t.settle()
    t.refuse("She tries to spend one at once.", ts.SpendTradeGood(ADA, "material"), "round.turn")


@example("council.income")
def income(t: Table) -> None:
    reveal = t.until(ts.CouncilEvent)
    t.give("councilor")
    chart = t.ada.industry.layout.chart
    icons = chart.free_votes + sum(chart.votes[: t.ada.industry.chart.councilors])
    t.show(f"Ada has {counted(icons, 'vote icon')} unlocked when a Council is revealed.", _CHART, Picture())
    t.do(reveal)
    t.refuse("She tries to vote before the agenda is known.", ts.Vote(ADA, "pass", 1), "round.turn")
    while (agenda := t.state.agenda) is None:
        t.idle()
    t.expect(
        f"She gains {counted(icons, 'vote')}, and this stage's agenda turns out to be {agenda.name}.",
        _income(t, ts.Asset.VOTE) == icons,
        agenda.stage == t.state.revealed[-1].stage,
    )


@example("council.ballot")
def ballot(t: Table) -> None:
    t.need(3)
    agenda = open_ballots(t)
    t.refuse(f"Ada tries to cast {_VOTES + 1} votes.", ts.Vote(ADA, "pass", _VOTES + 1), "council.ballot")
    t.do(ts.Vote(ADA, "pass", 3), ts.Vote(BO, "reject", 1))
    seen = ts.view(t.state, CY).players[ADA]
    t.show(f"Ada and Bo have voted on {agenda.name}. This is the table as Cy sees it.", Picture(seat=CY))
    t.do(ts.Vote(CY, "reject", 1))
    t.expect(
        "Cy votes without knowing their ballots, and then all three are revealed together.",
        seen.ballot is None and seen.votes == _VOTES,
        [each.votes for each in ts.view(t.state, CY).councils[-1].ballots] == [3, 1, 1],
    )


@example("council.abstain")
def abstain(t: Table) -> None:
    _council(t, "Ada casts no votes.")
    t.refuse("She tries to finish without a ballot.", ts.Done(ADA), "round.turn")
    _cast(t, 0, 2, -1)
    t.expect(
        "Her ballot is for neither outcome.", t.state.councils[-1].ballots[ADA] == ts.Ballot(ADA, None, 0)
    )


@example("council.outcome")
def outcome(t: Table) -> None:
    agenda = _council(t, "Ada casts 4 votes to pass; Bo and Cy cast 2 and 1 to reject.")
    _cast(t, 4, -2, -1)
    t.settle()
    t.refuse("Having lost, Bo tries to add 2 votes.", ts.Vote(BO, "reject", 2), "round.turn")
    t.expect(
        "It passes by 4 votes to 3, though more players were against it. Everyone resolves it: "
        f"{'; then '.join(map(str, agenda.on_pass)) or 'nothing happens'}.",
        t.state.councils[-1].outcome == "pass",
    )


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
def at_once(t: Table) -> None:
    t.need(3)
    options = (
        (agenda, side, effect, _COUNTED_BY.get(effect.condition.measure))
        for agenda in t.pack.agendas
        for side in ts.Outcome
        for effect in agenda.effects(side)[:1]
        if isinstance(effect, ts.When) and isinstance(effect.condition, ts.Most | ts.Fewest)
        if not any(isinstance(each, ts.When | ts.ForEach) for each in (*effect.then, *effect.otherwise))
    )
    # Best is an outcome that changes what it compares: taken in turn, it would catch the next player too.
    ranked = sorted(options, key=lambda o: not any(getattr(e, "asset", "") == o[3] for e in o[2].then))
    agenda, side, effect, asset = first(ranked, "No agenda compares the players.")
    seats = (ADA, ADA, BO) if isinstance(effect.condition, ts.Most) else (BO, CY)
    open_ballots(t, agenda, [(asset, seat) for seat in seats] if asset else ())
    t.do(ts.Vote(ADA, side, 1), ts.Vote(BO, side, 1))  # All cast the same, so that their votes stay level.
    t.refuse("Cy tries to spend a trade good first.", ts.SpendTradeGood(CY, "material"), "asset.timing")
    t.show(f"{agenda.name} is about to be decided: {effect}.")
    t.do(ts.Vote(CY, side, 1))
    players = t.before.players
    assert isinstance(effect.condition, ts.Most | ts.Fewest)
    fit = [player.name for player in players if _meets(effect.condition, player, players)]
    checks = []
    for player in players:
        alone = ts.Grant(player.seat, effect)
        due = _results(ts.transition(t.before, alone).facts, player.seat, "table")
        checks.append(_results(t.facts, player.seat, "agenda")[: len(due)] == due)
    counts = listed(f"{player.name} has {ts.measure(player, effect.condition.measure)}" for player in players)
    t.expect(
        f"Before any effect applies, {counts}, so the condition holds for {listed(fit or ['nobody'])}. "
        "What the outcome then does to one player changes nothing for the next.",
        *checks,
    )


@example("council.tie")
def tie(t: Table) -> None:
    _council(t, "The votes are level, 2 to 2.")
    _cast(t, 2, -2, 0)
    t.refuse("Cy, who abstained, tries to break the tie.", ts.Vote(CY, "pass", 1), "round.turn")
    face = t.pack.dice.black[0]
    t.do(ts.RollDie("black", face))
    result = "pass" if face == "material" else "reject"
    t.expect(
        f"A black die shows {face}, so the outcome is to {result}.", t.state.councils[-1].outcome == result
    )


@example("council.spend")
def spend(t: Table) -> None:
    _council(t, f"Ada casts 2 of her {_VOTES} votes to reject, and loses.")
    t.refuse("She tries to cast more than she holds.", ts.Vote(ADA, "reject", _VOTES + 1), "council.ballot")
    _cast(t, -2, 3, 0)
    others = sum(fact.count for fact in t.told(ts.AssetClaimed) if fact.asset == "vote")
    others -= sum(fact.count for fact in t.told(ts.AssetLost) if fact.asset == "vote")
    t.expect(
        f"The 2 are spent all the same. She keeps the other {_VOTES - 2}.", t.ada.votes - others == _VOTES - 2
    )
