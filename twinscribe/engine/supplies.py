"""Whether a pack has enough sides and cards to deal a game. It may hold only a part of a box."""

from collections.abc import Iterable
from itertools import product

from twinscribe.base.errors import SetupError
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
            raise SetupError(f'The {name} is played by hand: use chance="manual" (effect.by-hand)')
    asked = {"unique": unique, "picking": picking, "seeded": seeded}
    if not (short := lacks(pack, players, **asked)):
        return
    options = {
        "unique": 'the shared sides (sheets="shared")',
        "picking": "a faction named for each seat (factions=[...])",
        "seeded": 'its cards that are played by hand (chance="manual", effect.by-hand)',
    }
    ways: list[set[str]] = []
    for changes in sorted(product((False, True), repeat=len(asked)), key=sum):
        dropped = {key for key, change in zip(asked, changes, strict=True) if change}
        is_least = not any(way <= dropped for way in ways)
        if is_least and not lacks(pack, players, **asked | dict.fromkeys(dropped, False)):
            ways.append(dropped)
    advice = [" and ".join(text for key, text in options.items() if key in way) for way in ways]
    if most := sum(not lacks(pack, fewer, **asked) for fewer in range(1, players)):
        advice.append(f"at most {counted(most, 'player')}")
    cause = f"For {counted(players, 'player')}, the pack {pack.id} needs {listed(short)}"
    raise SetupError(cause + (f". It can be played with {', or with '.join(advice)}" if advice else ""))
