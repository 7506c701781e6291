"""The types that users see. `tests/typed_program.py` shows what mypy and pyright make of them."""

import importlib
import inspect
import pydoc
import re
from fractions import Fraction
from functools import cached_property
from typing import get_args, get_type_hints, is_typeddict

import pytest
from gymnasium.envs.registration import EnvSpec

import twinscribe as ts

PACKAGES = ["twinscribe", *(f"twinscribe.{name}" for name in ("bots", "display", "rl", "svg", "testing"))]


def public_values(package):
    module = importlib.import_module(package)
    return {name: getattr(module, name) for name in module.__all__}


def resolved(value):
    # These stand in for the names that a module imports only for type checkers.
    names = {"Fraction": Fraction, "EnvSpec": EnvSpec} | vars(ts) | vars(inspect.getmodule(value))
    return get_type_hints(value, localns=names)


def hints_of(value):
    """The types in a function's signature, or in a class's documented fields, properties and methods."""
    if not inspect.isclass(value):
        return resolved(value).values() if inspect.isroutine(value) else [value]
    if is_typeddict(value):
        return []  # Plain data, which has a JSON Schema.
    docs = "\n".join(base.__doc__ or "" for base in value.__mro__)
    internal = re.findall(r"(?m)^ +(\w+):", "".join(re.findall(r"(?s)Internal:(.*?)(?:\n *\n|\Z)", docs)))
    hints = {name: [hint] for name, hint in resolved(value).items()}
    for name, member in inspect.getmembers(value):
        function = member.func if isinstance(member, cached_property) else getattr(member, "fget", member)
        if (
            name[0] != "_"
            and inspect.isroutine(function)
            and "twinscribe" in str(inspect.getmodule(function))
        ):
            hints[name] = hints_of(function)
    return [hint for name in hints if name[0] != "_" and name not in internal for hint in hints[name]]


def classes_in(hints):
    for hint in hints:
        if inner := hint if isinstance(hint, list) else get_args(hint):
            yield from classes_in(inner)
        elif inspect.isclass(hint) and hint.__module__.startswith("twinscribe"):
            yield hint


@pytest.mark.parametrize("package", PACKAGES)
def test_every_class_in_a_public_signature_is_public(package):
    public = {id(value) for each in PACKAGES for value in public_values(each).values()}
    hidden = {
        f"{kind.__name__} in {name}"
        for name, value in public_values(package).items()
        for kind in classes_in(hints_of(value))
        if id(kind) not in public
    }
    assert not hidden


@pytest.mark.parametrize("name", [name for name in ts.__all__ if name.endswith("Like")])
def test_a_word_alias_lists_every_string_of_its_enum(name):
    kind, strings = get_args(getattr(ts, name))
    assert kind is getattr(ts, name.removesuffix("Like"))
    assert get_args(strings) == tuple(word.value for word in kind)


def test_help_names_a_union_and_does_not_spell_it_out():
    """If this fails, put `from __future__ import annotations` at the top of the name's module."""
    spelt_out = re.compile(r"(twinscribe\.[\w.]+ \| ){5}")
    shown = {name: value for name, value in public_values("twinscribe").items() if not get_args(value)}
    assert [name for name, value in shown.items() if spelt_out.search(pydoc.render_doc(value))] == []
    assert max(map(len, pydoc.plain(pydoc.render_doc(ts.Record)).splitlines())) < 250


def test_the_root_lists_its_names_and_no_module():
    assert {"new_game", "view", "WarResolved", "RULES"} <= set(ts.__all__)
    assert not {"engine", "facts", "typing"} & set(ts.__all__)


def test_me_is_the_seats_own_player_and_a_spectator_has_none():
    state = ts.new_game(["Ada", "Bo"], seed=1)
    state = ts.reduce(state, ts.default_action(state, 1))
    assert ts.view(state, 1).me is state.players[1]
    with pytest.raises(ts.UnknownName, match="spectator"):
        _ = ts.view(state, None).me
