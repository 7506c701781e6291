"""Writes packs for tests, mostly as the small example pack with a few words changed."""

from pathlib import Path

import pytest

from twinscribe.base.errors import PackError
from twinscribe.content.effects import Score
from twinscribe.content.pack import Pack
from twinscribe.packs.loading import load_pack

ROOT = Path(__file__).parents[2]
SMALL = ROOT / "examples" / "small_pack"
FILES = {
    name: (SMALL / name).read_text(encoding="utf-8") for name in ("pack.toml", "sheets.toml", "cards.toml")
}
HEADER = 'format = 1\nid = "mine"\n'
BOOM = f"""{HEADER}extends = "standard"
[faction.boom]
abilities = [
  {{ on = "faction-icon", effects = {{ gain = "vote" }} }},
  {{ on = "setup", effects = {{ gain = "vote", count = 999 }} }},
  {{ on = "gain", asset = "vote", effects = {{ gain = "planet", count = 999 }} }},
  {{ on = "gain", asset = "planet", effects = {{ gain = "strength", count = 999 }} }},
]
"""


def patronage(firing):
    """A function for `call`, which looks at its view as a real one would."""
    me = firing.view.players[firing.view.seat]
    return [Score("industry", 1 + me.votes % 3)]


FUNCTIONS = {"patronage": patronage}


def write(folder: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def edited(folder: Path, *edits: tuple[str, str]) -> Path:
    """The small pack, with the first of each old text replaced by the new."""
    files = dict(FILES)
    for old, new in edits:
        name = next(name for name, text in files.items() if old in text)
        files[name] = files[name].replace(old, new, 1)
    return write(folder, files)


def extension(folder: Path, text: str) -> Path:
    """One file that extends the small pack."""
    write(folder, {"mine.toml": f"{HEADER}extends = '{SMALL}'\n{text}"})
    return folder / "mine.toml"


def extended(folder: Path, text: str) -> Pack:
    return load_pack(extension(folder, text), functions=FUNCTIONS if "call" in text else None)


def mistakes(path: Path) -> tuple[str, ...]:
    with pytest.raises(PackError) as caught:
        load_pack(path)
    return caught.value.problems


def the_mistake(path: Path) -> str:
    """One slip is told once, and sets off no others."""
    problems = mistakes(path)
    assert len(problems) == 1, problems
    return problems[0]


def line_at(problem: str) -> str:
    """The text of the line that a problem points at."""
    file, _, line = problem.partition(": ")[0].rpartition(":")
    return Path(file).read_text(encoding="utf-8").split("\n")[int(line) - 1]
