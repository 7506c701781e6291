"""Every change is told: a listener who hears only the facts knows what the state holds."""

from collections import Counter, defaultdict

import pytest

import twinscribe as ts
from tests.helpers import NAMES, TINY, playthrough


class Listener:
    """What the facts have said of one player, as counts and as lists."""

    def __init__(self):
        self.counts = defaultdict(Counter)
        self.lists = defaultdict(list)

    def hear(self, fact):
        counts, lists = self.counts, self.lists
        if hasattr(fact, "pay"):
            counts["pool"][fact.pay] -= bool(fact.pay)
        match fact:
            case ts.ResourcesGained():
                counts["pool"].update(fact.resources)
            case ts.ResourcesLost():
                counts["pool"].subtract(fact.resources)
            case ts.AssetClaimed(asset="vp", source=ts.Source(kind="trade-goods")):
                pass  # They are no award. test_the_end.py adds them up.
            case ts.AssetClaimed(asset="vp"):
                counts["vp"][fact.sheet] += fact.count
            case ts.AssetClaimed() if fact.asset.is_kept or fact.asset in ("strength", "relic", "population"):
                counts["assets"][fact.asset] += fact.count
            case ts.AssetSpent(asset=ts.Resource()):
                counts["pool"][fact.asset] -= fact.count
            case ts.AssetSpent() | ts.AssetLost() | ts.AssetWasted(asset="relic" | "population"):
                counts["assets"][fact.asset] -= fact.count
            case ts.BoxCrossed():
                counts["chart"].update(
                    {fact.row: 1, "votes": fact.vote_icons, "goods": fact.trade_good_icons}
                )
            case ts.TechnologyResearched():
                counts["researched"][fact.technology] += 1
            case ts.UnitPaid():
                counts["paid"].update({fact.unit: 1, "built": fact.built})
            case ts.DockPaid():
                counts["dock icons"][fact.dock] += 1
            case ts.RelicDrawn():
                counts["assets"]["relic"] -= 1
            case ts.SheetChosen():
                lists["active"] = [fact.sheet]
            case ts.RoundEnded():
                lists["active"] = []
            case ts.BallotCast():
                lists["ballot"] = [ts.Ballot(fact.seat, fact.outcome, fact.votes)]
            case ts.StepClosed():
                lists["ballot"] = []
            case ts.ChoiceOwed():
                lists["owed"].append(fact.choice)
            case ts.ChoiceLapsed():
                assert lists["owed"].pop(0) == fact.choice
        for kind, (_, of_fact) in LISTS.items():
            if isinstance(fact, kind):
                lists[kind].append(of_fact(fact))

    def check(self, player):
        counts, lists, industry = self.counts, self.lists, player.industry
        instant = {"strength": player.bonus_strength, "relic": player.relics_due}
        instant["population"] = player.expansion.population
        assert counts["pool"] == Counter(player.pool)
        assert counts["assets"] == Counter({**player.assets, **instant})
        assert counts["vp"] == Counter(
            {k: sum(a.points for a in player.awards if a.sheet is k) for k in ts.SheetKind}
        )
        rows = {row: industry.chart[row] for row in ts.Asset if row.endswith(("commodity", "councilor"))}
        icons = {"votes": industry.vote_icons - 1, "goods": industry.trade_good_icons - 1}
        assert counts["chart"] == Counter(rows | icons)
        researched = {t.id: s.researched(t.id) for s in player.sheets for t in s.layout.technologies}
        assert counts["researched"] == Counter(researched)
        paid = {unit: sum(map(sum, player.warfare.paid(unit))) for unit in ts.Unit}
        assert counts["paid"] == Counter(paid, built=sum(map(player.warfare.built, ts.Unit)))
        for dock in {"anvil", "beacon"} - player.expansion.docks:
            assert counts["dock icons"][dock] == sum(player.expansion.paid(dock))
        for name, value in (("active", player.active_sheet), ("ballot", player.ballot)):
            assert lists[name] == ([value] if value else [])
        assert tuple(lists["owed"]) == player.owed
        for kind, (of_player, _) in LISTS.items():
            assert Counter(lists[kind]) == Counter(of_player(player)), kind


