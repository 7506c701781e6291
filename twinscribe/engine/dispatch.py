"""Which function plays each kind of action. A rule signs up where it is written: `@plays(Explore)`."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias, TypeVar

from twinscribe.actions.player import BasePlayerAction
from twinscribe.base.vocabulary import SheetKind, Step
from twinscribe.engine.working import GameDraft, PlayerDraft

A = TypeVar("A", bound=BasePlayerAction)
Rule: TypeAlias = Callable[[GameDraft, PlayerDraft, A], None]

MOVES: Final[dict[type, tuple[Rule[Any], tuple[Step, ...], SheetKind | None]]] = {}
"""For each kind of action: its rule, the steps that it belongs to, and the sheet that must be active."""


def plays(kind: type[A]) -> Callable[[Rule[A]], Rule[A]]:
    def sign_up(rule: Rule[A]) -> Rule[A]:
        only_settles_choices = Step.CHOICES in kind.steps  # Such an action needs no active sheet.
        MOVES[kind] = rule, kind.steps, None if only_settles_choices else kind.on_sheet
        return rule

    return sign_up
