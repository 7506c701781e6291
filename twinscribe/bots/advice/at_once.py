"""What greedy play sees in each action, with no look ahead. The reasons are the terms that it adds up."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

import twinscribe as ts
from twinscribe.base.messages import Message, listed, message_for, say
from twinscribe.base.words import counted, plural, tallied
from twinscribe.bots import settling, spending
from twinscribe.bots.advice import sentences
from twinscribe.bots.advice.values import Advice, Reason
from twinscribe.bots.greedy_play import sheet_worths
from twinscribe.bots.valuation import ballots, expansion, sheets, warfare
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.projects import Goal, Project, Prospects
from twinscribe.bots.valuation.tariff import FOCUS, RESOURCES

Verdict = tuple[float, list[Reason]]
"""An action's worth, and its reasons in any order."""


def _only(worth: float, message: Message) -> Verdict:
    return worth, [Reason(worth, message)]


def weightiest(reasons: Iterable[Reason], count: int) -> tuple[Reason, ...]:
    """The reasons that weigh most, for or against, with no sentence twice."""
    by_words: dict[str, Reason] = {}
    for reason in sorted(reasons, key=lambda each: -abs(each.value)):
        by_words.setdefault(str(reason), reason)
        if len(by_words) == count:
            break
    return tuple(by_words.values())


def _by_unit(pulls: list[Project]) -> list[Project]:
    """The same pulls, with those of a unit's later copies added to its next copy's."""
    merged: list[Project] = []
    for pull, marks, goal in pulls:
        if goal.kind == "unit" and merged and merged[-1][2][:2] == goal[:2]:
            earlier, marks, goal = merged.pop()
            pull += earlier
        merged.append((pull, marks, goal))
    return merged


