"""What an example's script plays on: a game on manual chance, which it steers and checks.

A script works out from the pack what should happen, and checks that against the engine. It never assumes a
layout or a card: if the pack lacks what it needs, it raises `NoExample`.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import cycle, islice
from random import Random
from typing import Final, TypeAlias, TypeVar

from attrs import frozen

import twinscribe as ts
from twinscribe.base.messages import Message, say
from twinscribe.base.vocabulary import asset_or_resource
from twinscribe.bots import GreedyBot
from twinscribe.reference.pictures import Diagram, Picture, Row, Shown

T = TypeVar("T")
Facts: TypeAlias = tuple[ts.Fact, ...]

NAMES: Final = ("Ada", "Bo", "Cy")
ADA, BO, CY = range(3)
_GAMES: Final = 12


class NoExample(ts.TwinscribeError):
    """The pack does not offer what an example needs. `lack` is a sentence that says what."""

    def __init__(self, lack: Message) -> None:
        super().__init__(lack)
        self.lack = lack


class WrongExample(ts.TwinscribeError):
    """The engine did not do what an example says."""


@frozen
class Refused:
    """An attempt in words, the action and the state that it was tried on, and the engine's answer.

    Attributes:
        beforehand: Whether it was tried before the example's own moves.
        decides: Whether its picture is the point of the example, and so comes first.
    """

    attempt: Message
    state: ts.GameState
    action: ts.Action | None
    rule: str
    answer: object
    beforehand: bool = False
    decides: bool = False


def first(options: Iterable[T], lack: Message) -> T:
    """The first option. If there is none, `NoExample` is raised with the sentence `lack`."""
    for option in options:
        return option
    raise NoExample(lack)


def unaccepted(icons: Iterable[Iterable[ts.Resource]]) -> list[ts.Resource]:
    """One resource that crosses none of a cost's icons, if there is any."""
    accepted = {resource for icon in icons for resource in icon}
    return [each for each in ts.Resource if each not in accepted][:1]


def among(facts: Iterable[ts.Fact], kind: type[T], seat: int | None = None) -> list[T]:
    return [fact for fact in facts if seat in (None, fact.seat) and isinstance(fact, kind)]


