"""How much cards may do, so that no pack hangs a game or outgrows a save (effect.work, asset.cap)."""

from typing import Final

from twinscribe.engine.working import Game
from twinscribe.errors import PackError
from twinscribe.sources import Source

MAX_WORK: Final = 100_000  # Abilities, effects and instant assets in one action. Real cards need a few dozen.
MAX_HELD: Final = 100_000
MAX_OWED: Final = 4_000
MAX_OPTIONS_OWED: Final = 200  # These choices hold effects, so they are larger.
MAX_AWARDS: Final = 2_000
MAX_LASTING: Final = 200
MAX_CHAIN: Final = 60


def count_work(game: Game, source: Source, amount: int = 1) -> None:
    game._work += amount
    if game._work > MAX_WORK:
        raise too_much(source, f"sets off more than {MAX_WORK:,} effects in one action")


def too_much(source: Source, what: str) -> PackError:
    return PackError(f"{source.name} {what}. Give its abilities a limit, or lower their counts (effect.work)")
