"""Write the fixtures of the current format: `python -m tests.saves.write_fixtures`.

Run it for a new format. The fixtures of a released format stand for users' files, and are never rewritten.
"""

import argparse
import json
from pathlib import Path

import twinscribe as ts
from tests.saves.samples import data_of, every_action, every_fact, mid_step, played
from twinscribe.saves.formats import LAST_FINISHED as FORMAT

FIXTURES = Path(__file__).parent / "fixtures"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if (folder := FIXTURES / f"format-{FORMAT}").exists():
        raise SystemExit(f"{folder} is already written")
    seeded, manual = played(1, pack=ts.standard_pack()), played(2, "manual", pack=ts.standard_pack())
    paused = mid_step(manual)
    finished = next(seat for seat in range(2) if seat not in paused.state.to_act)
    draft = ts.Record.start(["Ada", "Zoë", "Cy"], seed=2**100)
    draft = draft.play(ts.default_action(draft.state, 1))
    stopped = data_of(paused)
    del stopped["actions"][0]
    resumed = ts.from_json(json.dumps(stopped), ts.Record).play(manual.actions[len(paused.actions)])
    saves = {
        "record-seeded-draft": draft,
        "record-seeded-finished": seeded,
        "record-manual-mid-step": paused,
        "record-manual-resumed": resumed,
        "state-seeded-ballot": mid_step(played(3, pack=ts.standard_pack()), "ballot", 0).state,
        "state-manual-rolling": next(
            s for s in manual.states() if s.next_draw and s.next_draw.die == "research"
        ),
        "state-manual-finished": manual.state,
        "view-draft": ts.view(draft.state, 0),
        "view-mid-step": ts.view(paused.state, finished),
        "view-spectator-finished": ts.view(seeded.state, None),
    }
    folder.mkdir()
    for name, value in saves.items():
        (folder / f"{name}.json").write_text(ts.to_json(value), encoding="ascii")
    for name, values in (("actions", every_action()), ("facts", every_fact())):
        lines = [json.dumps(data_of(value)) + "\n" for value in values]
        (folder / f"{name}.jsonl").write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
