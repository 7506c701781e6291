"""A pickle from before a field was added."""

import attrs

from twinscribe.base.copying import pickled_as_call


@pickled_as_call
@attrs.frozen
class Grown:
    old: int
    new: int = 7
    made: frozenset[int] = attrs.field(factory=frozenset)


def restored(kind, fields):
    """What unpickling a table of fields gives, as the first release wrote most values."""
    value = object.__new__(kind)
    value.__setstate__(fields)
    return value


def test_a_field_that_the_pickle_lacks_gets_its_default():
    assert restored(Grown, {"old": 1}) == Grown(1)
    assert restored(Grown, {"old": 1, "new": 2}) == Grown(1, 2)
