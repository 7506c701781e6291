"""The one judgement that all the bots share: the final score that a position promises.

A position is described by terms, such as the trade goods held or what another round on Industry would bring.
`network` turns them into VP. They are grouped by subject, so that advice can say what a turn changes.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, Final, NamedTuple, TypeAlias

import attrs

import twinscribe as ts
from twinscribe.bots.fronts import Fronts, logistic
from twinscribe.bots.network import Part, network
from twinscribe.bots.prospects import NODE, RESOURCES, Harvest, harvest, survey
from twinscribe.bots.weights import KNOTS, Prices, Weights, fitted, horizon

Game: TypeAlias = ts.View | ts.GameState
"""A view, or a state that was sampled from one."""

Terms: TypeAlias = dict[str, tuple[float, ...]]
Gap: TypeAlias = tuple[str, int]
"""A measure or an asset, and how much more of it is needed."""

_SHEETS: Final = tuple(kind.value for kind in ts.SheetKind)
_FOCUS: Final = tuple(ts.Asset(f"{resource}-focus") for resource in RESOURCES)
_SPECIALTIES: Final = tuple(asset for asset in ts.Asset if asset.endswith("-specialty"))
_LOCKED: Final = (ts.Asset.DREADNOUGHT, ts.Asset.WAR_SUN)
_ROWS: Final = ("red-commodity", "green-commodity", "blue-commodity", "councilor")
_BEFORE_THE_ROLL: Final = ("sheet", "card")
_NEVER: Final = 999  # A gap that no game closes.
_CHANGE: Final = 0.2  # In VP for each round: what a change of the rules brings, beyond what the terms show.
_UNSEEN: Final = 0.7  # In VP: an effect that does nothing in a trial, such as one that needs a roll.

_DICE: Final = tuple(f"{resource} die" for resource in RESOURCES)
_OF_A_SHEET: Final = ("near", "next", "second", "rest", "ready", "two away", "left", *_DICE)
_OF_A_ROUND: Final = ("now", "near", *map(str, RESOURCES), "goods", "specialties", "focus", "constant")
TERMS: Final[dict[str, tuple[str, ...]]] = {
    "points": ("sure",),
    "objectives": ("met", *(f"{sheet} {name}" for sheet in _SHEETS for name in ("likely", "possible"))),
    "wars": Fronts.TERMS,
    "grid": ("asset nodes", "node"),
    **dict.fromkeys(_SHEETS, _OF_A_SHEET),
    "rounds": ("best", *(f"{sheet} {name}" for sheet in _SHEETS for name in ("worth", "rounds", "dice"))),
    "trade goods": ("held", "first few"),
    "votes": ("held", "for a council", "income"),
    "planets": ("first", "next two", "more", "unlocked"),
    "specialties": ("held", "uses", *map(str, _SPECIALTIES)),
    "focus": tuple(map(str, _FOCUS)),
    "units": tuple(map(str, _LOCKED)),
    "chart": ("income", "rows", "columns"),
    "population": ("next",),
    "cards": ("relics due", "unused"),
    # These count only in mid-round, for what the player has yet to spend or settle.
    **{f"{sheet} round": _OF_A_ROUND for sheet in _SHEETS},
    "owed": ("marks", "nodes", "assets"),
    "moment": (
        *("more rounds", "wars", "productions", "councils", "AI", "rivals"),
        *("war next", "to the war", "rounds", "last rounds"),
    ),
}
"""The names of the terms, by subject."""


class _Outlook(NamedTuple):
    """A sheet's terms, what each further round on it brings, its focus dice, and this round's terms."""

    terms: tuple[float, ...]
    later: list[float]
    dice: int
    this_round: tuple[float, ...]


class _Holdings(NamedTuple):
    """What is kept beside the sheets, and the tracks.

    Attributes:
        opened: For each sheet, the kept assets that change its outlook.
        uses: For each sheet, the worth of the specialties that could be spent on it.
    """

    terms: Terms
    opened: tuple[object, ...]
    uses: list[float]


class Judge:
    """Values what one player might become in this round, while the other players stay as they are."""

    def __init__(self, game: Game, seat: int, weights: Weights | None = None, *, plain: bool = False) -> None:
        """A `plain` judge takes no account of cards' abilities. It is the one that estimates them."""
        self._game, self._fitted, self._plain = game, weights or fitted(), plain
        me, ahead = game.players[seat], horizon(game.pack, game.revealed)
        if len(me.warfare.wars) < sum(isinstance(each, ts.WarEvent) for each in game.revealed):
            ahead = ahead._replace(wars=(0.0, *ahead.wars), war_next=1.0)  # Cards act first (war.before).
        self.ahead = ahead
        self.prices = prices = _prices(game.pack, ahead.rounds, plain)
        self._network = network(self._fitted, ahead.rounds)
        self._surveys = {sheet.kind.value: survey(sheet.layout, prices) for sheet in me.sheets}
        self._fronts = Fronts(game, me, ahead, prices)
        rivals = [each for each in (*game.players, game.ai) if each and each.seat != seat]
        taken = max((each.mecatol_line for each in rivals if each.mecatol_line is not None), default=-1)
        line = game.pack.mecatol[min(taken + 1, len(game.pack.mecatol) - 1)]
        self._mecatol = line.points / prices.scale + line.votes * prices.assets["vote"]
        self.objectives = {
            each: each.later if any(each.id in rival.objectives for rival in rivals) else each.first
            for each in game.objectives
            if each.condition and each.id not in me.objectives
        }
        self._counted = [
            *dict.fromkeys(what for each in self.objectives for what in _counted(each.condition))
        ]
        self._moment = (
            *(max(ahead.rounds - KNOTS[-1], 0), len(ahead.wars), ahead.productions, ahead.councils),
            *((game.ai is not None) / len(game.players), min(len(game.players) - 1, 3)),
            *(ahead.war_next, min(ahead.wars, default=0), min(ahead.rounds, KNOTS[-1]), min(ahead.rounds, 3)),
        )
        # A move changes little, so each part of the judgement is remembered by what it depends on.
        self._known: dict[object, Any] = {}
        self._numbers: dict[object, int] = {}
        self._by_identity: dict[int, tuple[object, int]] = {}

    def value(self, me: ts.Player, step: str) -> float:
        """The final score to expect. In the `step` "sheet" or "card", some resources are still to come."""
        return self.prices.scale * self._network.worth(self._parts(me, step).values(), phase(me, step))

    def gains(self, before: ts.Player, after: ts.Player, step: str) -> dict[str, float]:
        """The difference in `value` between two ends of a step, by subject."""
        gains = self._network.gains(self._parts(before, step), self._parts(after, step), phase(after, step))
        return {subject: self.prices.scale * gain for subject, gain in gains.items()}

    def _parts(self, me: ts.Player, step: str) -> dict[str, Part]:
        known, weigh = self._known, self._network.weigh
        parts = {
            each[0]: known.get(each) or known.setdefault(each, weigh(*each))
            for each in self.terms(me, step).items()
        }
        key = _CARDS(me)
        parts["ids"] = known.get(key) or known.setdefault(key, self._cards(me))
        return parts

    def number(self, sheet: ts.Sheet) -> int:
        """A number that two sheets share if they have the same marks, in whatever order those were made."""
        if (known := self._by_identity.get(id(sheet))) is None:
            marks = _MARKS[type(sheet)](sheet)
            if type(sheet) is ts.WarfareSheet:
                marks = marks, frozenset(map(_DRAWN, sheet.units))
            # The sheet is kept too, so that no other object can take its id.
            known = self._by_identity[id(sheet)] = sheet, self._number_of(marks)
        return known[1]

    def _number_of(self, value: object) -> int:
        return self._numbers.setdefault(value, len(self._numbers))

    def terms(self, me: ts.Player, step: str) -> Terms:
        """The `TERMS` of a position."""
        known, number, lasting = self._known, self.number, (me.lasting, me.varying)
        numbers = number(me.navigation), number(me.expansion), number(me.industry), number(me.warfare)
        key: object = ("fronts", numbers[3], me.bonus_strength, lasting)
        wars, near, node = known.get(key) or known.setdefault(key, self._fronts.terms(me))
        holdings, opened, uses = self._holdings(me, numbers)
        terms: Terms = {"moment": self._moment, "wars": wars, "grid": (near, node), **holdings}
        outlooks = []
        active = me.active_sheet if step in _BEFORE_THE_ROLL or me.pool or me.own_dice.aside else None
        for kind, marks, kept, use in zip(_SHEETS, numbers, opened, uses, strict=True):
            if kind == active:
                outlook = self._outlook(me, kind, (marks, kept, lasting), node, step, use)
                terms[f"{kind} round"] = outlook.this_round
            else:
                key = (kind, marks, kept, lasting)
                outlook = known.get(key) or known.setdefault(
                    key, self._outlook(me, kind, (marks, kept, lasting), node)
                )
            outlooks.append(outlook)
            terms[kind] = outlook.terms
        terms["rounds"] = _share_out(outlooks, self.ahead.rounds)
        rounds = self.ahead.rounds + 0.5 * (step in _BEFORE_THE_ROLL)
        counts = [ts.measure(me, what, game=self._game) if what else me for what in self._counted]
        key = ("chances", rounds, *counts)
        terms["objectives"] = known.get(key) or known.setdefault(key, self._chances(me, rounds))
        terms["points"] = (self._points(me) / self.prices.scale,)
        if me.owed:
            terms["owed"] = self._owed(me, node)
        return terms

    def _points(self, me: ts.Player) -> float:
        """The VP that are scored, and those that the end of the game would add as things stand."""
        points: float = sum(map(_POINTS, me.awards))
        if rate := self._game.pack.trade_goods_per_vp:
            goods = me.trade_goods
            points += goods / rate if self.ahead.rounds or self.ahead.productions else goods // rate
        for each, worth in _end_scoring(me.faction, me.relics, me.house_rules):
            count = ts.measure(me, each.measure, game=self._game)
            points += worth * (count / each.per if self.ahead.rounds else count // each.per)
        return points

    def _outlook(
        self, me: ts.Player, kind: str, marks: tuple[object, ...], node: float, step: str = "", use: float = 0
    ) -> _Outlook:
        """With a `step`, the sheet is active. `use` is then the worth of the specialties to spend on it."""
        sheet, prices, held, known = getattr(me, kind), self.prices, me.assets, self._known
        dice = [resource in sheet.focus for resource in RESOURCES]
        supply: list[float] = [me.pool[resource] if step else 0 for resource in RESOURCES]
        to_unlock = [not die and held[focus] > 0 for die, focus in zip(dice, _FOCUS, strict=True)]
        if step in _BEFORE_THE_ROLL:
            card = getattr(self._game.event, "resources", ()) if step == "sheet" else ()
            for n, resource in enumerate(RESOURCES):
                supply[n] += card.count(resource) + prices.black[n] + prices.focus * (dice[n] or to_unlock[n])
        for aside in me.own_dice.aside if step else ():  # It is yet to be rolled again.
            for n, resource in enumerate(RESOURCES):
                is_black = aside.kind == "black"
                supply[n] += prices.black[n] / 3 if is_black else prices.focus * (aside.resource == resource)
        if kind == "warfare":  # Where the units stand makes no difference to its projects.
            marks = (_PAID(sheet), *marks[1:])
        now, near, sizes, later = known.get(key := (marks, *supply)) or known.setdefault(
            key, self._harvest(me, sheet, marks, supply, dice)
        )
        if kind == "warfare":  # Its projects are at the usual price of a node.
            need = 0.3 + 0.7 * node / NODE
            now, near, later = now * need, near * need, [later[0] * (0.7 + 0.3 * need), *later[1:]]
        spare = [min(each, 12) for each in supply]
        this_round = (now, near, *spare, min(held["trade-good"], 8), use, sum(to_unlock), 1)
        terms = (near, later[0], later[1], later[2] + later[3], *sizes, *dice)
        return _Outlook(terms, later, sum(dice), this_round)

    def _harvest(
        self, me: ts.Player, sheet: ts.Sheet, marks: object, supply: Sequence[float], dice: list[bool]
    ) -> Harvest:
        known, prices, found = self._known, self.prices, self._surveys[sheet.kind]
        planets = me.assets["planet"]
        if (costs := known.get(key := (found, planets, *dice, *supply))) is None:
            income = [prices.card[n] + prices.black[n] + prices.focus * dice[n] for n in range(3)]
            costs = known[key] = found.costs([*supply, planets], [*income, 0.9])
        if (projects := known.get((found, marks))) is None:
            projects = found.projects(me, sheet, self._mecatol)
            for each in me.changes:
                if isinstance(each.change, ts.Forbid) and (banned := found.marks.get(each.change.what)):
                    projects = [project for project in projects if not project[2] & banned]
            known[found, marks] = projects
        return harvest(projects, costs, sum(supply), ~found.marks.get("unlock-planet", 0))

    def _holdings(self, me: ts.Player, numbers: tuple[int, ...]) -> "_Holdings":
        known, held = self._known, me.assets
        tracks = [
            known.get(marks) or known.setdefault(marks, self._number_of(_tracks_on(sheet)) + 1)
            for marks, sheet in zip(numbers, _ALL_SHEETS(me), strict=True)
        ]
        key = (held, me.bonus_strength, me.relics_due, me.faction, me.relics, me.uses, *tracks)
        found: _Holdings | None = known.get(key)
        if found is None:
            uses = {each: self._uses(me, each) for each in _SPECIALTIES if held[each]}
            best = [worth for each, found in uses.items() for worth, _ in found[: held[each]]]
            kinds = [min(held[each], 2) for each in _SPECIALTIES]
            terms = self._assets(me) | self._tracks(me) | {"specialties": (len(best), sum(best), *kinds)}
            units = (held["dreadnought"] > 0, held["war-sun"] > 0, me.bonus_strength)
            by_sheet = [
                sum(
                    max([worth for worth, sheet in each if sheet == kind], default=0)
                    for each in uses.values()
                )
                for kind in _SHEETS
            ]
            found = known[key] = _Holdings(terms, (None, held["planet"], None, units), by_sheet)
        return found

    def _assets(self, me: ts.Player) -> Terms:
        held, ahead, unlocked = me.assets, self.ahead, len(me.expansion.unlocked)
        planets, votes = min(held["planet"], 8), min(held["vote"], 20)
        return {
            "trade goods": (min(held["trade-good"], 5 * ahead.rounds), min(held["trade-good"], 3)),
            "votes": (votes, votes**0.5 * min(ahead.councils, 1), me.industry.vote_icons * ahead.councils),
            "planets": (min(planets, 1), min(max(planets - 1, 0), 2), max(planets - 3, 0), unlocked),
            "focus": tuple(min(held[each], 4) ** 0.8 for each in _FOCUS),
            "units": tuple(held[unit] > 0 or ts.Unit(unit.value) in me.warfare.unlocked for unit in _LOCKED),
            "cards": (min(me.relics_due, len(self._game.pack.relics)), _unused(me)),
        }

    def _uses(self, me: ts.Player, specialty: str) -> list[tuple[float, str]]:
        """The worth and the sheet of each thing that a specialty could unlock or claim, best first."""
        prices, industry = self.prices, me.industry
        uses = [
            (prices.technology(each), sheet.kind.value)
            for sheet in me.sheets
            for each in sheet.layout.technologies
            if each.specialty == specialty and each.id not in sheet.technologies
        ]
        uses += [
            (sum(prices.icon(industry.layout.asset_at(cell)) for cell in each.cells), "industry")
            for each in industry.layout.sections
            if each.specialty == specialty and each.id not in industry.sections
        ]
        return sorted((use for use in uses if use[0] > 0), reverse=True)

    def _tracks(self, me: ts.Player) -> Terms:
        """What lies further along each track, which counts for less with every box on the way."""
        sheet, population = me.industry, me.expansion.population
        chart, printed, productions = sheet.chart, sheet.layout.chart, self.ahead.productions
        if (terms := self._known.get((chart, population))) is None:
            rows = sum(
                self.prices.icon(icon) * 0.6**away
                for row in _ROWS
                for away, icon in enumerate(printed.row(row)[chart[row] :], 1)
            )
            columns = sum(
                goods * 0.7 ** sum(max(column - each, 0) for each in (chart.red, chart.green, chart.blue))
                for column, goods in enumerate(printed.trade_goods[chart.columns :], chart.columns + 1)
            )
            values = me.expansion.layout.population[population:]
            terms = self._known[chart, population] = {
                "chart": (sheet.trade_good_icons * productions, rows, columns * productions),
                "population": (sum(vp * 0.7**away for away, vp in enumerate(values, 1)) / self.prices.scale,),
            }
        return dict(terms)

    def _cards(self, me: ts.Player) -> Part:
        """Cards and layouts that were fitted are known by id. Any other card's abilities are estimated."""
        known, rounds = self._fitted.terms["ids"], self.ahead.rounds
        worth, inputs = self._network.weigh_cards(card_ids(me))
        abilities = [each for card in me.cards if card.id not in known for each in card.abilities]
        for change in (each.change for each in me.lasting):
            lasts = min(rounds + 0.5, {"game": _NEVER, "stage": 2}.get(change.until, 1))
            if isinstance(change, ts.GainAbility) and not self._plain:
                worth += ability_worth(self._game.pack, change.ability, lasts)
            elif not isinstance(change, ts.Strength):
                worth += _CHANGE * lasts * (-1 if isinstance(change, ts.Forbid) else 1)
        if not self._plain:
            worth += sum(
                ability_worth(self._game.pack, a, rounds) for a in abilities if a.trigger not in _AT_ONCE
            )
        return worth, inputs

    def _owed(self, me: ts.Player, node: float) -> tuple[float, ...]:
        marks = nodes = assets = 0.0
        for choice in me.owed[:20]:
            if isinstance(choice, ts.OwedUnit):
                nodes += sum(
                    [len(each.shape) for each in me.warfare.layout.units if each.unit is choice.unit]
                )
            elif isinstance(choice, ts.OwedAsset):
                assets += max([self.prices.assets[each] for each in choice.options])
            else:
                marks += 1
        return marks, nodes * node, assets

    def _chances(self, me: ts.Player, rounds: float) -> tuple[float, ...]:
        """The VP of the objectives that this round meets, and of the others, by how likely each is."""
        terms = [0.0] * len(TERMS["objectives"])
        for objective, points in self.objectives.items():
            worth, place = points / self.prices.scale, 1 + 2 * _SHEETS.index(objective.sheet)
            if not (gaps := self.gaps(me, objective.condition)):
                terms[0] += worth
            elif all(gap < _NEVER for _, gap in gaps):
                odds = odds_terms(self._fitted, gaps, rounds)
                chance = logistic(sum([self._fitted.odds.get(name, 0.0) * term for name, term in odds]))
                terms[place : place + 2] = worth * chance, worth * chance * (1 - chance)
        return tuple(terms)

    def meets(self, me: ts.Player, objective: ts.Objective) -> bool:
        return not self.gaps(me, objective.condition)

    def gaps(self, me: ts.Player, condition: ts.Condition | None) -> list[Gap]:
        """What is missing for a condition to hold. It is nothing if the condition holds."""
        game = self._game
        if type(condition) is ts.AtLeast:
            what = condition.measure
            gap = condition.count - ts.measure(me, what, game=game)
            return [(what if type(what) is ts.Measure else "other", gap)] if gap > 0 else []
        if type(condition) is ts.AllOf:
            return [gap for part in condition.conditions for gap in self.gaps(me, part)]
        if type(condition) is ts.AnyOf:
            ways = [self.gaps(me, part) for part in condition.conditions]
            return min(ways, key=lambda gaps: sum([_effort(self._fitted, *gap) for gap in gaps]))
        assert condition is not None
        players = tuple(me if each.seat == me.seat else each for each in game.players)
        return (
            [] if ts.holds(attrs.evolve(game, players=players), me.seat, condition) else [("other", _NEVER)]
        )


def _fields(kind: type, *left_out: str) -> "attrgetter[Any]":
    """Reads every field that makes two values differ, so that a new field cannot be forgotten."""
    return attrgetter(*(each.name for each in attrs.fields(kind) if each.eq and each.name not in left_out))


_MARKS: Final = {
    kind: _fields(kind, "routes", "units", "wars")
    for kind in (ts.NavigationSheet, ts.ExpansionSheet, ts.IndustrySheet, ts.WarfareSheet)
}
_PAID: Final = _fields(ts.WarfareSheet, "units", "wars", "occupied_mask")
_DRAWN: Final = _fields(ts.DrawnUnit)
_ALL_SHEETS: Final = attrgetter(*_SHEETS)
_CARDS: Final = attrgetter("faction", "relics", "lasting", *(f"{sheet}.technologies" for sheet in _SHEETS))
_POINTS: Final = attrgetter("points")
BESIDE_THE_SHEETS: Final = _fields(ts.Player, "awards", *_SHEETS)


def _tracks_on(sheet: ts.Sheet) -> object:
    """What `Judge._holdings` reads of a sheet."""
    if isinstance(sheet, ts.ExpansionSheet):
        return sheet.technologies, sheet.unlocked, sheet.population
    if isinstance(sheet, ts.IndustrySheet):
        return sheet.technologies, sheet.sections, sheet.chart
    return sheet.technologies, isinstance(sheet, ts.WarfareSheet) and sheet.unlocked


def _unused(me: ts.Player) -> int:
    """How many of the abilities that a player may use once in a game are still to be used."""
    used = [(each.card, each.ability) for each in me.uses]
    return sum([each not in used for each in _once_a_game(me.cards)])


@lru_cache(maxsize=256)
def _once_a_game(cards: tuple[Any, ...]) -> list[tuple[str, int]]:
    return [
        (card.id, place)
        for card in cards
        for place, ability in enumerate(card.abilities)
        if (ability.trigger, ability.limit) == ("use", "game")
    ]


def _share_out(outlooks: list[_Outlook], rounds: float) -> tuple[float, ...]:
    """The terms of giving each round that is left to the sheet where it brings most."""
    offers = sorted([(worth, place) for place, each in enumerate(outlooks) for worth in each.later])
    terms = [offers[-1][0]] + [0.0] * 12
    while rounds > 0 and offers:
        worth, place = offers.pop()
        part = 1.0 if rounds >= 1 else rounds
        terms[3 * place + 1] += part * worth
        terms[3 * place + 2] += part
        terms[3 * place + 3] += part * outlooks[place].dice
        rounds -= 1
    return tuple(terms)


def _counted(condition: ts.Condition | None) -> list[ts.Quantity | None]:
    """What `Judge.gaps` reads of a player for a condition. `None` stands for anything at all."""
    if isinstance(condition, ts.AllOf | ts.AnyOf):
        return [what for part in condition.conditions for what in _counted(part)]
    return [condition.measure if isinstance(condition, ts.AtLeast) else None]


def _effort(weights: Weights, measure: str, gap: int) -> float:
    """The rounds that it takes to close a gap, at the average pace."""
    return gap / weights.pace.get(measure, 0.3)


def odds_terms(weights: Weights, gaps: Iterable[Gap], rounds: float) -> list[tuple[str, float]]:
    """What the chance of an objective depends on. A gap counts once as any measure's, and once as its own."""
    terms = [("constant", 1.0), ("rounds", rounds / 10)]
    for measure, gap in gaps:
        effort = _effort(weights, measure, gap) / (rounds + 0.5) ** 0.5
        terms += [("gaps", 1 / (rounds + 0.5)), ("effort", effort), (measure, effort)]
    return terms


def card_ids(me: ts.Player) -> list[str]:
    """The ids under which the weights know a player's cards and layouts."""
    return [card.id for card in me.cards] + [sheet.layout.id for sheet in me.sheets]


def phase(me: ts.Player, step: str) -> str:
    """The phase of the round, for the network. It is "end" once nothing is left to spend or settle."""
    if step in _BEFORE_THE_ROLL and me.active_sheet:
        return step
    return "dice" if me.owed or (me.active_sheet and me.pool) or me.own_dice.aside else "end"


@lru_cache(maxsize=64)
def _prices(pack: ts.Pack, rounds: float, plain: bool) -> Prices:
    def estimate(technology: ts.Technology) -> float:
        return 0.0 if plain else sum(ability_worth(pack, each, rounds) for each in technology.abilities)

    return Prices(pack, rounds, fitted(), estimate)


@lru_cache(maxsize=256)
def _end_scoring(faction: ts.Faction | None, *others: tuple[Any, ...]) -> list[tuple[ts.ForEach, int]]:
    """What some cards count at the end of the game, and the VP for each."""
    cards = [card for each in ((faction,), *others) for card in each if card]
    return [
        (effect, sum(each.points for each in effect.effects if isinstance(each, ts.Score)))
        for card in cards
        for ability in card.abilities
        if ability.trigger == "game-end" and not ability.condition
        for effect in ability.effects
        if isinstance(effect, ts.ForEach)
    ]


_AT_ONCE: Final = ("setup", "acquire")
# How often a trigger fires in a Strategy round, where that is far from the usual third of a time.
_FIRINGS: Final = {"card-step": 1.0, "dice-step": 1.0, "use": 0.6, "faction-icon": 0.15}


def ability_worth(pack: ts.Pack, ability: ts.Ability, rounds: float) -> float:
    """A rough guess at what an ability brings in so many rounds: its worth once, times how often it fires."""
    times = 1.0 if ability.trigger in (*_AT_ONCE, "game-end") else rounds * _FIRINGS.get(ability.trigger, 0.3)
    if ability.trigger == "always":  # The trial grants its change for the whole game.
        times = rounds / (_trial(pack)[1].ahead.rounds or 1)
    if ability.limit in ("game", "stage"):
        times = min(times, ability.times * (1 if ability.limit == "game" else 1 + rounds / 3))
    if ability.trigger not in _AT_ONCE:
        times *= 0.4 if ability.condition else 0.7  # The trial is early, when things are worth most.
    return times * _worth_once(pack, ability)


@lru_cache(maxsize=1024)
def _worth_once(pack: ts.Pack, ability: ts.Ability) -> float:
    """Have the engine grant the effects in a trial game, so that no kind of effect needs its own price."""
    before, judge = _trial(pack)
    after, gain = before, 0.0
    for effect in ability.effects:
        if isinstance(effect, ts.Gain):  # Its price is a mean over many games, so it is surer than one trial.
            gain += effect.count * judge.prices.assets[effect.asset]
        elif not ts.check(after, ts.Grant(0, effect)):  # One that needs its trigger's spot cannot be granted.
            after = ts.reduce(after, ts.Grant(0, effect))
    old, new = (judge.value(each.players[0], "card") for each in (before, after))
    gain = gain + (new - old) / judge.prices.scale or _UNSEEN
    gain -= sum(cost.count * judge.prices.assets[cost.asset] for cost in ability.cost)
    return max(gain, 0.0) if ability.cost or ability.trigger == "use" else gain


@lru_cache(maxsize=16)
def _trial(pack: ts.Pack) -> tuple[ts.GameState, Judge]:
    """A solo game at its first card step, with a planet to develop, systems to claim and assets to lose."""
    # The faction is named, since a pack may have too few to deal a hand.
    state = ts.new_game(1, pack=pack, sheets="shared", chance="manual", factions=[pack.factions[0].id])
    while state.step != "card" and not state.is_over:
        action = ts.default_action(state, 0) if state.to_act else ts.chance_outcomes(state)[0][0]
        state = ts.reduce(state, action)
    for mark in ("unlock-planet", "explore", "explore"):
        state = ts.reduce(state, ts.Grant(0, ts.FreeMark(ts.Mark(mark))))
        while state.players[0].owed:
            state = ts.reduce(state, ts.legal_actions(state, 0)[0])
    for asset in ("trade-good", "vote", "strength"):
        state = ts.reduce(state, ts.Grant(0, ts.Gain(asset)))
    return state, Judge(state, 0, plain=True)


def project(view: ts.View | ts.GameState) -> tuple[float, ...]:
    """Each seat's expected final score, if everyone plays on about as well as `GreedyBot`.

    Args:
        view: Any seat's view or a spectator's, at any point of a game. A whole state will do too.

    Returns:
        The scores by seat. Once the game is over, they are the final totals.

    Raises:
        TypeError: For anything but a view or a state.

    Examples:
        >>> import twinscribe as ts
        >>> from twinscribe.bots import project
        >>> scores = project(ts.view(ts.new_game(3, seed=1), None))
        >>> [80 < score < 120 for score in scores]
        [True, True, True]
    """
    if not isinstance(view, ts.View | ts.GameState):
        raise TypeError(f"Expected a View or a GameState, not {type(view).__name__}")
    if view.is_over:
        return tuple(float(ts.standing(view, player.seat).total) for player in view.players)
    step, scores = stage_of(view), []
    for player in view.players:
        judge, ways = Judge(view, player.seat), [player]
        if step == "sheet" and not player.active_sheet:
            ways = [attrs.evolve(player, active_sheet=kind) for kind in ts.SheetKind]
        scores.append(max(judge.value(each, step) for each in ways))
    return tuple(scores)


def stage_of(game: Game) -> str:
    """The `step` to judge by. Between the card step and the roll it is still "card": the dice are to come."""
    before_roll = isinstance(game.event, ts.StrategyEvent) and game.dice is None
    if game.step != "sheet" and before_roll and any(each.active_sheet for each in game.players):
        return "card"
    return game.step.value
