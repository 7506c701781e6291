"""Hypothesis strategies for sheets of any size, as TOML."""

from hypothesis import strategies as st

from twinscribe.base.vocabulary import Unit, grid_name
from twinscribe.content.layouts.industry import touching
from twinscribe.packs.icons import MAX_ICONS, SHORT_NAMES

single_icons = st.sampled_from(
    [*SHORT_NAMES, "pl", "3vp", "-2vp", "2pop", "2red", "2rel", "3tg", "-1tg", "-2v", "-1pl"]
)
icons = single_icons | st.lists(single_icons, min_size=1, max_size=MAX_ICONS).map(
    lambda parts: "+".join(parts)
)
cost_icons = st.sampled_from([*"MIRMIR", "M/I", "M/R", "I/R", "*"])
costs = st.text("MIR", min_size=1, max_size=3) | st.lists(cost_icons, min_size=1, max_size=4).map(" ".join)
specialties = st.sampled_from(["bio", "cyb", "pro", "war"])


def maybe(blank):
    return st.one_of(icons, st.just(blank))


def drawn(places, width, height):
    rows = (" ".join(places.get((x, y), ".") for x in range(width)) for y in range(height))
    return "'''\n" + "\n".join(rows) + "\n'''"


@st.composite
def blobs(draw, most, *, square=True):
    """Connected places, in the order that they were grown."""
    places = [(4, 4)]
    for _ in range(draw(st.integers(0, most - 1))):
        around = {p for place in places for p in touching(*place, square=square) if 0 <= min(p) <= max(p) < 9}
        places.append(draw(st.sampled_from(sorted(around - set(places)))))
    return places


@st.composite
def navigation(draw):
    places = draw(
        st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=2, max_size=14, unique=True)
    )
    tokens = ["home", "rex", *(draw(maybe("o")) for _ in places[2:])]
    lanes = [(draw(st.integers(0, n - 1)), n) for n in range(1, len(places))]
    if draw(st.booleans()):  # The last system hangs by a wormhole alone.
        for end in lanes.pop():
            tokens[end] += "@w"
    paths = [f"{grid_name(*places[one])} {grid_name(*places[other])}" for one, other in lanes]
    return f"map = {drawn(dict(zip(places, tokens, strict=True)), 6, 6)}\nlanes = {paths}"


@st.composite
def expansion(draw):
    lines = [f"population = {draw(st.lists(st.integers(0, 5), min_size=1, max_size=4))}"]
    lines += [f"docks.d{n} = '{draw(costs)} > {draw(icons)}'" for n in range(draw(st.integers(0, 2)))]
    for number in range(draw(st.integers(1, 3))):
        width, height = draw(st.integers(1, 3)), draw(st.integers(1, 3))
        row = st.lists(cost_icons, min_size=width, max_size=width)
        rows = [f"{' '.join(draw(row))} > {draw(maybe('.'))}" for _ in range(height)]
        rows += ["---", " ".join(draw(maybe(".")) for _ in range(width))]
        lines.append(f"planets.p{number} = '''" + "\n".join(rows) + "'''")
    return "\n".join(lines)


@st.composite
def industry(draw):
    square = draw(st.booleans())
    start, *others = draw(blobs(16, square=square))
    cells = {start: "start"} | {place: draw(maybe("o")) for place in others}
    lines = [
        f"square = {str(square).lower()}",
        f"destroy-cost = '{draw(st.sampled_from(['M', 'MIR', 'I']))}'",
    ]
    if draw(st.booleans()):
        cells |= {(10, 0): draw(icons), (10, 1): draw(maybe("o"))}
        lines.append(f"sections.vault = {{ specialty = '{draw(specialties)}', cells = 'K1 K2' }}")
    for colour in ("red", "green", "blue"):
        lines.append(f"chart.{colour} = {draw(st.lists(maybe('.'), min_size=1, max_size=3))}")
    lines.append(f"chart.councilors = '{draw(maybe('.'))} .'\nchart.votes = [1, 0]\nchart.trade-goods = [2]")
    return "\n".join([*lines, f"grid = {drawn(cells, 11, 9)}"])


@st.composite
def warfare(draw):
    width, height = 2 * draw(st.integers(1, 4)), 4 * draw(st.integers(1, 3))
    nodes = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    lines = [f"grid = {drawn(draw(st.dictionaries(nodes, maybe('#'), max_size=12)), width, height)}"]
    for unit in Unit:
        copies = [
            draw(costs) + draw(st.just("") | icons.map(" > {}".format))
            for _ in range(draw(st.integers(1, 2)))
        ]
        shape = drawn(dict.fromkeys(draw(blobs(5)), "#"), 9, 9)
        lines.append(f"units.{unit} = {{ copies = {copies}, shape = {shape} }}")
    penalties = icons.map(_signed) | st.just(".")
    wars = (f"{{ reward = '{draw(icons)}', penalty = '{draw(penalties)}' }}" for _ in range(4))
    return "\n".join([*lines, f"wars = [{', '.join(wars)}]"])


def _signed(icon):
    return icon if icon[0] == "-" else f"+{icon}" if icon[0].isdigit() else f"+1{icon}"
