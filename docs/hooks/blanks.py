"""Finds what the API reference would leave blank. `python docs/hooks/blanks.py` lists it, without a build."""

import ast
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

import griffe

import twinscribe as ts

PUBLIC = ("twinscribe", *(f"twinscribe.{name}" for name in ("display", "svg", "bots", "rl", "testing")))
_Kind = griffe.DocstringSectionKind


def public_names() -> list[griffe.Alias | griffe.Object]:
    """Every public name, with its docstring as the site shows it."""
    here = Path(__file__).parent
    extensions = griffe.load_extensions(str(here / "classes.py"))
    # Read, not imported, so that the docs build without the extras that `rl` and `testing` need.
    package = griffe.load("twinscribe", search_paths=[here.parents[1]], extensions=extensions)
    modules = [package, *(each for each in package.modules.values() if each.path in PUBLIC)]
    return [module.members[str(name)] for module in modules for name in module.exports or ts.__all__]


def fields_of(entry: griffe.Alias | griffe.Object) -> list[str]:
    """The fields and properties of a class, inherited ones too."""
    return list(_described(entry, _Kind.attributes)) if entry.is_class and entry.docstring else []


def all_blanks(names: Iterable[griffe.Alias | griffe.Object]) -> list[str]:
    """One line for each blank, starting with its file and line."""
    targets = ((each.final_target if each.is_alias else each, each.name) for each in names)
    return sorted({line for target, name in targets for line in _blanks(target, name)})


def _blanks(entry: griffe.Object, name: str) -> Iterator[str]:
    """One line for each thing that a public name, or one of its members, does not describe."""
    where = f"{entry.relative_package_filepath}:{entry.lineno}: {name}"
    if not entry.docstring or not entry.docstring.value.strip():
        yield f"{where} has no docstring"
    elif entry.is_function:
        yield from (f"{where} does not say {lack}" for lack in _lacks_of_function(entry))
    elif entry.is_class:
        fields = _described(entry, _Kind.attributes)
        if missing := [field for field, words in fields.items() if not words]:
            yield f"{where} does not describe {', '.join(missing)}"
        is_action = entry.path.startswith("twinscribe.actions.") and "__init__" in entry.members
        if is_action and not _section(entry, _Kind.raises):
            yield f"{where} does not say what it raises"
        for member in entry.all_members.values():
            if member.is_function and not member.name.startswith("_"):
                method = member.final_target if member.is_alias else member
                yield from _blanks(method, f"{method.parent.name}.{method.name}")


def _section(entry: griffe.Object, kind: griffe.DocstringSectionKind) -> list[griffe.DocstringElement]:
    sections = griffe.parse_google(entry.docstring, warnings=False)
    return [item for section in sections if section.kind is kind for item in section.value]


def _described(entry: griffe.Object, kind: griffe.DocstringSectionKind) -> dict[str, str]:
    return {item.name.lstrip("*"): item.description.strip() for item in _section(entry, kind)}


def _lacks_of_function(function: griffe.Function) -> Iterator[str]:
    described = _described(function, _Kind.parameters)
    names = [each.name for each in function.parameters if each.name not in ("self", "cls")]
    if missing := [name for name in names if not described.get(name)]:
        yield f"what it takes: {', '.join(missing)}"
    returned = _section(function, _Kind.returns) + _section(function, _Kind.yields)
    if str(function.returns) not in ("None", "NoReturn") and not returned:
        yield "what it returns"
    code = ast.walk(ast.parse(textwrap.dedent(function.source)))
    raised = [ast.unparse(node) for node in code if isinstance(node, ast.Raise)]
    said = {str(each.annotation) for each in _section(function, _Kind.raises)}
    if any("TypeError" not in each for each in raised) and not said - {"TypeError"}:
        yield "what it raises"
    if any("TypeError" in each for each in raised) and "TypeError" not in said:
        yield "when it raises TypeError"


if __name__ == "__main__":
    print(*all_blanks(public_names()), sep="\n")
