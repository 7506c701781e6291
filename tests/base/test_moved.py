import pickle
import sys

import pytest

import twinscribe as ts
from twinscribe.base import moved


def pickled_class(module, name):
    return pickle.loads(f"ctwinscribe.{module}\n{name}\n.".encode())


def test_a_renamed_class_is_found_in_a_module_that_is_gone(monkeypatch):
    monkeypatch.setitem(moved.MOVED, "tidings", ())
    monkeypatch.setitem(moved.MOVED_NAMES, "tidings:Tidings", "game.news:News")
    assert pickled_class("tidings", "Tidings") is ts.News
    del sys.modules["twinscribe.tidings"], ts.tidings


def test_a_class_is_found_in_a_module_that_it_has_left(monkeypatch):
    monkeypatch.setitem(moved.MOVED_NAMES, "base.files:News", "game.news:News")
    monkeypatch.setattr("twinscribe.base.files.__getattr__", None, raising=False)  # So that it is put back.
    moved.keep_old_names("twinscribe.base.files")
    assert pickled_class("base.files", "News") is ts.News
    with pytest.raises(AttributeError, match="'Record'"):
        pickled_class("base.files", "Record")
