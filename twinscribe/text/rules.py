"""The text of each rule, which is in `rulebook.toml`."""

from collections.abc import Iterator

from twinscribe.base.messages import Sentence, message_for
from twinscribe.base.rulebook import RULES, VARIANTS, Rule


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