class AtOnce:
    """Values the legal actions of one view."""

    def __init__(self, seed: int, view: ts.View, prices: Prices) -> None:
        self._seed, self._view, self._prices, self._me = seed, view, prices, prices.me
        self._surveyed: dict[ts.SheetKind, tuple[Prospects, list[Project]]] = {}

    def advice(self, action: ts.PlayerAction) -> Advice:
        worth, reasons = self._weigh(action)
        return Advice(action, float(worth), weightiest(reasons, 3))

    def _weigh(self, action: ts.PlayerAction) -> Verdict:
        prices, me = self._prices, self._me
        match action:
            case ts.ChooseFaction():
                return self._faction(next(each for each in self._view.hand if each.id == action.faction))
            case ts.ChooseSheet():
                return self._sheet(action.sheet)
            case ts.Vote():
                return self._ballot(action)
            case ts.DrawUnit():
                return self._drawing(action)
            case ts.UnlockPlanet():
                return self._planet(action.planet)
            case ts.SpendSpecialty() | ts.ClaimSection():
                return self._specialty(action)
            case ts.PayDock(pay="planet"):
                dock = next(each for each in me.expansion.layout.docks if each.id == action.dock)
                builds = sentences.finishes(Goal("dock", dock.name, dock.asset))
                return _only(expansion.dock_saving(prices, dock.id), builds)
            case ts.SpendTradeGood():
                gain, cost = spending.asset_worth(prices, action.resource), spending.kept_trade_good(prices)
                buys = Reason(gain, say("Buys {resource}.", resource=counted(1, action.resource)))
                return gain - cost, [buys, Reason(-cost, say("Spends a trade good."))]
            case ts.SpendFocus():
                die = say("Unlocks a focus die on {sheet} for the rest of the game.", sheet=me.active_sheet)
                return _only(prices.assets[FOCUS[action.resource]], die)
            case ts.UnlockUnit():
                unlocks = say("Lets you build {units}.", units=plural(action.unit))
                return _only(prices.tariff.assets[action.unit], unlocks)
            case ts.UseAbility():
                leftovers = not spending.sorted_out(self._view.legal_actions)[0]
                worth = spending.ability_worth(prices, action, leftovers=leftovers)
                return _only(worth, message_for(spending.ability_used(me, action)))
            case ts.ChooseAsset():
                gives = say("Gives {prize}.", prize=counted(1, action.asset))
                return _only(spending.asset_worth(prices, action.asset), gives)
            case ts.ChooseOption() if isinstance(choice := me.owed[0], ts.OwedOption):
                effects = choice.options[action.option - 1]
                return _only(
                    settling.effects_worth(prices, effects, choice.occasion), sentences.applies(effects)
                )
            case ts.PayCost() if isinstance(choice := me.owed[0], ts.OwedPayment):
                return self._payment(choice)
            case ts.Decline() if isinstance(choice := me.owed[0], ts.OwedPayment):
                return _only(0.0, sentences.applies(choice.otherwise))
            case ts.Done() if left := [each for each in RESOURCES for _ in range(me.pool[each])]:
                return _only(0.0, say("Ends the step, and loses {pool}.", pool=tallied(left)))
            case ts.Done():
                return _only(0.0, say("Ends the step, with nothing left in the pool."))
            case ts.Decline():
                return _only(0.0, say("Gives up what was granted."))
        if action.mark and (kind := ts.sheet_of(self._view, action)):
            return self._mark(action, kind)
        return 0.0, []

    def _mark(self, action: ts.PlayerAction, kind: ts.SheetKind) -> Verdict:
        if kind not in self._surveyed:
            found = sheets.prospects(self._prices, kind)
            self._surveyed[kind] = found, spending.pulls_on(self._prices, found, kind)
        found, pulls = self._surveyed[kind]
        bits = found.marks.made_by(action)
        reasons = [
            Reason(pull, sentences.advances(self._as_valued(goal), marks.bit_count() - 1))
            for pull, marks, goal in _by_unit(pulls)
            if marks & bits and (pull or goal.kind != "cell")
        ]
        if (toll := found.tolls.get(bits)) and (icon := self._me.industry.layout.asset_at(str(action.spot))):
            reasons.append(
                Reason(-toll, say("Destroys a cell that shows {prize}.", prize=sentences.prize(icon)))
            )
        if self._me.owed and isinstance(action, ts.Research):
            return settling.research_worth(self._prices, action.technology), reasons
        return found.gain(pulls, action), reasons

    def _as_valued(self, goal: Goal) -> Goal:
        """A goal without its prize if that is worth nothing, as when its track is full."""
        return goal if self._prices.icon(goal.prize) else goal._replace(prize=None)

    def _faction(self, faction: ts.Faction) -> Verdict:
        rates = self._prices.tariff
        reasons = [Reason(rates.ability(each), message_for(each)) for each in faction.abilities]
        return self._prices.faction(faction), reasons

    def _sheet(self, kind: ts.SheetKind) -> Verdict:
        prices, event = self._prices, self._view.event
        assert isinstance(event, ts.StrategyEvent)
        found = sheets.prospects(prices, kind, with_assets=True)
        pulls = found.pulls(sheets.round_supply(prices, kind, event.resources), sheets.patience(prices), 0.8)
        reasons = [
            Reason(pull, sentences.offers(self._as_valued(goal), marks.bit_count()))
            for pull, marks, goal in _by_unit(pulls)
            if pull > 0 and goal.kind != "measure"
        ]
        return sheet_worths(self._seed, prices, self._view.legal_actions)[kind], reasons

    def _ballot(self, ballot: ts.Vote) -> Verdict:
        if not ballot.votes:
            return _only(0.0, say("Spends no votes."))
        stakes, reasons = self._stakes, []
        worth, cost = (
            stakes.worth(ballot) - stakes.worth(ts.Vote(ballot.seat, None, 0)),
            stakes.kept * ballot.votes,
        )
        if worth + cost > 1e-9:
            reasons.append(
                Reason(worth + cost, say("Backs an outcome that should help you against the others."))
            )
        elif worth + cost < -1e-9:
            reasons.append(
                Reason(worth + cost, say("Backs an outcome that should set you back against the others."))
            )
        return worth, [*reasons, Reason(-cost, say("Spends {votes}.", votes=counted(ballot.votes, "vote")))]

    def _payment(self, choice: ts.OwedPayment) -> Verdict:
        gain, avoided, cost = settling.payment_terms(self._prices, choice)
        paid = listed(counted(each.count, each.asset) for each in choice.cost)
        reasons = [Reason(cost, say("Costs {cost}.", cost=paid))]
        if choice.then:
            reasons.append(Reason(gain, sentences.applies(choice.then)))
        if choice.otherwise:
            reasons.append(Reason(avoided, sentences.avoids(choice.otherwise)))
        return gain + avoided + cost, reasons

    def _drawing(self, action: ts.DrawUnit) -> Verdict:
        drawings, icons = self._drawings, dict(self._me.warfare.layout.assets)
        reasons = [
            Reason(drawings.strength[front][nodes], sentences.strengthens(front, nodes))
            for front, nodes in Counter(drawings.front[node] for node in action.nodes).items()
            if front in drawings.strength
        ]
        reasons += [
            Reason(worth, say("Covers a node that gives {prize}.", prize=sentences.prize(icons[node])))
            for node in action.nodes
            if (worth := drawings.prizes.get(node))
        ]
        if nearer := max(drawings.nearer[node] for node in action.nodes):
            reasons.append(Reason(nearer, say("Gives later units a place to start from.")))
        return drawings.worth(action), reasons

    def _planet(self, name: str) -> Verdict:
        """The best planet is worth what unlocking is. Another is worth less, by what three icons lose."""
        prices = self._prices
        planet = next(each for each in self._me.expansion.layout.planets if each.id == name)
        locked = [each.planet for each in self._view.legal_actions if isinstance(each, ts.UnlockPlanet)]
        best = expansion.best_planets(prices, locked)[0]
        behind = expansion.planet_rate(prices, best) - expansion.planet_rate(prices, name)
        reasons = [
            Reason(pull / marks.bit_count(), sentences.offers(self._as_valued(goal), marks.bit_count()))
            for pull, marks, goal in expansion.planet_projects(prices, planet.id)
        ]
        return expansion.unlocking_worth(prices) - 3 * behind, reasons

    def _specialty(self, action: ts.SpendSpecialty | ts.ClaimSection) -> Verdict:
        prices, layout = self._prices, self._me.industry.layout
        if isinstance(action, ts.SpendSpecialty):
            technology = next(each for each in prices.pack.technologies if each.id == action.technology)
            worth, reasons = _only(
                prices.technology(technology), sentences.finishes(Goal("technology", technology.name))
            )
        else:
            section = next(each for each in layout.sections if each.id == action.section)
            icons = [icon for icon in map(layout.asset_at, section.cells) if icon]
            claims = say("Claims an isolated section, which gives {prize}.", prize=sentences.prize(*icons))
            worth, reasons = _only(prices.section(section), claims)
        cost = spending.kept_specialty(prices, action)
        if cost > 0:
            reasons.append(Reason(-cost, say("Spends a specialty that has another use.")))
        return worth - cost, reasons

    @cached_property
    def _stakes(self) -> ballots.Stakes:
        return ballots.Stakes(self._prices)

    @cached_property
    def _drawings(self) -> warfare.Drawings:
        actions = [each for each in self._view.legal_actions if isinstance(each, ts.DrawUnit)]
        return warfare.Drawings(self._prices, actions)