# What a player has, beside what each fact of a kind adds to it.
LISTS = {
    ts.FactionChosen: (lambda p: [p.faction.id] if p.faction else [], lambda f: f.faction),
    ts.SystemExplored: (lambda p: p.navigation.routes, lambda f: (f.start, f.system)),
    ts.SystemClaimed: (lambda p: p.navigation.claimed, lambda f: f.system),
    ts.MecatolClaimed: (lambda p: {p.mecatol_line} - {None}, lambda f: f.line),
    ts.RelicDrawn: (lambda p: [relic.id for relic in p.relics], lambda f: f.relic),
    ts.PlanetUnlocked: (lambda p: p.expansion.unlocked, lambda f: f.planet),
    ts.PlanetDeveloped: (lambda p: p.expansion.crossed, lambda f: (f.planet, f.cell)),
    ts.DockBuilt: (lambda p: p.expansion.docks, lambda f: f.dock),
    ts.CellDestroyed: (lambda p: p.industry.destroyed - {"B2"}, lambda f: f.cell),
    ts.CellClaimed: (lambda p: p.industry.claimed - {"E1", "E2"}, lambda f: f.cell),
    ts.SectionClaimed: (lambda p: p.industry.sections, lambda f: f.section),
    ts.UnitUnlocked: (lambda p: p.warfare.unlocked, lambda f: f.unit),
    ts.UnitDrawn: (lambda p: [(u.unit, u.nodes) for u in p.warfare.units], lambda f: (f.unit, f.nodes)),
    ts.DeploymentLineMoved: (lambda p: range(2, p.warfare.deployment_line + 1, 2), lambda f: f.row),
    ts.WarResolved: (
        lambda p: [(n, side, war.side(side)) for n, war in enumerate(p.warfare.wars, 1) for side in ts.Side],
        lambda f: (f.war, f.side, f.result),
    ),
    ts.TechnologyUnlocked: (lambda p: [each.id for each in p.technologies], lambda f: f.technology),
    ts.FocusUnlocked: (
        lambda p: [(s.kind, r) for s in p.sheets for r in s.focus],
        lambda f: (f.sheet, f.resource),
    ),
    ts.ObjectiveMet: (lambda p: p.objectives, lambda f: f.objective),
}


def _check_table(state, told):
    def each(kind):
        return told.get(kind, [])

    assert [fact.event for fact in each(ts.EventRevealed)] == [event.id for event in state.revealed]
    assert [fact.objective for fact in each(ts.ObjectiveDrawn)] == [card.id for card in state.objectives]
    assert [(f.agenda, f.outcome) for f in each(ts.CouncilResolved)] == [
        (c.agenda.id, c.outcome) for c in state.councils
    ]
    assert (len(each(ts.StepClosed)), len(each(ts.GameEnded))) == (state.step_number, state.is_over)
    assert state.dice is None or state.dice == each(ts.DiceRolled)[-1].dice
    assert state.agenda is None or state.agenda.id == each(ts.AgendaRevealed)[-1].agenda
    if state.to_act:
        assert state.step == each(ts.StepOpened)[-1].step
    assert set(state.to_act) == told["waiting"]
    if ai := state.ai:
        assert ai.progress == [(0, 0, 0), *(fact.progress for fact in each(ts.AiAdvanced))][-1]
        assert len(each(ts.AiAchieved)) == len(ai.objectives) + (ai.mecatol_line is not None)
        assert [(f.outcome, f.votes) for f in each(ts.AiVoted)][: len(state.councils)] == [
            (council.ballots[-1].outcome, council.ballots[-1].votes) for council in state.councils
        ]


@pytest.mark.parametrize("game", range(4))
def test_the_facts_tell_every_change(game):
    names = NAMES[: (1, 2, 2, 3)[game]]
    state = ts.new_game(names, pack=TINY, chance="manual", sheets=("shared", "unique")[game % 2])
    listeners, told = [Listener() for _ in names], {"waiting": set()}
    for before, action, after in playthrough(state, game):
        if isinstance(action, ts.PlayerAction) and before.players[action.seat].owed:
            listeners[action.seat].lists["owed"].pop(0)  # The next action settles the oldest choice.
        for fact in after.facts:
            told.setdefault(type(fact), []).append(fact)
            if isinstance(fact, ts.StepOpened):
                told["waiting"] = set(fact.seats)
            elif isinstance(fact, ts.PlayerFinished):
                told["waiting"].remove(fact.seat)
            for listener in listeners if fact.seat is None else [listeners[fact.seat]]:
                listener.hear(fact)
        for listener, old, player in zip(listeners, before.players, after.state.players, strict=True):
            if old is not player:
                listener.check(player)
        _check_table(after.state, told)
