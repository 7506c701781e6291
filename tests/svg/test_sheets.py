import re

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table
from tests.svg.pictures import everything, having, outsized, parsed, spots, states, tag, words
from twinscribe import svg


def keys(pairs):
    return {f"{first},{second}" for first, second in pairs}


def views_with_each_kind_of_action():
    """For each kind of action that has spots, views of two games in which it is legal."""
    found = {}
    for seed in range(1, 7):
        for state in states(seed=seed):
            for seat in state.to_act:
                for action in ts.legal_actions(state, seat):
                    if action.spots:
                        free = getattr(action, "pay", "") is None
                        found.setdefault((type(action), free, seed % 2), (state, seat))
    return {key: ts.view(*place) for key, place in found.items()}


@pytest.mark.slow
def test_the_legal_spots_are_exactly_those_of_the_legal_actions():
    views = views_with_each_kind_of_action()
    with_spots = {kind for kind in ts.PlayerAction.__args__ if "spot" in vars(kind)}
    assert {kind for kind, _, _ in views} == with_spots
    for view in views.values():
        wanted = [svg.spot_ids(view, action) for action in view.legal_actions]
        assert list(map(len, wanted)) == [len(action.spots) for action in view.legal_actions]
        legal = [spot for picture in everything(view) for spot in having(picture, "legal")]
        assert {spot.get("id") for spot in legal} == {name for names in wanted for name in names}
        for spot in legal:
            assert tag(spot[0]) == "title"
            assert spot[-1].get("class") == "hit"
            assert spot[-1].get("stroke-dasharray")


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_marks_drawn_are_the_marks_made(seed):
    view = ts.view(states(seed=seed)[-1], None)
    for player in view.players:
        navigation, expansion, industry, warfare = (svg.sheet(view, player.seat, k) for k in ts.SheetKind)
        assert spots(navigation, "claimed") == player.navigation.claimed
        assert spots(navigation, "explored") == player.navigation.explored - player.navigation.claimed
        assert len(having(navigation, "route")) == len(player.navigation.routes)
        assert spots(expansion, "crossed") == keys(player.expansion.crossed)
        assert spots(expansion, "claimed") == keys(player.expansion.lines)
        assert spots(expansion, "built") == player.expansion.docks
        circled = [each for each in having(expansion, "population") if "claimed" in each.get("class")]
        assert len(circled) == player.expansion.population
        assert spots(industry, "destroyed") == player.industry.destroyed
        assert spots(industry, "claimed") == player.industry.claimed | player.industry.sections
        chart = player.industry.chart
        assert len(having(industry, "crossed")) == chart.red + chart.green + chart.blue + chart.councilors
        assert spots(warfare, "occupied") == keys(player.warfare.occupied)
        assert spots(warfare, "anomaly") == keys(player.warfare.layout.anomalies)
        assert len(having(warfare, "unit")) == len(player.warfare.units)
        sides = [side for war in player.warfare.wars for side in (war.left, war.right)]
        assert [war.get("class") for war in having(warfare, "war")] == [f"war {s.outcome}" for s in sides]
        for sheet, picture in zip(player.sheets, (navigation, expansion, industry, warfare), strict=True):
            planets = getattr(sheet, "unlocked", set()) if sheet.kind == "expansion" else set()
            dice = {f"{resource}-focus" for resource in sheet.focus}
            assert spots(picture, "unlocked") == sheet.technologies | dice | planets


def test_the_deployment_line_climbs_with_each_war():
    heights = {}
    for state in states():
        if (wars := len(state.players[0].warfare.wars)) not in heights:
            [line] = having(svg.sheet(ts.view(state, 0), 0, "warfare"), "deployment-line")
            heights[wars] = float(re.match(r"M\S+ ([\d.]+)", line[-1].get("d"))[1])
    climbed = [(heights[0] - heights[wars]) * 4 / (heights[0] - heights[4]) for wars in range(5)]
    assert climbed == pytest.approx([0, 1, 2, 3, 4], abs=0.01)
    assert heights[4] < heights[0]


def test_the_active_sheet_shows_the_pool():
    view = ts.view(Table.on("industry").state, 0)
    assert "2 material to spend" in svg.sheet(view, 0, "industry")
    assert "ACTIVE" in words(parsed(svg.sheet(view, 0, "industry")))
    assert "ACTIVE" not in words(parsed(svg.sheet(view, 0, "warfare")))


def test_ids_are_as_documented():
    assert svg.spot_id(0, "industry", "C4") == "s0-industry-C4"
    assert svg.spot_id(1, "Expansion", ("alder", "B2")) == "s1-expansion-alder_B2"
    assert svg.spot_id(2, "warfare", (3, 0)) == svg.spot_id(2, "warfare", [3, 0]) == "s2-warfare-3_0"
    odd = [svg.spot_id(0, "navigation", spot) for spot in ("a_b", ("a", "b"), "a b", 'a"b')]
    assert len(set(odd)) == 4
    assert all(re.fullmatch(r"[A-Za-z0-9_-]+", name) for name in odd)


def test_highlighted_spots_stand_out_on_anyones_sheet():
    view = ts.view(Table.on("warfare").state, 0)
    picture = svg.sheet(view, 1, "warfare", highlight=[(0, 1), [1, 1], ts.Unit.PDS])
    assert spots(picture, "highlight") == {"0,1", "1,1", "pds"}
    plain = {spot.get("id"): len(spot) for spot in having(svg.sheet(view, 1, "warfare"), "spot")}
    assert all(len(spot) == plain[spot.get("id")] + 1 for spot in having(picture, "highlight"))
    assert spots(svg.sheet(view, 1, "warfare", highlight="pds"), "highlight") == {"pds"}


