"""Every rule's id and text. Refusals, tests and the rules reference all cite these ids."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, Final, TypeVar

from attrs import frozen

from twinscribe.base.catalogues import package_file
from twinscribe.base.errors import UnknownName, unknown
from twinscribe.base.messages import Sentence, message_for

V = TypeVar("V")


@frozen
class Rule:
    """One rule.

    Attributes:
        id: Its key in `RULES`, which refusals cite.
        text: The rule in English. `describe` translates it.
        is_ruling: Whether it is our decision, where the printed rules are silent or unclear.
        topic: The part of the game that it belongs to, as a heading.
    """

    id: str
    text: str
    is_ruling: bool
    topic: str


class _Entries(Mapping[str, V]):
    """Entries of the rulebook. They are read when first needed, since playing a game needs none."""

    def __init__(self, read: Callable[[], dict[str, V]]) -> None:
        self._read = cache(read)

    def __getitem__(self, name: str) -> V:
        if name not in self:
            raise UnknownName(unknown("rulebook entry", name, self))
        return self._read()[name]

    def __contains__(self, name: object) -> bool:
        return name in self._read()

    def __iter__(self) -> Iterator[str]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())

    def __repr__(self) -> str:
        return repr(self._read())


@cache
def _book() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(package_file("rulebook.toml").read_text(encoding="utf-8"))


def _rules() -> dict[str, Rule]:
    rules = _book()["rules"].items()
    return {name: Rule(name, rule["text"], rule.get("ruling", False), rule["topic"]) for name, rule in rules}


def _variants() -> Iterator[tuple[str, str, Rule]]:
    """Each rule that a pack can switch to, after its switch and the value that picks it."""
    for name, rule in _book()["rules"].items():
        for value, text in rule.get("variants", {}).items():
            yield rule["switch"].replace("-", "_"), value, Rule(name, text, True, rule["topic"])


RULES: Final[Mapping[str, Rule]] = _Entries(_rules)
"""Each rule by its id, in the order of play."""

INVARIANTS: Final[Mapping[str, str]] = _Entries(lambda: _book()["invariants"])
"""What holds in every game, by the name that `BrokenInvariant` gives."""


def rules_as_played(switches: Mapping[str, object]) -> Mapping[str, Rule]:
    """`RULES`, with the variant of each rule whose switch has another value than the usual one."""
    switched = {
        rule.id: rule for switch, value, rule in _variants() if str(switches[switch]).lower() == value
    }
    return _Entries(lambda: {**RULES, **switched})


@message_for.register
def _rule(rule: Rule) -> Sentence:
    return Sentence(rule.text, {}, "rule")


def rule_topic(rule: Rule) -> Sentence:
    """The heading that a rule stands under."""
    return Sentence(rule.topic, {}, "topic")


def translatable() -> Iterator[Sentence]:
    """Every rule and topic, for the catalogues."""
    for rule in (*RULES.values(), *(variant for _, _, variant in _variants())):
        yield from (_rule(rule), rule_topic(rule))
