"""Every example in a docstring runs, and prints what it shows."""

import doctest
import importlib
from pathlib import Path

import pytest

import twinscribe as ts

PACKAGE = Path(ts.__file__).parent
MODULES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_of_a_module_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # With no globals, an example has to import what it uses, as a reader's copy of it would.
    failed, tried = doctest.testmod(importlib.import_module(name), globs={}, verbose=False)
    assert (failed, tried > 0) == (0, True)


MOST_USED = """
    new_game reduce transition check legal_actions default_action parse_action chance_outcomes position
    view sample_state sheet_of standings standing measure preview find_actions describe check_invariants
    to_json from_json to_data from_data json_schema key GameState View Player Record
"""


@pytest.mark.parametrize("name", MOST_USED.split())
def test_a_much_used_name_has_an_example(name):
    assert doctest.DocTestParser().get_examples(getattr(ts, name).__doc__)
