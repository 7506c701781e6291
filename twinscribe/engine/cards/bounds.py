"""How much cards may do, so that no pack hangs a game or outgrows a save (effect.work, asset.cap)."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from twinscribe.base.errors import PackError
from twinscribe.base.sources import Source
from twinscribe.content.conditions import AllOf, AnyOf, Condition, Not
from twinscribe.engine.drafts import GameDraft
from twinscribe.state.choices import Choice
from twinscribe.state.in_play import InForce
from twinscribe.state.player import Player

MAX_WORK: Final = 100_000  # Abilities, effects and instant assets in one action. Real cards need a few dozen.
MAX_HELD: Final = 100_000
MAX_OWED: Final = 4_000
MAX_OPTIONS_OWED: Final = 200  # These choices hold effects, so they are larger.
MAX_AWARDS: Final = 500
MAX_LASTING: Final = 200
MAX_CHAIN: Final = 60
# In characters. A save of 20 MB holds eight players twice: as they are, and as the step opened.
ROOM_FOR_OWED: Final = 600_000
ROOM_FOR_LASTING: Final = 100_000
_FEW: Final = 8


def count_work(game: GameDraft, source: Source, amount: int = 1) -> None:
    game.work += amount
    if game.work > MAX_WORK:
        raise too_much(source, f"sets off more than {MAX_WORK:,} effects in one action")


def work_to_read(player: Player, condition: Condition | None = None) -> int:
    """The work of reading a condition, or one measure: 1 for each, unless there is very much to count."""
    if isinstance(condition, AllOf | AnyOf):
        return sum([work_to_read(player, each) for each in condition.conditions])
    if isinstance(condition, Not):
        return work_to_read(player, condition.condition)
    lines = player.expansion.layout._tables.lines
    return 1 + (len(player.awards) + len(player.uses) + len(player.warfare.units) + len(lines)) // 100


def count_refresh(game: GameDraft, player: Player, source: Source) -> None:
    """Each new card or standing change makes `refresh` go through all of them."""
    cards = len(player.house_rules) + len(player.relics) + _FEW  # The faction and technologies are few.
    count_work(game, source, cards + len(player.lasting) + len(player.modifiers))


def require_room(game: GameDraft, kept: Sequence[Choice | InForce], room: int) -> None:
    """Refuse choices or changes that hold so much that the game could not be saved."""
    copies = Counter(map(id, kept))  # An effect with a count owes one choice many times.
    sizes = {key: len(ascii(each)) for key, each in {id(each): each for each in kept}.items()}
    if sum(size * copies[key] for key, size in sizes.items()) > room:
        raise too_much(kept[-1].source, "leaves a player more to keep track of than a save can hold")
    count_work(game, kept[-1].source, sum(sizes.values()) // 500)


def require_room_for_owed(game: GameDraft, player: Player) -> None:
    """Asked once the cards of an action have fired, since weighing a long queue is slow."""
    if len(player.owed) > _FEW and game.work:
        require_room(game, player.owed, ROOM_FOR_OWED)


def too_much(source: Source, what: str) -> PackError:
    return PackError(f"{source.name} {what}. Give its abilities a limit, or lower their counts (effect.work)")
