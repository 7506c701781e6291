"""`twinscribe reference`: write a pack's rules reference as Markdown and SVG.

Each file ends in a seal, a hash of its path and text. That tells our own files, which may be replaced, from
those that someone has written, edited or renamed.
"""

import argparse
import hashlib
import os
from pathlib import Path

from twinscribe.base.phrases import counted, listed
from twinscribe.cli.common import (
    Commands,
    add_language_option,
    add_pack_option,
    chosen_pack,
    printable,
    write_text,
)

_SEAL = "\n<!-- Written by twinscribe reference: "


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "reference", help="write the rules reference for a pack, as Markdown and SVG"
    )
    add_pack_option(parser)
    add_language_option(parser)
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help="where to write it; files of your own there are kept"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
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
    pages = sum(name.endswith(".md") for name in files)
    written = f"{counted(pages, 'page')} and {counted(len(files) - pages, 'picture')}"
    print(printable(f"Wrote {written} for the pack {pack.id}. Start at {folder / 'index.md'}"))


def _sealed(name: str, text: str) -> str:
    return f"{text}{_SEAL}{hashlib.sha256(f'{name} {text}'.encode()).hexdigest()[:16]} -->\n"


def _is_ours(folder: Path, name: str) -> bool:
    path = folder / name
    if path.suffix not in (".md", ".svg") or path.is_symlink() or not path.is_file():
        return False
    try:
        found = path.read_text(encoding="utf-8")
        return found == _sealed(name, found.rpartition(_SEAL)[0])
    except (OSError, UnicodeError):
        return False
