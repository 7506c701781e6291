"""The `twinscribe` command. A `register` function adds the options of a command, and sets `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from twinscribe import CannotDeal, TwinscribeError, __version__
from twinscribe.cli import games, pack, review, rules, simulate
from twinscribe.cli.common import plain_pack_warnings, printable

_COMMANDS = (
    games.register_demo,
    rules.register_rules,
    games.register_replay,
    review.register,
    simulate.register,
    pack.register,
    rules.register_reference,
)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="twinscribe", description="An unofficial rules engine for Twilight Inscription."
    )
    parser.add_argument("--version", action="version", version=f"twinscribe {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for register in _COMMANDS:
        register(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            options = build_parser().parse_args(arguments)
            with plain_pack_warnings():
                status: int | None = options.run(options)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        return 0
    except CannotDeal as error:
        print(f"twinscribe: {printable(error.for_command(vars(options)))}", file=sys.stderr)
        return 1
    except (TwinscribeError, OSError) as error:
        named = isinstance(error, OSError) and error.filename and f"{error.filename}: {error.strerror}"
        print(f"twinscribe: {printable(named or str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        _drop_unwritable_output()
    return status or 0


def _drop_unwritable_output() -> None:
    """Python would try it again as it exits, print a complaint and change the status to 120."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
