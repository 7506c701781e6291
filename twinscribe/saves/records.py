"""Records, to documents and back. A record opens even if a corrected rule has changed its replay."""

from twinscribe.content.pack import Pack
from twinscribe.engine.setup import Setup, checked
from twinscribe.game.record import Record, replayed
from twinscribe.saves import documents as doc
from twinscribe.saves.faults import Fault, at
from twinscribe.saves.fields import same_fields
from twinscribe.saves.games import read_seed, read_state, write_seed, write_state
from twinscribe.saves.players import ids
from twinscribe.state.game import GameState, known_seat


def write_record(record: Record) -> doc.Record:
    setup, resumed = record._setup, record._resumed()
    options = same_fields(
        setup,
        doc.Setup,
        players=setup.names,
        seed=write_seed(setup.seed),
        factions=None if setup.factions is None else ids(setup.factions),
        layouts=None if setup.layouts is None else _layout_ids(setup),
    )
    return doc.Record(
        doc.Setup(**options),
        record.actions,
        doc.Resumed(resumed[0], write_state(resumed[1])) if resumed else None,
        write_state(record.state),
    )


def read_record(saved: doc.Record, pack: Pack) -> Record:
    with at("setup"):
        setup = _read_setup(saved.setup, pack)
    for place, action in enumerate(saved.actions):
        with at("actions", place, "seat"):
            known_seat(getattr(action, "seat", 0), len(setup.names))
    with at("state"):
        last = _of_this_game(read_state(saved.state, pack), setup)
    resumed = None
    if saved.resumed:
        if not 0 <= (after := saved.resumed.after) <= len(saved.actions):
            raise Fault(f"Expected 0 to {len(saved.actions)} actions, not {after}", "resumed", "after")
        with at("resumed", "state"):
            resumed = after, _of_this_game(read_state(saved.resumed.state, pack), setup)
    with at("actions"):
        return replayed(setup, saved.actions, resumed, last)


def _layout_ids(setup: Setup) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(side.id for side in sides) for sides in setup.layouts or ())


def _read_setup(saved: doc.Setup, pack: Pack) -> Setup:
    chance = "manual" if saved.seed is None else "seeded"
    options = same_fields(saved, Setup, seed=read_seed(saved.seed), pack=pack, chance=chance)
    return checked(saved.players, **options)


def _of_this_game(state: GameState, setup: Setup) -> GameState:
    """No correction to a rule changes what the game was started with."""
    players = state.players
    sides = tuple(tuple(sheet.layout for sheet in player.sheets) for player in players)
    agrees = {
        "players": setup.names == tuple(player.name for player in players),
        "seed": setup.seed == state.seed,
        "speaker": setup.speaker == state.speaker,
        "difficulty": state.ai is None or setup.difficulty is state.ai.tracks.difficulty,
        "factions": setup.factions in (None, tuple(player.faction for player in players)),
        "layouts": setup.layouts in (None, sides),
    }
    for key, agreed in agrees.items():
        if not agreed:
            raise Fault(f"This is a state of another game: it does not fit $.setup.{key}")
    return state
