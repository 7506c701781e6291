"""Write what users can store, as the installed release writes it: `python -m tests.released.write FOLDER`.

Run it once for each release, into a folder that is named after the release's commit. The files stand for
users' own, so they are never written again.
"""

import gzip
import json
import pickle
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import twinscribe as ts
from tests.examples.web_server import Server
from tests.released.games import SMALL_PACK, played
from tests.released.names import picklable_names
from twinscribe import bots, rl

SIMULATE = ["simulate", "--bots", "greedy", "random", "--seed", "5", "--workers", "1"]
BALANCE = ["pack", "balance", "--bot", "random", "--seed", "5", "--workers", "1", "--no-plots"]

CHOICES_PACK = """\
format = 1
id = "choices"
extends = "standard"

[house-rule.town-hall]
abilities = [
  { on = "card-step", effects = [{ free-mark = "destroy-cell" }, { gain = "vote" }] },
  { on = "card-step", effects = [{ pick = ["trade-good", "planet"] }, { gain = "vote" }] },
  { on = "war", effects = [{ choose = [{ gain = "2v" }, { free-mark = "explore" }] }, { gain = "tg" }] },
  { on = "council", effects = [{ pay = "v", then = { gain = "tg" }, else = { gain = "v" } }, {gain = "v"}] },
  { on = "gain", asset = "trade-good", limit = "round", cost = "v", effects = { gain = "planet" } },
  { on = "setup", effects = [{ free-unit = "cruiser" }, { gain = "vote" }] },
]

[relic.old-key]
points = 2
by-hand = "Open any door."

[names.fr]
town-hall = "Hôtel de ville"
old-key = "Vieille Clé"
"Open any door." = "Ouvrez n'importe quelle porte."
"""


def kinds_of(record, seat=0):
    return {"state": record.state, "view": ts.view(record.state, seat), "record": record}


def owing(pack):
    """A game that is stopped at each kind of owed choice, by a name for that kind."""
    found, record, dice = {}, ts.Record.start(["Ada", "Zoë"], seed=3, pack=pack), Random(3)
    while not (state := record.state).is_over:
        view = ts.view(state, state.to_act[0])
        for choice in state.players[view.seat].owed[:1]:
            name = type(choice).__name__
            name += " that is granted" * getattr(choice, "granted", False)
            name += " of an ability" * (getattr(choice, "ability", None) is not None)
            found.setdefault(name, kinds_of(record, view.seat))
        record = record.play(view.legal_actions[int(dice.random() * len(view.legal_actions))])
    return found | {"finished": kinds_of(record)}


def gardeners_game():
    """A solo game in which the free mark of the Patient Gardeners' faction icon completes a planet."""
    for seed in range(200):
        record, bot = (
            ts.Record.start(["Ada"], seed=seed, factions=["patient-gardeners"]),
            bots.GreedyBot(seed),
        )
        stopped = None
        while not (state := record.state).is_over:
            action = bot.choose(view := ts.view(state, 0))
            for mark in () if stopped else completing_marks(record, view):
                stopped, action = record, mark
            record = record.play(action)
        if stopped:
            return {"before the mark": kinds_of(stopped), "finished": kinds_of(record)}
    raise AssertionError("No such game was found")


def completing_marks(record, view):
    facts = record.transitions()[-1].facts
    if not any(isinstance(fact, ts.AbilityUsed) and fact.trigger == "faction-icon" for fact in facts):
        return []

    def completed(state):
        return ts.measure(state.players[0], "planets-completed")

    marks = [each for each in view.legal_actions if isinstance(each, ts.Develop) and each.pay is None]
    return [each for each in marks if completed(ts.reduce(record.state, each)) > completed(record.state)]


def error_of(function, *arguments):
    try:
        function(*arguments)
    except ts.TwinscribeError as error:
        return error
    raise AssertionError(f"{function} raised nothing")


def small_values():
    record = played(ts.standard_pack(), seed=12)
    return {
        "actions": record.actions,
        "facts": record.facts(None),
        "standings": ts.standings(record.state),
        "refusal": ts.check(record.state, ts.Done(0)),
        "error": ts.IllegalAction("round.over", "The game is over"),
        "rule": ts.RULES["council.tie"],
        "summary": bots.simulate([bots.GreedyBot, bots.RandomBot], 2, seed=5, workers=1, progress=False),
        "bots": (bots.GreedyBot(1), bots.RandomBot(1)),
    }


