"""`load_pack` and `standard_pack`."""

import pickle
import subprocess
import sys

import pytest

from tests.packs.writing import FILES, HEADER, ROOT, SMALL
from twinscribe import PackError
from twinscribe.packs.files import STANDARD_FOLDER
from twinscribe.packs.loading import load_pack, parse_pack, standard_pack


def test_the_standard_pack_is_read_once_and_equals_its_files():
    assert standard_pack() is standard_pack()
    assert standard_pack().id == "standard"
    assert standard_pack() == load_pack(STANDARD_FOLDER)


@pytest.mark.parametrize("path", [SMALL, STANDARD_FOLDER])
def test_a_pack_survives_pickling_with_its_tables_built(path):
    pack = load_pack(path)
    assert all(side.lookups for side in pack.sides)
    copy = pickle.loads(pickle.dumps(pack))
    assert (copy, copy.sides, copy.factions) == (pack, pack.sides, pack.factions)


def test_loading_builds_no_tables_and_imports_nothing_that_only_mistakes_need():
    script = """
import sys
from twinscribe.packs import loading
from twinscribe.content.layouts import expansion, industry, navigation, warfare
expansion.ExpansionLookups = industry.IndustryLookups = None
navigation.NavigationLookups = warfare.WarfareLookups = None
loading.standard_pack()
unwanted = {"chardet", "difflib", "cattrs", "rich", "twinscribe.packs.lines", "importlib.resources"}
print(sorted(unwanted.intersection(sys.modules)))
"""
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert result.stdout + result.stderr == "[]\n"


def test_a_path_of_the_wrong_type():
    with pytest.raises(TypeError, match="PathLike"):
        load_pack(3)


def test_text_gives_the_pack_that_its_files_give():
    assert parse_pack("\ufeff" + "\n".join(FILES.values()).replace("\n", "\r\n")) == load_pack(SMALL)


def test_text_extends_the_standard_pack():
    pack = parse_pack(f"{HEADER}extends = 'standard'\nrelic.mine.points = 7")
    assert (pack.card("mine").points, pack.sides) == (7, standard_pack().sides)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"{HEADER}extends = 'standard'\n\nrelic.x.point = 1", "<text>:5: relic.x.point: There is no key"),
        (f"{HEADER}extends = '{SMALL}'", "<text>:3: extends: A pack that is given as text can extend only"),
        (f"{HEADER}extends = standard", "<text>:3: Not TOML"),
        ("", "<text>: This is not a pack"),
        ("#" + "é" * 2_500_000, "<text>: A pack is at most 5 MB"),
    ],
    ids=["key", "path", "toml", "empty", "size"],
)
def test_a_mistake_in_text(text, problem):
    with pytest.raises(PackError) as caught:
        parse_pack(text)
    assert [found[: len(problem)] for found in caught.value.problems] == [problem]


@pytest.mark.parametrize("other", [SMALL, b"format = 1"])
def test_text_of_the_wrong_type(other):
    with pytest.raises(TypeError, match="use load_pack"):
        parse_pack(other)