class Scene:
    """One example as it is played: set it up, `show` it, play on, and `expect` what the rule promises.

    Attributes:
        rule: The id of the rule that it shows.
        side: Which of each sheet's sides Ada plays. 0 is the shared side, which the others play.
    """

    record: ts.Record

    def __init__(self, rule: str, pack: ts.Pack, side: int) -> None:
        self.rule, self.pack, self.side = rule, pack, side
        self.story: Message | None = None
        self.pictures: tuple[Shown, ...] = ()
        self.claims: list[Message] = []
        self.refusals: list[Refused] = []
        self.sit(min(len(NAMES), self.seats) or 1)
        self.shown = self.record

    @property
    def seats(self) -> int:
        """How many the pack can seat if each is given a faction."""
        return min(self.pack.max_players, len(self.pack.factions))

    @property
    def state(self) -> ts.GameState:
        return self.record.state

    @property
    def ada(self) -> ts.Player:
        return self.state.players[ADA]

    @property
    def before(self) -> ts.GameState:
        """The state that was shown."""
        return self.shown.state

    @property
    def ada_before(self) -> ts.Player:
        return self.before.players[ADA]

    @property
    def facts(self) -> Facts:
        """What has happened since then."""
        since = self.record.transitions()[len(self.shown.actions) + 1 :]
        return tuple(fact for step in since for fact in step.facts)

    # Setting the scene.

    def sit(
        self, players: int, faction: ts.Faction | None = None, difficulty: ts.DifficultyLike = "normal"
    ) -> None:
        """Start again. Unless Ada is given a faction, those with the shortest text are played."""
        self.need(players)
        plain = sorted(self.pack.factions, key=lambda each: (each != faction, len(each.text)))
        sides = [self.pack.layouts(kind) for kind in ts.SheetKind]
        own, shared = [each[self.side % len(each)] for each in sides], [each[0] for each in sides]
        self.record = ts.Record.start(
            NAMES[:players],
            pack=self.pack,
            chance="manual",
            factions=plain[:players],
            layouts=[own, *[shared] * (players - 1)],
            difficulty=difficulty,
        )

    def suppose(self, pack: ts.Pack) -> None:
        """Start again with a changed pack, to show a kind of card that this one lacks."""
        self.pack = pack
        self.sit(len(self.state.players))

    def need(self, players: int) -> None:
        if self.seats < players:
            raise NoExample(
                say("It takes {players} players, which is more than the pack seats.", players=players)
            )

    def until(self, kind: type[ts.Event], stage: int | None = None, *, keep: bool = False) -> ts.RevealEvent:
        """Pass until such an event may be revealed. Without `keep`, everyone then loses their kept assets."""
        events = [each for each in self.pack.events if isinstance(each, kind) and stage in (None, each.stage)]
        wanted = set(map(ts.RevealEvent, events))
        while not self.state.is_over:
            for action in self.draws():
                if isinstance(action, ts.RevealEvent) and action in wanted:
                    if not keep:
                        self._empty_hands()
                    return action
            self.idle()
        raise NoExample(say("The deck has too few events of the kind that it needs."))

    def strategy(self, sheet: str, *, together: bool = False, keep: bool = False) -> None:
        """Go to a card step on a sheet. Unless they play `together`, the others have finished it."""
        self.do(self.until(ts.StrategyEvent, keep=keep))
        self.do(*(ts.ChooseSheet(seat, ts.SheetKind(sheet)) for seat in self.state.to_act))
        self.settle()
        if not together:
            self.others_finish()

    def roll(self) -> None:
        """Finish the card step, and roll a mix of faces."""
        self.finish()
        black, focus = dict.fromkeys(self.pack.dice.black), self.pack.dice.focus
        self.do(*(ts.RollDie("black", face) for face in islice(cycle(black), 3)))
        self.do(*map(ts.RollDie, ts.Resource, (max(focus), min(focus), min(focus))))
        self.settle()

    def watch(
        self,
        find: Callable[[ts.GameState, Facts], T],
        lack: Message,
        players: int = len(NAMES),
        faction: ts.Faction | None = None,
        games: int = _GAMES,
    ) -> tuple[ts.Action, T]:
        """Go to just before an action of a bots' game in whose facts `find` finds something. Return both."""
        for seed in range(games):
            record, steps = _bot_game(self.pack, min(players, self.seats), faction, seed)
            for place, action in enumerate(record.actions):
                if found := find(steps[place].state, steps[place + 1].facts):
                    self.record = record.branch(place)
                    return action, found
        raise NoExample(say("In {games} games between bots, {lack}.", games=games, lack=lack))

    def _empty_hands(self) -> None:
        for player in self.state.players:
            for asset, count in player.assets.items():
                self.do(*[ts.Grant(player.seat, ts.Lose(asset))] * count)

    # Playing.

    def do(self, *actions: ts.Action) -> None:
        for action in actions:
            self.record = self.record.play(action)

    def grant(self, effect: ts.Effect, seat: int = ADA) -> None:
        self.do(ts.Grant(seat, effect))

    def give(self, asset: str, count: int = 1, seat: int = ADA) -> None:
        for _ in range(count):
            self.grant(ts.Gain(asset_or_resource(asset)), seat)
            self.settle()
            while self.state.next_draw and self.state.next_draw.kind == "relic":
                self.idle()
                self.settle()

    def afford(self, *actions: ts.PlayerAction) -> None:
        """Top up the pool to what these marks cost."""
        for seat in sorted({action.seat for action in actions}):
            costs = [getattr(action, "pay", None) for action in actions if action.seat == seat]
            for resource, held in self.state.players[seat].pool.items():
                self.give(resource, costs.count(resource) - held, seat)

    def mark(self, *actions: ts.PlayerAction) -> None:
        """Make marks whatever they cost, and get any choices out of the way."""
        for action in actions:
            self.afford(action)
            self.do(action)
            self.settle()

    def draws(self) -> Iterator[ts.TableAction]:
        return (action for action, _ in ts.chance_outcomes(self.state))

    def idle(self) -> None:
        """Play the default action, or make a draw. The final War is drawn only if nothing else can be."""
        if self.state.to_act:
            self.do(ts.default_action(self.state, self.state.to_act[0]))
            return
        endings = [ts.RevealEvent(each) for each in self.pack.events if getattr(each, "final", False)]
        self.do(min(self.draws(), key=lambda action: action in endings))

    def settle(self) -> None:
        """Decline every choice that may be declined, and take the first option of the rest."""
        while owing := [seat for seat in self.state.to_act if self.state.players[seat].owed]:
            self.do(ts.default_action(self.state, owing[0]))

    def others_finish(self) -> None:
        self.settle()
        self.do(*(ts.Done(seat) for seat in self.state.to_act if seat != ADA))

    def finish(self) -> None:
        """Pass until the open step has closed, and the relics and choices that it leaves are settled."""
        step = self.state.step_number
        while self.state.step_number == step or self._is_unsettled():
            self.idle()

    def end_round(self) -> None:
        """Pass until the next event is about to be turned up, or the game is over."""
        while not self.state.is_over and not any(isinstance(each, ts.RevealEvent) for each in self.draws()):
            self.idle()

    def _is_unsettled(self) -> bool:
        return any(player.owed or player.relics_due for player in self.state.players)

    # Telling and checking.

    def show(self, story: Message, *pictures: Shown | str) -> None:
        """Start the example here. A string is one of Ada's sheets; with no pictures, the table is drawn."""
        self.story, self.shown = story, self.record
        self.pictures = tuple(Picture(p) if isinstance(p, str) else p for p in pictures) or (Picture(),)

    def show_marks(self, story: Message, *actions: ts.PlayerAction) -> None:
        """Show the sheet that these marks go on, with enough in the pool for them, and make them."""
        self.afford(*actions)
        self.show(story, Picture(ts.sheet_of(self.state, actions[0])))
        for action in actions[:-1]:
            self.do(action)
            self.settle()
        self.do(actions[-1])

    def picture(self, *pictures: Shown) -> None:
        """Show these instead, now that it is known how the example ends."""
        self.pictures = pictures

    def diagram(self, *rows: Row) -> None:
        """Show a diagram instead."""
        self.picture(Diagram(*rows))

    def expect(self, claim: Message, *checks: object) -> None:
        """Add a sentence about the result. Every check must be true, or the example is wrong."""
        if not checks or not all(checks):
            raise WrongExample(f"it says {str(claim)!r}, but the engine does otherwise")
        self.claims.append(claim)

    def refuse(
        self,
        attempt: Message,
        action: ts.Action,
        rule: str | None = None,
        state: ts.GameState | None = None,
        *,
        decides: bool = False,
    ) -> None:
        """Try an action that must be refused: by the example's own rule and now, unless others are given."""
        rule, state = rule or self.rule, state or self.state
        refusal = ts.check(state, action)
        if refusal is None or refusal.rule != rule:
            raise WrongExample(f"{rule} should refuse {action}, but the engine says: {refusal or 'legal'}")
        self.refusals.append(
            Refused(attempt, state, action, rule, refusal, beforehand=not self.story, decides=decides)
        )

    def told(self, kind: type[T], seat: int | None = ADA) -> list[T]:
        """The facts of one kind since the example started: one seat's, or with `None` anyone's."""
        return among(self.facts, kind, seat)

    def claimed(self, icon: ts.Icon, source: str, seat: int = ADA) -> bool:
        """Whether a printed asset has come to a player from that kind of source."""
        if icon.more:
            return all(self.claimed(part, source, seat) for part in icon.parts)
        if not icon.count:  # A war without a penalty.
            return True
        if icon.count < 0 and icon.asset.is_kept:
            lost = [fact for fact in self.told(ts.AssetLost, seat) if fact.source.kind == source]
            return (
                any(f.asset is icon.asset for f in lost) or not self.before.players[seat].assets[icon.asset]
            )
        gains = self.told(ts.AssetClaimed, seat)
        return (icon.asset, icon.count, source) in [(f.asset, f.count, f.source.kind) for f in gains]


@lru_cache(maxsize=4 * _GAMES)
def _bot_game(
    pack: ts.Pack, players: int, faction: ts.Faction | None, seed: int
) -> tuple[ts.Record, tuple[ts.Transition, ...]]:
    """A whole game on manual chance, so that each reveal and roll is an action of its own."""
    chance, bot = Random(seed), GreedyBot(seed)
    factions = sorted(pack.factions, key=lambda each: (each != faction, chance.random()))[:players]
    record = ts.Record.start(NAMES[:players], pack=pack, chance="manual", sheets="shared", factions=factions)
    while not (state := record.state).is_over:
        if state.to_act:
            record = record.play(bot.choose(ts.view(state, state.to_act[-1])))
        else:
            draws, odds = zip(*ts.chance_outcomes(state), strict=True)
            record = record.play(chance.choices(draws, list(map(float, odds)))[0])
    return record, record.transitions()


Script: TypeAlias = Callable[[Scene], None]

SCRIPTS: Final[dict[str, Script]] = {}


def example(rule: str) -> Callable[[Script], Script]:
    """Register the decorated function as the script of a rule's example."""
    return lambda script: SCRIPTS.setdefault(rule, script)
