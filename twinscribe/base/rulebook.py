"""Every rule's id and text. Refusals, tests and the rules reference all cite these ids."""

import tomllib
from collections.abc import Iterator, Mapping
from importlib.resources import files
from types import MappingProxyType
from typing import Final, NoReturn, TypeVar

from attrs import frozen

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


class _Entries(dict[str, V]):
    def __missing__(self, name: str) -> NoReturn:
        raise UnknownName(unknown("rulebook entry", name, self))


_BOOK = tomllib.loads(files("twinscribe").joinpath("rulebook.toml").read_text(encoding="utf-8"))

RULES: Final[Mapping[str, Rule]] = MappingProxyType(
    _Entries(
        (name, Rule(name, rule["text"], rule.get("ruling", False), rule["topic"]))
        for name, rule in _BOOK["rules"].items()
    )
)
"""Each rule by its id, in the order of play."""

VARIANTS: Final = {
    (name, value): Rule(name, text, True, rule["topic"])
    for name, rule in _BOOK["rules"].items()
    for value, text in rule.get("variants", {}).items()
}
"""Each rule that a pack can switch, by its id and the value of its switch."""


def rules_as_played(switches: Mapping[str, object]) -> Mapping[str, Rule]:
    """`RULES`, with the variant of each rule whose switch has another value than the usual one."""
    played = _Entries(RULES)
    for (name, value), variant in VARIANTS.items():
        if str(switches[_BOOK["rules"][name]["switch"].replace("-", "_")]).lower() == value:
            played[name] = variant
    return MappingProxyType(played)


INVARIANTS: Final[Mapping[str, str]] = MappingProxyType(_Entries(_BOOK["invariants"]))
"""What holds in every game, by the name that `BrokenInvariant` gives."""


@message_for.register
def _rule(rule: Rule) -> Sentence:
    return Sentence(rule.text, {}, "rule")


def rule_topic(rule: Rule) -> Sentence:
    """The heading that a rule stands under."""
    return Sentence(rule.topic, {}, "topic")


def translatable() -> Iterator[Sentence]:
    """Every rule and topic, for the catalogues."""
    for rule in (*RULES.values(), *VARIANTS.values()):
        yield from (_rule(rule), rule_topic(rule))
