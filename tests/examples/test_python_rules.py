"""The example of a rule in Python runs, and its rule has an effect."""

from examples import python_rules


def test_the_player_who_is_behind_gets_the_aid(capsys):
    python_rules.main()
    card, *facts = capsys.readouterr().out.splitlines()
    assert card.startswith("At each Production, gain a trade good for every 5 VP")
    assert facts
    assert all(fact.startswith("Bo ") and "trade good" in fact for fact in facts)
