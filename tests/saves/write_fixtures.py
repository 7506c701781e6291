"""Write the fixtures of the newest format: `python -m tests.saves.write_fixtures`.

Run it when a release has a new format. The fixtures stand for users' files, and are never rewritten.
"""

import argparse
import shutil
from itertools import chain
from pathlib import Path

import twinscribe as ts
from tests.helpers import EXPANSION_PATH
from tests.saves.mutations import places
from tests.saves.samples import (
    LATER_GRANTS,
    NEW_FACTIONS,
    data_of,
    every_action,
    every_fact,
    expansion_game,
    mid_step,
    played,
    sealed,
)
from twinscribe.saves.upgrades import FORMAT

FIXTURES = Path(__file__).parent / "fixtures"


def games(pack: ts.Pack) -> dict[str, ts.Record | ts.GameState | ts.View]:
    seeded = expansion_game(NEW_FACTIONS[0], pack)
    manual = played(2, "manual", 3, pack, LATER_GRANTS)
    paused = mid_step(manual)
    finished = next(seat for seat in range(2) if seat not in paused.state.to_act)
    stopped = data_of(paused)
    del stopped["actions"][0]
    resumed = ts.from_data(sealed(stopped), ts.Record, pack=pack).play(manual.actions[len(paused.actions)])

    def first(has):
        records = chain([seeded], (played(2, "manual", key, pack, LATER_GRANTS) for key in range(3, 50)))
        return next(state for each in records for state in each.states() if any(map(has, state.players)))

    choosing = first(lambda player: any(isinstance(each, ts.OwedOption) for each in player.owed))
    return {
        "record-seeded-finished": seeded,
        "record-manual-mid-step": paused,
        "record-manual-resumed": resumed,
        "state-choosing": choosing,
        "state-paying": first(lambda player: any(isinstance(each, ts.OwedPayment) for each in player.owed)),
        "state-waiting": first(lambda player: player.waiting),
        "state-turned-die": first(lambda player: player.turned_dice),
        "state-manual-finished": manual.state,
        "view-choosing": ts.view(choosing, next(player.seat for player in choosing.players if player.owed)),
        "view-mid-step": ts.view(paused.state, finished),
    }


def saved_words() -> set[str]:
    """Every type and word that a save can hold."""
    schemas = [ts.json_schema(kind) for kind in (ts.Record, ts.View, ts.Fact)]
    return {
        word for path, word in places(schemas) if isinstance(word, str) and {"const", "enum"} & {*path[-2:]}
    }


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if (folder := FIXTURES / f"format-{FORMAT}").exists():
        raise SystemExit(f"{folder} is already written")
    # A copy, since the example may be edited and a save needs its pack as it was.
    pack = ts.load_pack(
        shutil.copytree(EXPANSION_PATH, folder / "pack", ignore=shutil.ignore_patterns("*.md"))
    )
    for name, value in games(pack).items():
        (folder / f"{name}.json").write_text(ts.to_json(value), encoding="ascii")
    for name, values in (("actions", every_action()), ("facts", every_fact())):
        lines = map(ts.to_json, values)
        (folder / f"{name}.jsonl").write_text("".join(lines), encoding="ascii")
    (folder / "words.txt").write_text("\n".join(sorted(saved_words())) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
