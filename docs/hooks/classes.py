"""A Griffe extension that makes attrs classes and enums read well in the API reference.

Griffe knows nothing of attrs, and would show neither a constructor nor any field without a docstring. The
rules that docstrings cite become links.
"""

import importlib
import inspect
import re
from collections.abc import Iterator

import attrs
import griffe

import twinscribe as ts
from twinscribe.reference.markdown import chapter

_ATTRIBUTES = re.compile(r"\n+Attributes:\n((?: {4}.*\n?)+)")
# What a class lists under "Internal:" is for the library's own use, and stays out of the reference.
_INTERNAL = re.compile(r"\n+Internal:\n((?: {4}.*\n?)+)")
_RAISES = re.compile(r"\n+Raises:\n((?: {4}.*\n?)+)")
_RULE = re.compile(rf"(?<=[( ])(?:{'|'.join(map(re.escape, ts.RULES))})(?=[,)])")
# The classes that users make themselves. The rest come from the engine.
_CARD_WORDS = tuple(
    f"twinscribe.content.{each}." for each in ("effects", "changes", "conditions", "measures")
)
_MADE = ("twinscribe.actions.", *_CARD_WORDS)
_CARD_WORDS_RAISE = """\
    BadValue: When it is made, if a word is not one that it takes, or a count is out of range.
    TypeError: When it is made, if an argument has the wrong type."""

_WRONG_TYPE = "    TypeError: If an argument has the wrong type.\n"


class Classes(griffe.Extension):
    def on_package(self, *, pkg: griffe.Module, **_: object) -> None:
        classes = [each for each in _objects(pkg) if each.is_class and each.docstring]
        for each, internal in [(each, _internal(each)) for each in classes]:
            each.docstring.value = _INTERNAL.sub("\n", each.docstring.value)
            for name in internal & each.members.keys():
                each.del_member(name)
        texts = [_docstring(each) for each in classes]  # All are read before any is rewritten.
        for each, text in zip(classes, texts, strict=True):
            each.docstring.value = text
            if (each.path.startswith(_MADE) or each.name.endswith("Bot")) and attrs.has(_real(each)):
                each.set_member("__init__", _constructor(each))
        for each in _objects(pkg):
            if each.is_attribute and each.parent.is_class:
                each.docstring = None  # It is in the class's list now.
            elif each.docstring:
                each.docstring.value = _RULE.sub(_link, each.docstring.value)
                if each.is_function and _checks_types(each):
                    each.docstring.value = _with_type_error(each.docstring.value)


def _checks_types(function: griffe.Function) -> bool:
    """These are the functions whose every argument tests/base/test_wrong_types.py tries."""
    is_tried = function.parent.is_module or function.parent.name == "Record"
    has_arguments = any(each.name not in ("self", "cls") for each in function.parameters)
    return (
        is_tried and has_arguments and not function.path.startswith(("twinscribe.rl.", "twinscribe.testing."))
    )


def _with_type_error(text: str) -> str:
    if "    TypeError: " in text:
        return text
    body, title, examples = text.partition("\n\nExamples:\n")
    if raises := _RAISES.search(body):
        body = f"{body[: raises.end()].rstrip()}\n{_WRONG_TYPE}{body[raises.end() :]}"
    else:
        body = f"{body}\n\nRaises:\n{_WRONG_TYPE}"
    return body.rstrip() + title + examples


def _link(rule: re.Match[str]) -> str:
    return f"[{rule[0]}](../rules/{chapter(ts.RULES[rule[0]].topic)}#{rule[0]})"


def _objects(parent: griffe.Object) -> Iterator[griffe.Object]:
    for member in parent.members.values():
        if not member.is_alias:
            yield member
            yield from _objects(member)


def _real(cls: griffe.Class) -> type:
    return getattr(importlib.import_module(cls.module.path), cls.name)


def _internal(cls: griffe.Class) -> set[str]:
    texts = (each.docstring.value for each in (cls, *cls.mro()) if each.docstring)
    return {
        name
        for text in texts
        for rows in _INTERNAL.findall(text)
        for name in re.findall(r"(?m)^ {4}(\w+):", rows)
    }


def _docstring(cls: griffe.Class) -> str:
    """The class's own, with an enum's values, and all its fields, properties and errors, inherited too."""
    family = [*reversed(cls.mro()), cls]
    if any(str(base) == "StrEnum" for each in family for base in each.bases):
        values = ", ".join(f'`"{member.value}"`' for member in _real(cls))
        intro = f"{cls.docstring.value}\n\nValues: {values}."
    else:
        intro = _RAISES.sub("\n", _ATTRIBUTES.sub("\n", cls.docstring.value))
    if cls.module.path == "twinscribe.base.errors":
        summary, _, rest = intro.partition("\n")
        intro = f"{summary}\n\n{_caught_as(_real(cls))}\n{rest}"
    described: dict[str, str] = {}
    for each in family:
        for name, member in each.members.items():
            if (
                each.path.startswith(_CARD_WORDS)
                and "instance-attribute" not in member.labels
                and "property" not in member.labels
            ):
                continue  # A card word's class variables are for the pack reader and the bots.
            if member.is_attribute and member.annotation and not name.startswith("_"):
                described[name] = member.docstring.value if member.docstring else described.get(name, "")
        if each.docstring and (section := _ATTRIBUTES.search(each.docstring.value)):
            described |= dict(re.findall(r"(?m)^ {4}(\w+): (.*(?:\n {8}.*)*)", section[1]))
    properties = {name for name, member in cls.all_members.items() if "property" in member.labels}
    fields_first = sorted(described, key=properties.__contains__)
    lines = [f"    {name}: {' '.join(described[name].split())}" for name in fields_first]
    raises = (_RAISES.search(each.docstring.value) for each in reversed(family) if each.docstring)
    sections = {"Attributes:": lines, "Raises:": [section[1].rstrip() for section in raises if section]}
    if cls.path.startswith(_CARD_WORDS) and attrs.has(_real(cls)) and attrs.fields(_real(cls)):
        sections["Raises:"].append(_CARD_WORDS_RAISE)
    return "\n\n".join([intro, *("\n".join([title, *rows]) for title, rows in sections.items() if rows)])


def _caught_as(error: type) -> str:
    """Which other `except` clauses catch an error."""
    bases = [base for base in error.__mro__[1:] if base not in (BaseException, object)]
    names = [
        f"[`{base.__name__}`][twinscribe.{base.__name__}]"
        if hasattr(ts, base.__name__)
        else f"`{base.__name__}`"
        for base in bases
    ]
    return f"It is also caught as {', '.join(names)}."


def _constructor(cls: griffe.Class) -> griffe.Function:
    parameters = [
        griffe.Parameter(
            name,
            kind=griffe.ParameterKind[parameter.kind.name.lower()],
            default=None if parameter.default is parameter.empty else repr(parameter.default),
        )
        for name, parameter in inspect.signature(_real(cls).__init__).parameters.items()
    ]
    return griffe.Function("__init__", parameters=griffe.Parameters(*parameters))
