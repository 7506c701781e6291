"""Reading what the terminal programs print and save."""

import twinscribe as ts
from tests.examples.web_server import SMALL_PACK
from tests.helpers import EXPANSION, EXPANSION_PATH

SMALL = ts.load_pack(SMALL_PACK)
PACK_OPTIONS = {ts.standard_pack(): [], SMALL: ["--pack", SMALL_PACK], EXPANSION: ["--pack", EXPANSION_PATH]}


def saved(path, pack=SMALL):
    return ts.from_json(path.read_bytes(), ts.Record, pack=pack)


def unwrapped(text):
    return " ".join(text.split())


def complaints(answers):
    return [line for answer in answers for line in answer.splitlines() if line.startswith("! ")]


def assert_shows_the_final_score(answer, state):
    rows = answer.partition("Votes  Player\n")[2].splitlines()
    shown = [(row.split(maxsplit=7)[7], int(row.split()[5])) for row in rows[: len(state.players)]]
    assert shown == [(each.name, each.total) for each in ts.standings(state)]
    winners = [each.name for each in ts.standings(state) if each.is_winner]
    assert f"Winner: {', '.join(winners) or 'the AI'}." in answer
