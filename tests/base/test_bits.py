from hypothesis import given
from hypothesis import strategies as st

from twinscribe.base.bits import Index, pick, spreader, union

SPOTS = range(300)  # More than the table of bits holds.
places = st.sets(st.sampled_from(SPOTS))


def mask_of(spots):
    return sum(1 << spot for spot in spots)


@given(places)
def test_picking_gives_the_items_of_the_set_bits_in_order(spots):
    assert pick(SPOTS, mask_of(spots)) == sorted(spots)


@given(places)
def test_spreading_joins_the_masks_of_the_set_bits(spots):
    masks = [0b101 << spot for spot in SPOTS]
    assert spreader(masks)(mask_of(spots)) == union(masks[spot] for spot in spots)


def test_bits_past_the_last_spot_are_passed_over():
    assert spreader([1, 2])(0b110) == 2
    assert Index("ab").named(-2) == {"b"}
