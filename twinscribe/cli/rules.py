"""`twinscribe rules` answers a question, and `twinscribe reference` writes a pack's whole reference."""

import argparse
import hashlib
import os
import shutil
import textwrap
from pathlib import Path

import twinscribe as ts
from twinscribe.base.messages import joined, listed
from twinscribe.base.words import counted
from twinscribe.cli.common import (
    Commands,
    add_language_option,
    add_pack_option,
    chosen_pack,
    printable,
    write_text,
)


def register_rules(commands: Commands) -> None:
    parser = commands.add_parser("rules", help="answer a rules question, or look up a rule, a word or a card")
    parser.add_argument(
        "words",
        nargs="*",
        metavar="QUESTION",
        help='such as "how do I get a dreadnought?", industry.claim or Cuirassé (default: list every id)',
    )
    add_pack_option(parser)
    add_language_option(parser)
    parser.set_defaults(run=rules, language=None)  # A question is answered in its own language.


def rules(options: argparse.Namespace) -> None:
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


# Each file of a reference ends in a seal, a hash of its path and text. That tells our own files, which may be
# replaced, from those that someone has written, edited or renamed.
_SEAL = "\n<!-- Written by twinscribe reference: "


def register_reference(commands: Commands) -> None:
    parser = commands.add_parser(
        "reference", help="write the rules reference for a pack, as Markdown and SVG"
    )
    add_pack_option(parser)
    add_language_option(parser)
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="where to write it; files of your own there are kept"
    )
    parser.set_defaults(run=write_reference)


def write_reference(options: argparse.Namespace) -> None:
    # Only this needs the pictures and the bots, so other commands start quickly.
    from twinscribe.reference.pages import reference

    folder: Path = options.folder
    if options.pack is None and (folder / "pack.toml").is_file():
        raise FileExistsError(f"{folder} is a pack. For its reference, use --pack {folder} and a new FOLDER.")
    pack = chosen_pack(options)
    files = reference(pack, options.language)
    places = {os.path.dirname(name) for name in files}
    blocking = [
        name for name in sorted(places) if os.path.lexists(folder / name) and not (folder / name).is_dir()
    ]
    if blocking:
        raise FileExistsError(f"{folder / blocking[0]} is not a folder. Nothing was written.")
    if theirs := [name for name in files if os.path.lexists(folder / name) and not _is_ours(folder, name)]:
        names = listed(theirs if len(theirs) < 5 else [*theirs[:3], f"{len(theirs) - 3} more"])
        raise FileExistsError(
            f"Nothing was written, because it would replace your own work in {folder}: {names}. "
            "Move that away, or name another folder."
        )
    for name, text in files.items():
        write_text(folder / name, _sealed(name, text))
    for path in [path for place in places for path in (folder / place).iterdir()]:
        if (name := path.relative_to(folder).as_posix()) not in files and _is_ours(folder, name):
            path.unlink()  # It is left from another pack, or from an earlier state of this one.
    pages = sum(not name.endswith(".svg") for name in files)
    written = f"{counted(pages, 'page')} and {counted(len(files) - pages, 'picture')}"
    print(printable(f"Wrote {written} for the pack {pack.id}. Start at {folder / 'index.md'}"))


def _sealed(name: str, text: str) -> str:
    return f"{text}{_SEAL}{hashlib.sha256(f'{name} {text}'.encode()).hexdigest()[:16]} -->\n"


def _is_ours(folder: Path, name: str) -> bool:
    path = folder / name
    if path.suffix not in (".md", ".html", ".svg") or path.is_symlink() or not path.is_file():
        return False
    try:
        found = path.read_text(encoding="utf-8")
        return found == _sealed(name, found.rpartition(_SEAL)[0])
    except (OSError, UnicodeError):
        return False