@pytest.mark.parametrize(
    ("seat", "kind", "highlight", "error", "message"),
    [
        (3, "industry", (), ts.UnknownName, "no seat 3"),
        (-1, "industry", (), ts.UnknownName, "no seat -1"),
        (0, "industy", (), ts.UnknownName, "did you mean 'industry'"),
        (0, "industry", ["Z99"], ts.UnknownName, "no Industry spot 'Z99'"),
        (0, "warfare", (1, 2), TypeError, "Expected a spot"),
    ],
)
def test_a_wrong_argument_is_named(seat, kind, highlight, error, message):
    with pytest.raises(error, match=message):
        svg.sheet(ts.view(states()[0], 0), seat, kind, highlight=highlight)


@pytest.mark.parametrize("draw", [svg.table, lambda state: svg.sheet(state, 0, "industry")])
def test_a_whole_state_is_refused(draw):
    with pytest.raises(TypeError, match=r"view\(state, seat\)"):
        draw(states()[0])


@pytest.mark.slow
def test_every_standard_side_draws_small_with_only_the_icons_that_it_uses():
    for side in ts.standard_pack().sides:
        picture = svg.layout(side)
        root = parsed(picture)
        [defined] = [each for each in root if tag(each) == "defs"]
        used = {each.get("href") for each in root.iter() if tag(each) == "use"}
        assert {f"#{each.get('id')}" for each in defined} == used
        assert {technology.name for technology in side.technologies} <= set(words(root))
        assert len(picture) < 60_000


def test_a_blank_side_is_white_unless_asked():
    side = TINY.layouts("industry")[0]
    skies = [next(e for e in parsed(svg.layout(side, paper=p)) if tag(e) == "rect") for p in (True, False)]
    assert [sky.get("fill") for sky in skies] == ["#ffffff", "#0b1026"]
    assert svg.layout(side) == svg.layout(side, paper=True)
    with pytest.raises(TypeError, match="Expected a layout"):
        svg.layout(side.id)


@pytest.mark.slow
def test_the_largest_grids_have_every_spot_and_ask_for_more_room():
    view = ts.view(ts.new_game(1, seed=1, pack=outsized(64), sheets="shared"), 0)
    _, navigation, expansion, industry, warfare = everything(view)
    player = view.players[0]
    assert spots(navigation) >= {system.id for system in player.navigation.layout.systems}
    assert spots(expansion) >= keys((p.id, c.id) for p in player.expansion.layout.planets for c in p.cells)
    assert spots(industry) >= set(player.industry.layout.cells)
    assert spots(warfare) >= keys((column, row) for column in range(64) for row in range(64))
    assert int(parsed(warfare).get("width")) > 64 * 22


def test_a_lane_swings_round_the_systems_that_it_passes():
    side = outsized(16).layouts("navigation")[0]
    [lanes] = having(svg.layout(side), "lane")
    is_curved = [len(lane.split()) > 4 for lane in lanes.get("d").split("M")[1:]]
    assert (len(is_curved), sum(is_curved)) == (len(side.lanes), 1)


def test_all_the_pictures_of_a_game_can_share_a_page():
    pictures = everything(ts.view(states(players=8)[-1], 0))
    pictures += [svg.layout(side, paper=paper) for side in TINY.sides for paper in (True, False)]
    pictures += [*map(svg.card, TINY.factions), *map(svg.icon, svg.ICON_WORDS)]
    ids = [each.get("id") for picture in pictures for each in parsed(picture).iter() if each.get("id")]
    assert len(ids) == len(set(ids))


def test_the_same_picture_can_be_on_a_page_twice():
    name = 'x id="a" href="#b" f="url(#c)"'
    view = ts.view(ts.new_game([name], seed=1, pack=TINY), 0)
    for picture in everything(view):
        first, second = parsed(picture), parsed(svg.prefixed(picture, "after-"))
        ids = [[each.get("id") for each in root.iter() if each.get("id")] for root in (first, second)]
        assert ids[1] == [f"after-{each}" for each in ids[0]] != []
        assert list(first.itertext()) == list(second.itertext())
    for prefix in ("", "1st", 'a"b', "a\n"):
        with pytest.raises(ts.BadValue, match="A prefix is"):
            svg.prefixed(picture, prefix)


_PROBE = """() => [...document.querySelectorAll(".spot")].map((spot) => {
  const box = spot.lastElementChild.getBoundingClientRect();
  const found = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).closest(".spot");
  return [spot.dataset.spot, found?.dataset.spot, Math.min(box.width, box.height)];
})"""


def test_on_a_phone_a_click_reaches_the_spot_that_can_be_played(tab):
    """A locked planet takes the clicks on its icons, and an isolated section those on its cells."""
    state = ts.position(1, before=ts.standard_pack().events[0], sheets="shared")
    state = ts.reduce(state, ts.Grant(0, ts.FreeMark("unlock-planet")))
    unlock = ts.legal_actions(state, 0)[0]
    view = ts.view(ts.reduce(state, unlock), 0)
    sections = view.players[0].industry.layout.sections
    owners = {cell: section.id for section in sections for cell in section.cells}
    for kind in ts.SheetKind:
        picture = svg.sheet(view, 0, kind)
        tab.set_content(f"<style>body {{margin: 0}} svg {{width: 100%; height: auto}}</style>{picture}")
        for spot, found, size in tab.evaluate(_PROBE):
            planet = spot.partition(",")[0]
            assert size > 22
            if kind == "expansion" and planet != unlock.planet:
                assert found == planet
            elif spot not in (unlock.planet, *owners.values()):
                assert found == (owners.get(spot, spot) if kind == "industry" else spot)
