"""Everything that a program may rely on, a line each. `python -m tests.public_names` pins new ones."""

import argparse
import enum
import importlib
import inspect
import types
from pathlib import Path

import attrs

import twinscribe as ts
from twinscribe.cli import build_parser

PINNED = Path(__file__).with_name("public_names.txt")
MODULES = (
    "twinscribe",
    "twinscribe.bots",
    "twinscribe.display",
    "twinscribe.rl",
    "twinscribe.svg",
    "twinscribe.testing",
)


def parameters(name, function, hidden=()):
    """A line for each, so that adding an optional one changes no other line."""
    for place, parameter in enumerate(
        p for p in inspect.signature(function).parameters.values() if p.name not in ("self", *hidden)
    ):
        where = {
            parameter.KEYWORD_ONLY: "keyword",
            parameter.VAR_KEYWORD: "keywords",
            parameter.VAR_POSITIONAL: "rest",
        }.get(parameter.kind, place)
        default = parameter.default
        plain = default is None or type(default) in (str, int, float, bool)
        shown = "" if default is parameter.empty else f" = {default!r}" if plain else " = ..."
        yield f"{name}({where}: {parameter.name}{shown})"


def members(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        return
    ours = [base for base in kind.__mro__ if base.__module__.startswith("twinscribe")]
    yield from (f"{name} is a {base.__name__}" for base in ours[1:] if base.__name__ in ts.__all__)
    # A class with private fields comes from the engine, and its constructor is no promise.
    hidden = [f for f in attrs.fields(kind) if f.init and f.name.startswith("_")] if attrs.has(kind) else []
    private = not all(field.kw_only for field in hidden)
    if (
        not private
        and any("__init__" in vars(base) for base in ours)
        and not getattr(kind, "_is_protocol", False)
    ):
        yield from parameters(name, kind.__init__, {field.alias for field in hidden})
    for member in {member for base in ours for member in vars(base) if not member.startswith("_")}:
        yield f"{name}.{member}"
        if inspect.isroutine(method := getattr(kind, member)) and callable(method):
            yield from parameters(f"{name}.{member}", method)


def flags(parser):
    yield parser.prog
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from flags(command)
        elif not isinstance(action, argparse._HelpAction):
            yield from (f"{parser.prog} {flag}" for flag in action.option_strings or [action.dest.upper()])


def public_names():
    lines = {*flags(build_parser())}
    lines |= {f"rule {name}" for name in ts.RULES} | {f"invariant {name}" for name in ts.INVARIANTS}
    for module in map(importlib.import_module, MODULES):
        for word in module.__all__:
            name, value = f"{module.__name__}.{word}", getattr(module, word)
            lines.add(name)
            if isinstance(value, types.UnionType):
                lines.update(f"{name} may be {kind.__name__}" for kind in value.__args__)
            elif inspect.isclass(value):
                lines.update(members(name, value))
            elif inspect.isroutine(value):
                lines.update(parameters(name, value))
    return lines


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | public_names())), encoding="utf-8")
