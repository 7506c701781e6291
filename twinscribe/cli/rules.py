"""`twinscribe rules`: ask a rules question in the terminal."""

import argparse
import shutil
import textwrap

import twinscribe as ts
from twinscribe.base.messages import joined
from twinscribe.cli.common import Commands, add_language_option, add_pack_option, chosen_pack, printable


def register(commands: Commands) -> None:
    parser = commands.add_parser("rules", help="answer a rules question, or look up a rule, a word or a card")
    parser.add_argument(
        "words",
        nargs="*",
        metavar="QUESTION",
        help='such as "how do I get a dreadnought?", industry.claim or Cuirassé (default: list every id)',
    )
    add_pack_option(parser)
    add_language_option(parser)
    parser.set_defaults(run=run, language=None)  # A question is answered in its own language.


def run(options: argparse.Namespace) -> None:
    # Only this needs the glossary and the search, so other commands start quickly.
    from twinscribe.reference.search.answers import answer, contents

    pack, language = chosen_pack(options), options.language
    found = answer(" ".join(options.words), pack, language) if options.words else contents(pack, language)
    width = max(30, min(100, shutil.get_terminal_size().columns)) - 4
    for entry in found.entries:
        heading, *paragraphs = (
            printable(ts.describe(joined([part]), language=found.language, pack=pack)) for part in entry
        )
        print(heading)
        for paragraph in paragraphs:
            for line in textwrap.wrap(paragraph, width, break_on_hyphens=False, break_long_words=False):
                print(f"    {line}")
        print()
