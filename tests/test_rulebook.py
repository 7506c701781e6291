"""The rulebook, the code and the tests all name the same rules."""

import re
from pathlib import Path

import pytest

import twinscribe as ts

TESTS = Path(__file__).parent
PACKAGE = Path(ts.__file__).parent
_TOPICS = "|".join(sorted({rule.split(".")[0] for rule in ts.RULES}))
_ID = rf"(?:{_TOPICS})\.[a-z]+(?:-[a-z]+)*"
# An id is cited as a whole string, in brackets in prose, or at the start of a comment.
_CITATION = re.compile(rf'"({_ID})"|(?<![\w\])])\(({_ID}(?:, {_ID})*)\)|# ({_ID}(?:, {_ID})*)(?:$|:)', re.M)
_PROSE = re.compile(r'""".*?"""|"[^"\n]*"|#[^\n]*', re.S)


def cited(source: str) -> set[str]:
    """The rule ids in some code's strings and comments."""
    found = (match for prose in _PROSE.findall(source) for match in _CITATION.findall(prose))
    return {rule for match in found for rule in "".join(match).split(", ")}


def rule_of(test: str) -> str | None:
    """The rule that a test is named after: the longest id that its name starts with."""
    fits = [rule for rule in ts.RULES if f"{test}_".startswith(f"test_{re.sub('[.-]', '_', rule)}_")]
    return max(fits, key=len, default=None)


@pytest.fixture(scope="module")
def citations():
    # The parts of a learning agent's observation have dotted names too, such as "ai.votes".
    paths = (path for path in PACKAGE.rglob("*.py") if not path.is_relative_to(PACKAGE / "rl"))
    return {path: cited(path.read_text(encoding="utf-8")) for path in paths}


def test_every_rule_has_a_test_named_after_it():
    sources = (path.read_text(encoding="utf-8") for path in TESTS.rglob("test_*.py"))
    tested = {rule_of(name) for source in sources for name in re.findall(r"^ *def (test_\w+)", source, re.M)}
    assert [rule for rule in ts.RULES if rule not in tested] == []


def test_the_code_cites_only_rules_of_the_rulebook(citations):
    unknown = {path.name: rules - set(ts.RULES) for path, rules in citations.items()}
    assert {name: rules for name, rules in unknown.items() if rules} == {}


def test_the_code_cites_every_rule(citations):
    # The reference has an example for nearly every rule, which says nothing about the engine.
    stated = [rules for path, rules in citations.items() if not path.is_relative_to(PACKAGE / "reference")]
    assert [rule for rule in ts.RULES if not any(rule in rules for rules in stated)] == []


def test_citations_are_found_and_attribute_names_are_not():
    source = '''
def f(war):
    """A rule (war.made-up, ai.seat)."""
    g(war.left)  # council.tie: a die.
    raise IllegalAction("industry.typo", f"{len(war.right)} left (round.turn)")
'''
    assert cited(source) == {"war.made-up", "ai.seat", "council.tie", "industry.typo", "round.turn"}


def test_a_test_counts_for_one_rule_only():
    assert rule_of("test_strategy_focus_timing_at_once") == "strategy.focus-timing"
    assert rule_of("test_strategy_focus") == "strategy.focus"
    assert rule_of("test_strategy_focused") is None


def test_each_rule_is_whole_and_read_only():
    for name, rule in ts.RULES.items():
        assert (rule.id, rule.text[0].isupper(), rule.text.rstrip(")")[-1]) == (name, True, ".")
    assert (ts.RULES["industry.claim"].is_ruling, ts.RULES["industry.cost"].is_ruling) == (False, True)
    with pytest.raises(TypeError):
        ts.RULES["war.result"] = None