def analysis():
    """What a program gets when it asks about a game, and the bots that it asked."""
    record = played(ts.standard_pack(), seed=11, rounds=3)
    view = ts.view(record.state, 0)
    thinkers = (bots.GreedyBot(1), bots.SearchBot(1), bots.ExpertBot(1), bots.RandomBot(1))
    careless = bots.play_out(ts.Record.start(1, seed=2, pack=ts.load_pack(SMALL_PACK)), [thinkers[-1]])
    refused = [ts.Done(1), ts.ChooseSheet(0, "warfare"), ts.DestroyCell(0, "A1", "material"), ts.Decline(0)]
    refused += [ts.Explore(0, "nowhere", "material"), ts.Vote(0, "pass", 1), ts.UseAbility(0, "no-card")]
    refused = [action for action in refused if ts.check(record.state, action)]
    return {
        "advice": [bot.rank(view) for bot in thinkers[:-1]],
        "bots": thinkers,
        "review": bots.review(careless, 0, bot=thinkers[0]),
        "news": record.news(1),
        "previews": [ts.preview(view, action) for action in view.legal_actions[:8]],
        "transition": record.transitions()[-1],
        "refusals": [ts.check(record.state, action) for action in refused],
        "errors": [
            *(error_of(record.play, action) for action in refused),
            error_of(record.branch(0).undo, 0),
            error_of(record.branch, -1),
            error_of(ts.new_game, 9),
            error_of(ts.parse_pack, "format = 1"),
            error_of(ts.from_json, "{}", ts.Record),
            error_of(ts.standard_pack().card, "no-card"),
            bots.BotError("Slow", 0, 11, record, "took too long"),
        ],
    }


def environments():
    """Both kinds of environment, 20 steps into a game in which each agent takes its first legal action."""
    pack = ts.load_pack(SMALL_PACK)
    in_turn, parallel = rl.env(2, pack), rl.parallel_env(2, pack)
    in_turn.reset(seed=3)
    seen, _ = parallel.reset(seed=3)
    for _ in range(20):
        in_turn.step(in_turn.last()[0]["action_mask"].argmax())
        seen, *_ = parallel.step({agent: each["action_mask"].argmax() for agent, each in seen.items()})
    return {"in turn": in_turn, "parallel": parallel}


def write_zipped(path, data):
    path.write_bytes(gzip.compress(data, mtime=0))


def write_values(folder):
    for name, pack in (("standard", ts.standard_pack()), ("small", ts.load_pack(SMALL_PACK))):
        for kind, value in kinds_of(played(pack, seed=11, rounds=len(pack.deck) // 2)).items():
            write_zipped(folder / f"{name}-{kind}.pickle.gz", pickle.dumps(value))
            write_zipped(folder / f"{name}-{kind}.json.gz", ts.to_json(value).encode())

    (folder / "choices.toml").write_text(CHOICES_PACK, encoding="utf-8")
    for name, games in (("choices", owing(ts.parse_pack(CHOICES_PACK))), ("gardeners", gardeners_game())):
        saves = {game: {kind: ts.to_data(each) for kind, each in games[game].items()} for game in games}
        write_zipped(folder / f"{name}.pickle.gz", pickle.dumps(games))
        write_zipped(folder / f"{name}.json.gz", json.dumps(saves).encode())

    for name, make in (("others", small_values), ("analysis", analysis), ("environments", environments)):
        write_zipped(folder / f"{name}.pickle.gz", pickle.dumps(make()))


def write_web_table(folder):
    """Two people, 60 moves into a game."""
    with tempfile.TemporaryDirectory() as scratch:
        db = Path(scratch) / "table.db"
        with Server(db) as server:
            clients = server.new_game("Ada", "Zoë")
            for _ in range(60):
                next(client for client in clients if client.is_to_act()).play()
        with closing(sqlite3.connect(db)) as connection:
            connection.execute("VACUUM INTO ?", (str(folder / "web-table.db"),))
    (folder / "web-table-links.json").write_text(json.dumps([client.path for client in clients]) + "\n")


def write_runs(folder):
    for arguments in (
        [*SIMULATE, "--games", "3", "--out", "rows.csv"],
        [*SIMULATE, "--games", "3", "--out", "rows.jsonl"],
        [*BALANCE, "--games", "4", "--out", "balance"],
    ):
        subprocess.run([sys.executable, "-m", "twinscribe", *arguments], cwd=folder, check=True)


if __name__ == "__main__":
    target = Path(sys.argv[1]).absolute()
    target.mkdir()
    write_values(target)
    (target / "names.txt").write_text("\n".join(picklable_names(target)) + "\n")
    write_web_table(target)
    write_runs(target)
