"""What a save holds: each class is a JSON object, and each field a key.

Actions, facts and the small public classes are saved as they are, since their names never change. States,
players and sheets have a class here, so that the engine can change its own without changing any save.

A field of `Player`, `Situation` or `Setup` is copied to and from the engine's field of the same name.
A new one needs a default, and an entry in `upgrades.py`.
"""

from functools import cache
from typing import Any, Literal

import attrs
from attrs import field, frozen

from twinscribe.actions import Action, PlayerAction
from twinscribe.base.sources import Award
from twinscribe.base.vocabulary import Asset, Difficulty, Outcome, Resource, SheetKind, Step, Unit
from twinscribe.saves.shapes import Count, Name, Seed
from twinscribe.sheets.base import Payment
from twinscribe.sheets.industry import Chart
from twinscribe.sheets.warfare import DrawnUnit, War
from twinscribe.state.board import Dice, Draw, Phase
from twinscribe.state.choices import Choice, Waiting
from twinscribe.state.in_play import AS_ROLLED, Claim, InForce, OwnDice
from twinscribe.state.player import Ballot


@frozen
class Pack:
    """The pack that a game is played with. The digest covers only what affects play."""

    id: str
    digest: str


@frozen
class Sheet:
    """A side, how many icons are crossed on each technology, and what is unlocked.

    `researched_icons` says which are crossed, where they are not a technology's first ones.
    `movable_payments` says what crossed the icons of a cost such as `M/I M/R`, since they may still swap.
    """

    layout: str
    researched: dict[str, int]
    technologies: frozenset[str]
    focus: frozenset[Resource]
    researched_icons: dict[str, tuple[bool, ...]] = field(factory=dict, kw_only=True)
    movable_payments: tuple[Payment, ...] = field(default=(), kw_only=True)


@frozen
class Navigation(Sheet):
    """A Navigation sheet. Its routes are [from, to], in the order that they were drawn."""

    explored: frozenset[str]
    claimed: frozenset[str]
    routes: tuple[tuple[str, str], ...]


@frozen
class Expansion(Sheet):
    """An Expansion sheet, with the crossed cells by planet and the crossed icons by dock."""

    unlocked: frozenset[str]
    crossed: dict[str, frozenset[str]]
    paid: dict[str, tuple[Resource, ...]]
    population: int


@frozen
class Industry(Sheet):
    """An Industry sheet."""

    destroyed: frozenset[str]
    claimed: frozenset[str]
    chart: Chart


@frozen
class Warfare(Sheet):
    """A Warfare sheet, with the crossed icons of each copy that has been started."""

    unlocked: frozenset[Unit]
    paid: dict[Unit, tuple[tuple[Resource, ...], ...]]
    units: tuple[DrawnUnit, ...]
    wars: tuple[War, ...]


@frozen
class Use:
    """The last round in which an ability with a limit worked. Abilities count from 0 on their card."""

    card: str
    ability: int
    round: int
    times: Count = Count(1)  # noqa: RUF009


@frozen
class Player:
    """One player. A resource or an asset that is not listed counts 0."""

    seat: int
    name: Name
    faction: str | None
    active_sheet: SheetKind | None
    pool: dict[Resource, Count]
    assets: dict[Asset, Count]
    relics: tuple[str, ...]
    relics_due: Count
    owed: tuple[Choice, ...]
    bonus_strength: Count
    awards: tuple[Award, ...]
    objectives: tuple[str, ...]
    mecatol_line: int | None
    ballot: Ballot | None
    abilities_used: tuple[Use, ...]
    navigation: Navigation
    expansion: Expansion
    industry: Industry
    warfare: Warfare
    lasting: tuple[InForce, ...] = ()
    turned_dice: tuple[Resource, ...] = ()
    changes_ended: frozenset[str] = frozenset()
    claims: tuple[Claim, ...] | None = None
    waiting: tuple[Waiting, ...] = ()
    varying: tuple[InForce, ...] | None = None
    own_dice: OwnDice = AS_ROLLED


@frozen
class Ai:
    """The AI, with the boxes reached on its material, influence and research tracks.

    `target` is the score that a solo player needs, or null if that is the pack's.
    """

    difficulty: Difficulty
    progress: tuple[int, int, int]
    objectives: tuple[str, ...]
    mecatol_line: int | None
    target: int | None = None


@frozen
class Council:
    """A council that has been decided."""

    agenda: str
    ballots: tuple[Ballot, ...]
    outcome: Outcome


@frozen(kw_only=True)
class Situation:
    """What a state and a view share."""

    step: Step
    step_number: int
    to_act: frozenset[int]
    next: Phase
    draws_due: tuple[Draw, ...]
    speaker: int
    revealed: tuple[str, ...]
    rolling: tuple[Resource | int, ...]
    dice: Dice | None
    agenda: str | None
    ballots: tuple[Ballot, ...]
    councils: tuple[Council, ...]
    objectives: tuple[str, ...]
    mecatol_line: int
    ai: Ai | None
    players: tuple[Player, ...]
    as_step_opened: tuple[Player, ...]


@frozen(kw_only=True)
class State(Situation):
    """A whole game, secrets included. The seed is null with manual chance.

    `stacked` has the objectives and agendas that were chosen at setup and have not been drawn yet.
    """

    hands: tuple[tuple[str, ...], ...]
    seed: Seed | None
    stacked: tuple[str, ...] = ()


@frozen(kw_only=True)
class View(Situation):
    """What one seat may know. A spectator's seat is null."""

    seat: int | None
    hand: tuple[str, ...]
    legal_actions: tuple[PlayerAction, ...]


@frozen
class Setup:
    """What the game was started with. The seed is null with manual chance."""

    players: tuple[Name, ...]
    seed: Seed | None
    sheets: Literal["unique", "shared"]
    factions: tuple[str, ...] | None
    layouts: tuple[tuple[str, ...], ...] | None
    difficulty: Difficulty
    speaker: int
    objectives: tuple[str, ...] = ()
    agendas: tuple[str, ...] = ()
    target: int | None = None


@frozen
class Start:
    """The state that a record began at, and the seed that it went on with, or null for manual chance."""

    state: State
    seed: Seed | None


@frozen
class Resumed:
    """The state after some of the actions, where a record that no longer replayed was taken up again."""

    after: int
    state: State


@frozen
class Record:
    """A game's setup or else its start, its actions and its last state."""

    setup: Setup | None
    actions: tuple[Action, ...]
    resumed: Resumed | None
    state: State
    start: Start | None = None


def same_fields(source: Any, target: type, **converted: Any) -> dict[str, Any]:
    """The keyword arguments for a `target`: those given, and `source`'s other fields of the same names."""
    for name in _shared_names(source.__class__, target):
        if name not in converted:
            converted[name] = getattr(source, name)
    return converted


@cache
def _shared_names(source: type, target: type) -> tuple[str, ...]:
    return tuple(name for name in attrs.fields_dict(target) if name in attrs.fields_dict(source))
