"""Whether a pack has enough sides and cards to deal a game. It may hold only a part of a box."""

from collections.abc import Iterable, Iterator
from itertools import compress, product
from typing import Any

from twinscribe.base.errors import CannotDeal
from twinscribe.base.messages import listed, titled
from twinscribe.base.vocabulary import SHEET_KINDS
from twinscribe.base.words import counted
from twinscribe.content.cards import Card, CouncilEvent
from twinscribe.content.pack import Pack
from twinscribe.engine.events.factions import HAND_SIZE


def lacks(pack: Pack, players: int, *, unique: bool, picking: bool, seeded: bool) -> list[str]:
    """What a game needs and the pack does not have.

    Args:
        pack: The sheets and cards.
        players: How many play.
        unique: Whether unique sides are dealt.
        picking: Whether factions are dealt to pick from. Otherwise each seat's is named.
        seeded: A seeded game leaves out the cards that are played by hand (effect.by-hand).
    """
    short = []
    for kind in SHEET_KINDS if unique else ():
        # With no unique sides of a sheet, everyone plays its shared side (setup.shared-only).
        if 0 < (sides := len(pack.sides_by_kind[kind]) - 1) < players:
            short.append(f"{counted(players - sides, f'more unique {titled(kind)} side')} (setup.sheets)")
    factions = sum(not (seeded and card.by_hand) for card in pack.factions)
    if (missing := players * (HAND_SIZE if picking else 1) - factions) > 0:
        short.append(f"{counted(missing, 'more faction')} (setup.factions)")
    sheets = {card.sheet for card in pack.objectives if not (seeded and card.by_hand)}
    if bare := [titled(kind) for kind in SHEET_KINDS if kind not in sheets]:
        short.append(f"an objective for {listed(bare)} (setup.objectives)")
    stages = {card.stage for card in pack.agendas if not (seeded and card.by_hand)}
    if bare := [str(e.stage) for e in pack.events if isinstance(e, CouncilEvent) and e.stage not in stages]:
        short.append(f"an agenda for stage {listed(bare)} (setup.agendas)")
    return short


def require_enough(
    pack: Pack, players: int, chosen: Iterable[Card] = (), *, unique: bool, picking: bool, seeded: bool
) -> None:
    """Refuse a game that cannot be dealt, and say which options would work. `chosen` cards were named."""
    for card in chosen if seeded else ():
        if card.by_hand:
            name = f"{type(card).__name__.lower()} {card.id}"
            cause = f"The {name} is played by hand, so a seeded game cannot have it"
            raise CannotDeal(cause, {"chance": "manual"})
    asked = {"unique": unique, "picking": picking, "seeded": seeded}
    if short := lacks(pack, players, **asked):
        game = f"For {counted(players, 'player')}" if players else "To go on with a seed"  # All is dealt.
        cause = f"{game}, the pack {pack.id} needs {listed(short)}"
        raise CannotDeal(cause, *sorted(_ways(pack, players, asked), key=lambda way: "players" in way))


def _ways(pack: Pack, players: int, asked: dict[str, bool]) -> Iterator[dict[str, Any]]:
    """Each set of options that seats more of the players than any part of it does, the smallest first."""
    seated: dict[frozenset[str], int] = {}
    for changes in sorted(product((False, True), repeat=len(asked)), key=sum):
        dropped = frozenset(compress(asked, changes))
        game = asked | dict.fromkeys(dropped, False)
        most = seated[dropped] = sum(not lacks(pack, count, **game) for count in range(1, players + 1))
        if most > max((count for part, count in seated.items() if part < dropped), default=0):
            factions = [card.id for card in pack.factions if not (game["seeded"] and card.by_hand)]
            options: dict[str, tuple[str, Any]] = {
                "unique": ("sheets", "shared"),
                "picking": ("factions", factions[:most]),
                "seeded": ("chance", "manual"),
            }
            way = dict(options[key] for key in asked if key in dropped)
            yield way if most == players else {"players": most, **way}
