"""A program that was written against a release keeps working."""

from tests.public_names import pinned, public_names


def test_no_public_name_is_lost_or_changed():
    assert not sorted(pinned() - public_names())


def test_every_public_name_is_pinned():
    assert not sorted(public_names() - pinned()), "To keep these for ever, run python -m tests.public_names"
