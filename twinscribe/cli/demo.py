"""`twinscribe demo`: a whole game between bots."""

import argparse
import random

import twinscribe as ts
from twinscribe.cli.common import Commands, add_pack_option, chosen_pack, console
from twinscribe.cli.telling import score_table, tell


def register(commands: Commands) -> None:
    parser = commands.add_parser("demo", help="play a whole game between bots, and tell it")
    parser.add_argument("--players", type=int, default=3, metavar="N", help="1 to 8 (default: 3)")
    parser.add_argument("--seed", type=int, help="the same seed gives the same game (default: a new one)")
    parser.add_argument(
        "--difficulty", choices=list(map(str, ts.Difficulty)), default="normal", help="of the AI"
    )
    add_pack_option(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    seed = random.randrange(10**6) if options.seed is None else options.seed
    state = ts.new_game(options.players, seed=seed, pack=chosen_pack(options), difficulty=options.difficulty)
    out, chooser = console(), random.Random(seed)
    while not state.is_over:
        step = ts.transition(state, chooser.choice(ts.legal_actions(state, state.to_act[0])))
        tell(out, step.facts)
        state = step.state
    out.print(score_table(state))
    out.print(f"Seed {seed}.")
