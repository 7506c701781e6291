"""The tiny pack, and ways to reach a state on it by legal play."""

import hashlib
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pytest

import twinscribe as ts

TINY_PATH = Path(__file__).parent / "packs" / "tiny"
TINY = ts.load_pack(TINY_PATH)
EXPANSION_PATH = Path(__file__).parents[1] / "examples" / "expansion_pack"
EXPANSION = ts.load_pack(EXPANSION_PATH)
MORE_CARDS = ts.load_pack(EXPANSION_PATH.with_name("more_cards.toml"))
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_FACES = {"M": "material", "I": "influence", "R": "research"}


@cache
def variant(toml: str) -> ts.Pack:
    """The tiny pack with some settings, sheets or cards added or replaced."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pack.toml")
        path.write_text(f"format = 1\nid = 'variant'\nextends = '{TINY_PATH}'\n{toml}", encoding="utf-8")
        return ts.load_pack(path)


def with_abilities(*abilities: str, more: str = "") -> ts.Pack:
    """The tiny pack, in which the faction that Ada takes by default has these abilities."""
    icon = "{ on = 'faction-icon', effects.gain = 'war-sun' }"
    return variant(f"{more}\n[faction.plain-1]\nabilities = [{', '.join((*abilities, icon))}]")


def chosen(options, *key):
    """One of the options, by a hash of the key: the same in every process and Python version."""
    return options[int.from_bytes(hashlib.sha256(repr(key).encode()).digest()) % len(options)]


def playthrough(state: ts.GameState, key: object) -> Iterator[tuple[ts.GameState, ts.Action, ts.Transition]]:
    """Each `(state before, action, transition)` of a game. Seats interleave, and seldom pass early."""
    number = 0
    while not state.is_over:
        number += 1
        if state.to_act:
            actions = ts.legal_actions(state, chosen(state.to_act, key, "seat", number))
            busy = [action for action in actions if not isinstance(action, ts.Done | ts.Decline)]
            if busy and chosen(range(12), key, "pass", number):
                actions = busy
            action = chosen(sorted(actions, key=str), key, "action", number)
        else:
            action = chosen(ts.chance_outcomes(state), key, "table", number)[0]
        after = ts.transition(state, action)
        yield state, action, after
        state = after.state


@cache
def _position(players, before, pack, factions, speaker, difficulty):
    return ts.position(
        NAMES[:players],
        before=before,
        pack=pack,
        sheets="shared",
        factions=factions,
        speaker=speaker,
        difficulty=difficulty,
    )


class Table:
    """A manual game that a test plays move by move. Player actions are given as their codes.

    Every move is checked against `legal_actions`, and every refusal against `check` too.

    Attributes:
        state: The state now.
        facts: All that has happened since the table was made.
    """

    def __init__(self, state: ts.GameState) -> None:
        self.state = state
        self.facts: list[ts.Fact] = []

    @classmethod
    def before(cls, event, players=3, *, faction="plain-1", pack=TINY, speaker=0, difficulty="normal"):
        """Everyone has passed until `event` may be revealed. Only Ada, in seat 0, has a choice of faction."""
        factions = (faction, *(f"plain-{seat + 1}" for seat in range(1, players)))
        return cls(_position(players, event, pack, factions, speaker, difficulty))

    @classmethod
    def on(cls, sheet, players=3, **setup):
        """The first card step, with the sheet active for everyone and two of each resource to spend."""
        return cls.before("blue-1", players, **setup).strategy(sheet, "blue-1")

    @classmethod
    def with_objective(cls, objective, players=3, **setup):
        """Before the first event, with this objective in play."""
        factions = [f"plain-{seat + 1}" for seat in range(players)]
        setup = {"pack": TINY, "sheets": "shared", "factions": factions, "chance": "manual"} | setup
        table = cls(ts.new_game(NAMES[:players], **setup))
        while table.state.next_draw.kind == "objective":
            wanted = ts.DrawObjective(objective)
            table.do(wanted if wanted in table.outcomes else table.outcomes[0])
        return table

    @property
    def ada(self) -> ts.Player:
        return self.state.players[0]

    @property
    def bo(self) -> ts.Player:
        return self.state.players[1]

    @property
    def cy(self) -> ts.Player:
        return self.state.players[2]

    @property
    def outcomes(self) -> list[ts.TableAction]:
        return [action for action, _ in ts.chance_outcomes(self.state)]

    def legal(self, verb="", seat=0) -> set[str]:
        """The codes of a seat's legal actions, or the rest of those that start with a verb."""
        codes = [action.code for action in ts.legal_actions(self.state, seat)]
        assert len(set(codes)) == len(codes)
        return {code.removeprefix(verb).strip() for code in codes if verb in ("", code.split()[0])}

    def standing(self, seat=0) -> ts.Standing:
        return next(each for each in ts.standings(self.state) if each.seat == seat)

    def vp(self, seat=0) -> dict[str, int]:
        """A seat's subtotals, without those that are 0."""
        return {kind: points for kind, points in self.standing(seat).subtotals.items() if points}

    def told(self, kind) -> list:
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def do(self, *actions, seat=0):
        for given in actions:
            action = ts.parse_action(given, seat) if isinstance(given, str) else given
            after = ts.transition(self.state, action)
            if isinstance(action, ts.PlayerAction):
                assert action in ts.legal_actions(self.state, action.seat)
            self.state = after.state
            self.facts += after.facts
        ts.check_invariants(self.state)
        return self

    def refuses(self, action, rule, words="", *, seat=0):
        """Assert that an action breaks this rule, with these words in the message."""
        action = ts.parse_action(action, seat) if isinstance(action, str) else action
        with pytest.raises(ts.IllegalAction) as caught:
            ts.reduce(self.state, action)
        error = caught.value
        assert error.rule == rule, error.message
        assert words in error.message
        assert error.message.endswith(f" ({rule})")
        assert ts.check(self.state, action) == ts.Refusal(rule, error.message)
        assert ts.describe(error, language="fr").endswith(f" ({rule})")
        assert all(action not in ts.legal_actions(self.state, each) for each in self.state.to_act)
        assert action not in self.outcomes
        return self

    def grant(self, *effects, seat=0):
        return self.do(*(ts.Grant(seat, effect) for effect in effects))

    def gain(self, asset, count=1, *, seat=0):
        return self.grant(ts.Gain(asset, count), seat=seat)

    def free(self, mark, *codes, seat=0):
        """Grant some marks of one kind, and make them."""
        return self.grant(ts.FreeMark(mark, len(codes)), seat=seat).do(*codes, seat=seat)

    def place(self, unit, nodes, *, seat=0):
        """Grant a unit, and draw it."""
        return self.grant(ts.FreeUnit(unit), seat=seat).do(f"draw {unit} {nodes}", seat=seat)

    def reveal(self, event):
        """Pass until the event may be revealed, and reveal it."""
        wanted = ts.RevealEvent(event)
        self._pass_until(lambda: wanted in self.outcomes)
        return self.do(wanted)

    def strategy(self, sheet, event=None):
        """Go on to the card step of the next Strategy event, with the sheet active for everyone."""
        if event:
            self.reveal(event)
        self._pass_until(lambda: self.state.step == "sheet")
        return self.do(*(ts.ChooseSheet(seat, sheet) for seat in self.state.to_act))

    def council(self, agenda="alms"):
        """Go on to the council of an agenda's stage, and reveal that agenda."""
        return self.reveal(f"council-{self.state.pack.card(agenda).stage}").do(ts.DrawAgenda(agenda))

    def vote(self, *ballots):
        """Cast ballots such as `"pass 2"` from seat 0 on. `None`, and every later seat, abstains."""
        for seat, ballot in enumerate(ballots):
            self.do(f"vote {ballot}" if ballot else "abstain", seat=seat)
        return self.close() if self.state.step == "ballot" else self

    def close(self):
        """Everyone passes until the open step closes."""
        number = self.state.step_number
        assert self.state.to_act
        return self._pass_until(lambda: self.state.step_number > number)

    def black(self, faces):
        return self.do(*(ts.RollDie("black", _FACES[face]) for face in faces))

    def roll(self, black="MMM", focus=(1, 1, 1)):
        """Close the card step if it is open, and roll the six dice."""
        if self.state.step == "card":
            self.close()
        return self.black(black).do(*map(ts.RollDie, _FACES.values(), focus))

    def end_round(self):
        """Everyone passes until the next event is due, or the game is over."""
        return self._pass_until(
            lambda: self.state.is_over or (not self.state.to_act and self.state.next_draw.kind == "event")
        )

    def end_game(self):
        return self._pass_until(lambda: self.state.is_over)

    def _pass_until(self, reached):
        while not reached():
            assert not self.state.is_over
            if self.state.to_act:
                action = ts.default_action(self.state, self.state.to_act[0])
            else:
                action = self.outcomes[0]
            after = ts.transition(self.state, action)
            self.state = after.state
            self.facts += after.facts
        ts.check_invariants(self.state)
        return self


def held(counts) -> dict[str, int]:
    """A pool or a player's assets, without the counts that are 0."""
    return {name: count for name, count in counts.items() if count}
