"""A program that follows a release's docs keeps working: its names import, and its examples run."""

import importlib
import tomllib
from pathlib import Path

import pytest

from tests.programs import run_program

RELEASES = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).with_name("programs").glob("*.toml"))
}


def each(table):
    return [(release, key) for release, tables in RELEASES.items() for key in tables[table]]


@pytest.mark.parametrize(("release", "name"), each("names"))
def test_every_name_of_a_release_is_still_public(release, name):
    module, names = importlib.import_module(name), RELEASES[release]["names"][name]
    assert [word for word in names if word not in module.__all__ or not hasattr(module, word)] == []


@pytest.mark.slow
@pytest.mark.parametrize(("release", "page"), each("pages"))
def test_the_examples_of_a_release_still_run(release, page, tmp_path):
    run_program(RELEASES[release]["pages"][page], tmp_path)
