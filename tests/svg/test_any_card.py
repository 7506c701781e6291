"""Pictures of what only other packs have: house rules, special events and changes to the rules."""

import pytest

import twinscribe as ts
from tests.display.games import EXPANSION, GAMES, views
from tests.helpers import Table
from tests.svg.pictures import everything, having, parsed, spots, words
from twinscribe import svg


def written(element):
    return " ".join(words(element))


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_action_is_outlined(name):
    for view in views(name)[::2]:
        seat = view.seat or 0
        legal = [spot for kind in ts.SheetKind for spot in having(svg.sheet(view, seat, kind), "legal")]
        wanted = {element for action in view.legal_actions for element in svg.spot_ids(view, action)}
        assert {spot.get("id") for spot in legal} == wanted
    assert all(parsed(picture) is not None for picture in everything(views(name)[-1]))


def test_the_table_has_the_house_rules_and_the_ais_only_if_it_plays():
    three, two = (written(parsed(svg.table(views(name)[0]))) for name in GAMES[2:])
    for text in (EXPANSION.card("seed-money").text, EXPANSION.rules["council.tie"].text):
        assert text in three
    assert EXPANSION.rules["ai.council"].text in two
    assert EXPANSION.rules["ai.council"].text not in three
    assert having(svg.table(views("solo")[0]), "house-rule") == []


def test_the_table_shows_a_special_event():
    event = EXPANSION.card("solar-storm")
    state = ts.reduce(ts.position(3, before=event.id, pack=EXPANSION), ts.RevealEvent(event.id))
    assert f"{event.name} {event.text}" in written(parsed(svg.table(ts.view(state, None))))


def test_an_icon_on_a_locked_planet_can_be_clicked_if_a_card_allows_it():
    def order(table):
        picture = svg.sheet(ts.view(table.state, 0), 0, "expansion")
        return [spot.get("data-spot") for spot in having(picture, "spot")], spots(picture, "legal")

    table = Table.on("expansion")
    before, _ = order(table)
    after, legal = order(table.grant(ts.Allow("locked-planets")))
    icons = [(spot, spot.partition(",")[0]) for spot in legal if "," in spot]
    locked = [(icon, planet) for icon, planet in icons if planet not in table.ada.expansion.unlocked]
    assert locked
    for icon, planet in locked:  # What is drawn later takes the click.
        assert before.index(icon) < before.index(planet)
        assert after.index(icon) > after.index(planet)


def test_an_anomaly_that_a_card_opens_is_not_called_blocked_and_shows_its_unit():
    table = Table.on("warfare").grant(ts.Allow("anomalies")).grant(ts.FreeUnit("infantry"))
    node = max(table.ada.warfare.layout.anomalies, key=lambda node: node[1])
    assert svg.check_click(table.state, 0, "warfare", node).rule == "warfare.anchor"
    state = ts.reduce(table.grant(ts.Allow("distant-nodes")).state, ts.DrawUnit(0, "infantry", [node]))
    picture = svg.sheet(ts.view(state, 0), 0, "warfare")
    assert spots(picture, "anomaly") & spots(picture, "occupied") == {"{},{}".format(*node)}


def test_a_jump_to_a_distant_system_is_drawn():
    table = Table.on("navigation").grant(ts.Allow("distant-systems")).grant(ts.FreeMark("explore"))
    picture = svg.sheet(
        ts.view(table.do(ts.Explore(0, table.ada.navigation.layout.mecatol, None)).state, 0), 0, "navigation"
    )
    assert table.ada.navigation.layout.mecatol in spots(picture, "explored")
    assert len(having(picture, "route")) == len(table.ada.navigation.routes)
