"""`load_pack` and `standard_pack`."""

import pickle
import subprocess
import sys

import pytest

from tests.packs.writing import ROOT, SMALL
from twinscribe.packs.gathering import STANDARD_FOLDER
from twinscribe.packs.loading import load_pack, standard_pack


def test_the_standard_pack_is_read_once_and_equals_its_files():
    assert standard_pack() is standard_pack()
    assert standard_pack().id == "standard"
    assert standard_pack() == load_pack(STANDARD_FOLDER)


@pytest.mark.parametrize("path", [SMALL, STANDARD_FOLDER])
def test_a_pack_survives_pickling_with_its_tables_built(path):
    pack = load_pack(path)
    assert all(side._tables for side in pack.sides)
    copy = pickle.loads(pickle.dumps(pack))
    assert (copy, copy.sides, copy.factions) == (pack, pack.sides, pack.factions)


def test_loading_builds_no_tables_and_imports_nothing_that_only_mistakes_need():
    script = """
import sys
from twinscribe.packs import loading
from twinscribe.content.layouts import expansion, industry, navigation, warfare
expansion.ExpansionTables = industry.IndustryTables = None
navigation.NavigationTables = warfare.WarfareTables = None
loading.standard_pack()
print(sorted({"difflib", "cattrs", "rich", "twinscribe.packs.lines"}.intersection(sys.modules)))
"""
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert result.stdout + result.stderr == "[]\n"


def test_a_path_of_the_wrong_type():
    with pytest.raises(TypeError, match="PathLike"):
        load_pack(3)
