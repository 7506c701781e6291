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
