"""`twinscribe rules`: look up a rule in the terminal."""

import argparse
import shutil
import textwrap
from itertools import groupby

import twinscribe as ts
from twinscribe.cli.common import Commands
from twinscribe.phrases import listed


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "rules", help="find rules by id, word or glossary term, or a card by its name"
    )
    parser.add_argument(
        "words",
        nargs="*",
        metavar="WORD",
        help="such as industry.claim, scrap, Cuirassé or council tie (default: list every id)",
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    # Only this needs the glossary, so other commands start quickly.
    from twinscribe.reference.lookup import find, near
    from twinscribe.reference.words import origin

    if not options.words:
        for topic, rules in groupby(ts.RULES.values(), lambda rule: rule.topic):
            _entry(topic, ", ".join(rule.id for rule in rules))
        return
    query = " ".join(options.words)
    name = query.casefold()
    cards = [card for card in ts.standard_pack().cards if name in (card.id, card.name.casefold())]
    # Events share their names with the rules' own words.
    if cards := [card for card in cards if not isinstance(card, ts.Event)]:
        _entry(f"{cards[0].name} ({type(cards[0]).__name__.lower()} of the standard pack)", cards[0].text)
    if not (found := find(query)) and not cards:
        guess = f" Did you mean {listed(map(repr, close), 'or')}?" if (close := near(query)) else ""
        raise ts.UnknownName(
            f"No rule matches {query[:60]!r}.{guess} With no word, `twinscribe rules` lists every id."
        )
    for term in found.terms:
        also = f" Also: {', '.join(term.also)}." if term.also else ""
        _entry(term.word, term.means + also + (f" French: {term.french}." if term.french else ""))
    for rule in map(ts.RULES.__getitem__, found.rules):
        _entry(f"{rule.id} ({origin(rule)})", rule.text)
    for name in found.invariants:
        _entry(f"{name} (invariant)", ts.INVARIANTS[name])
    if found.mentions:
        _entry("See also", ", ".join(found.mentions))


def _entry(heading: str, text: str) -> None:
    width = max(30, min(100, shutil.get_terminal_size().columns)) - 4
    lines = textwrap.wrap(text, width, break_on_hyphens=False, break_long_words=False)
    print(heading, *(f"    {line}" for line in lines), "", sep="\n")
