"""The display data is enough for a client that holds no rule and no English."""

import json
from functools import cache
from itertools import combinations

import pytest

import twinscribe as ts
from tests.display.games import EXPANSION, GAMES, game, views
from tests.helpers import TINY, Table, variant
from tests.sheets.mixed import MIXED
from tests.svg.pictures import having
from twinscribe import display, svg
from twinscribe.display.lettering import width_of

printed = cache(display.pack)


def by_id(areas):
    return {area["id"]: area for area in areas}


def areas_of(layout):
    return by_id(layout["boxes"]) | by_id(layout["spots"])


@pytest.mark.parametrize("pack", [ts.standard_pack(), MIXED], ids=["standard", "mixed"])
def test_a_layout_names_only_what_its_pack_explains_and_keeps_within_its_frame(pack):
    box = printed(pack)
    assert list(box["layouts"]) == [side.id for side in pack.sides]
    assert {meaning["rule"] for meaning in box["icons"].values()} <= set(box["rules"])
    for layout in box["layouts"].values():
        areas = areas_of(layout)
        assert len(areas) == len(layout["boxes"]) + len(layout["spots"])
        assert all(spot["name"] and spot["text"] and spot["rule"] for spot in layout["spots"])
        for area in areas.values():
            assert area["rule"] is None or area["rule"] in box["rules"]
            assert area["within"] is None or area["within"] in areas
            assert all(icon["icon"] in box["icons"] for icon in (*area["icons"], *area["gives"]))
            assert all(icon in box["icons"] for cost in area["costs"] for icon in cost["any_of"])
            assert area["width"] / 2 <= area["x"] <= layout["width"] - area["width"] / 2
            assert area["height"] / 2 <= area["y"] <= layout["height"] - area["height"] / 2


@pytest.mark.parametrize("name", GAMES)
def test_a_view_names_only_what_its_pack_holds(name):
    box = printed(game(name).state.pack)
    for shown in map(display.view, views(name)):
        cards = [shown["event"], shown["agenda"], *shown["hand"], *shown["revealed"]]
        cards += [each["card"] for each in shown["objectives"]]
        for player in shown["players"]:
            cards += [player["faction"], *player["relics"], *player["technologies"]]
            cards += [change["card"] for change in player["changes"]]
            assert {*player["pool"], *player["assets"], *player["turned_dice"]} <= set(box["icons"])
            for sheet in player["sheets"].values():
                assert_only_printed_things_are_marked(sheet, box)
        assert set(cards) - {None} <= set(box["cards"])
        assert shown["step"] in box["words"]


def assert_only_printed_things_are_marked(sheet, box):
    layout = box["layouts"][sheet["layout"]]
    drawn = [
        spot for spots in (*sheet["routes"], *(unit["spots"] for unit in sheet["units"])) for spot in spots
    ]
    assert {*sheet["marks"], *drawn} <= set(by_id(layout["spots"]))
    assert {*sheet["boxes"], *sheet["notes"]} <= set(by_id(layout["boxes"]))
    assert all(max(paid) < len(areas_of(layout)[name]["costs"]) for name, paid in sheet["paid"].items())
    assert {word for marks in (sheet["marks"] | sheet["boxes"]).values() for word in marks} <= set(
        box["words"]
    )


@pytest.mark.parametrize("name", GAMES)
def test_each_legal_action_has_its_own_label_and_its_spots_and_can_be_sent_back(name):
    for view in views(name)[:-1]:
        shown = json.loads(json.dumps(display.view(view, language="fr")))
        offers, sheets = shown["actions"], shown["players"][view.seat]["sheets"]
        assert tuple(ts.from_data(offer["action"], ts.PlayerAction) for offer in offers) == view.legal_actions
        assert len({offer["label"] for offer in offers}) == len(offers)
        for offer, action in zip(offers, view.legal_actions, strict=True):
            assert offer["label"] == ts.describe(action, language="fr", pack=view.pack)
            assert len(offer["spots"]) == len(action.spots)
            if action.spots:
                layout = printed(view.pack)["layouts"][sheets[offer["sheet"]]["layout"]]
                assert set(offer["spots"]) <= set(by_id(layout["spots"]))


@pytest.mark.parametrize("name", GAMES)
def test_scores_by_source_add_up_to_the_subtotals_and_the_total(name):
    for view in views(name):
        for player in display.view(view)["players"]:
            assert sum(score["points"] for score in player["scores"]) == player["total"]
            assert player["total"] == ts.standing(view, player["seat"]).total
            for kind, sheet in player["sheets"].items():
                assert (
                    sum(each["points"] for each in player["scores"] if each["sheet"] == kind)
                    == sheet["points"]
                )


@pytest.mark.parametrize("name", GAMES)
def test_the_pictures_have_the_same_spots_in_the_same_places_with_the_same_marks(name):
    view = views(name)[-1]
    for kind, sheet in display.view(view)["players"][0]["sheets"].items():
        layout = printed(view.pack)["layouts"][sheet["layout"]]
        drawn = {each.get("data-spot"): each for each in having(svg.sheet(view, 0, kind), "spot")}
        assert set(drawn) == set(by_id(layout["spots"]))
        for spot in layout["spots"]:
            group = drawn[spot["id"]]
            hit = {key: float(group[-1].get(key, 0)) for key in ("cx", "cy", "x", "y", "width", "height")}
            centre = hit["cx"] + hit["x"] + hit["width"] / 2, hit["cy"] + hit["y"] + hit["height"] / 2
            if spot["shape"] in ("circle", "rectangle"):
                assert centre == pytest.approx((spot["x"], spot["y"]), abs=0.11)
            if spot["kind"] != "unit":
                assert set(sheet["marks"].get(spot["id"], ())) <= set(group.get("class").split())


def texts_in(data):
    """Every string that is meant to be read, in order."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from texts_in(value)
        elif key in ("text", "label", "title", "prompt", "result", "caption", "description") and value:
            yield value


@pytest.mark.slow
def test_in_french_the_places_are_the_same_and_no_sentence_is_english():
    english, french = (printed(ts.standard_pack(), language=code) for code in ("en", "fr"))
    for one, other in zip(english["layouts"].values(), french["layouts"].values(), strict=True):
        places = [[(a["id"], a["x"], a["y"]) for a in areas_of(layout).values()] for layout in (one, other)]
        assert places[0] == places[1]
    record = game("expansion")

    def sentences(code):
        shown = [display.view(view, language=code) for view in views("expansion")]
        shown += [display.facts(record.facts(0), language=code), printed(EXPANSION, language=code)["rules"]]
        return {
            text for text in texts_in([english if code == "en" else french, shown]) if text.count(" ") > 2
        }

    assert sentences("en") & sentences("fr") == set()


@pytest.mark.parametrize("language", ts.languages())
def test_no_name_on_a_standard_side_is_cut_short(language):
    layouts = printed(ts.standard_pack(), language=language)["layouts"].values()
    labels = [
        label
        for layout in layouts
        for each in (layout, *areas_of(layout).values())
        for label in each["labels"]
    ]
    assert [label["text"] for label in labels if label["text"].endswith("…")] == []


@pytest.mark.parametrize("language", ts.languages())
def test_the_names_of_neighbouring_systems_do_not_touch(language):
    def room_between(one, other):
        widths = (width_of(label["text"], label["size"]) for label in (one, other))
        return abs(one["x"] - other["x"]) - sum(widths) / 2

    pack = ts.standard_pack()
    for side in pack.layouts("navigation"):
        labels = printed(pack, language=language)["layouts"][side.id]["labels"]
        names = [label for label in labels if label["anchor"] == "middle"]
        second_lines = [label for label in names if label["text"] == "Rex"]
        assert len(names) - len(second_lines) == len(side.systems)
        beside = [(one, other) for one, other in combinations(names, 2) if one["y"] == other["y"]]
        assert [(one["text"], other["text"]) for one, other in beside if room_between(one, other) < 2] == []


def test_what_a_client_changes_in_its_data_stays_there():
    view = views("mixed icons")[3]
    before = json.dumps([display.view(view), display.pack(MIXED), svg.sheet(view, 0, "industry")])

    def empty(data):
        for part in list(data.values() if isinstance(data, dict) else data):
            if isinstance(part, dict | list):
                empty(part)
        data.clear()

    empty([display.view(view), display.pack(MIXED)])
    assert json.dumps([display.view(view), display.pack(MIXED), svg.sheet(view, 0, "industry")]) == before


def test_a_spot_has_all_its_icons_and_a_cost_all_that_it_accepts():
    layouts = printed(MIXED)["layouts"].values()
    areas = {name: area for layout in layouts if layout["shared"] for name, area in areas_of(layout).items()}
    assert [(icon["icon"], icon["count"]) for icon in areas["vega"]["gives"]] == [
        ("vp", 2),
        ("trade-good", 1),
    ]
    assert [cost["any_of"] for cost in areas["ledgers"]["costs"]] == [
        ["material"],
        ["research"],
        ["influence", "research"],
        ["cybernetic-specialty"],
    ]


def test_a_pack_gives_its_house_rules_its_special_events_and_the_rules_as_it_plays_them():
    box, usual = printed(EXPANSION), printed(ts.standard_pack())
    assert {box["cards"][card]["kind"] for card in box["house_rules"]} == {"house-rule"}
    assert box["cards"]["seed-money"]["text"] == "At setup, gain 1 trade good."
    assert box["cards"]["solar-storm"]["kind"] == "special"
    assert "council.tie" in box["switched_rules"]
    assert box["switched_rules"] == [
        name for name, rule in box["rules"].items() if rule != usual["rules"][name]
    ]
    assert (usual["house_rules"], usual["switched_rules"]) == ([], [])


def offers_at(table):
    """The text of each legal action, by its code."""
    offers = display.view(ts.view(table.state, 0))["actions"]
    return {ts.from_data(offer["action"], ts.PlayerAction).code: offer["text"] for offer in offers}


def with_house_rule(*abilities):
    pack = variant(f"house-rule.custom.abilities = [{', '.join(abilities)}]")
    return Table.on("industry", pack=pack)


def test_an_option_and_a_payment_say_what_they_do():
    table = with_house_rule(
        '{ on = "use", limit = "game", effects = { choose = [{ gain = "vote" }, { gain = "planet" }] } }',
        '{ on = "use", limit = "game", effects = [{ gain = "vote" }, '
        '{ pay = "vote", then = { gain = "planet" }, else = { score = "industry", points = -1 } }] }',
    )
    usable = [offers_at(table)[code] for code in ("use custom", "use custom 2")]
    assert usable == list(map(str, table.state.pack.card("custom").abilities))
    assert offers_at(table.do("use custom")) == {"option 1": "Gain 1 vote.", "option 2": "Gain 1 planet."}
    assert offers_at(table.do("option 1", "use custom 2")) == {
        "pay": "Spend 1 vote. Gain 1 planet.",
        "decline": "Lose 1 VP on Industry.",
    }
    [owed] = display.view(ts.view(table.state, 0))["players"][0]["owed"]
    assert owed in display.view(ts.view(table.state, 0))["prompt"]


def test_an_ability_that_a_card_gave_says_what_it_does():
    given = '{ on = "use", limit = "round", effects = { gain = "planet" } }'
    table = with_house_rule(f'{{ on = "use", limit = "game", effects = {{ ability = {given} }} }}')
    assert offers_at(table.do("use custom"))["use custom 2"].endswith("gain 1 planet.")


def test_a_change_in_force_shows_at_once_to_its_player_and_later_to_the_others():
    table = Table.on("industry").grant(ts.Strength(2, "left", until="round"))
    player = display.view(ts.view(table.state, 0))["players"][0]
    assert [change["card"] for change in player["changes"]] == [None]
    assert "+2 strength on the left side" in player["changes"][0]["text"]
    assert player["strength"] == {"left": 2, "right": 0}
    assert len(having(svg.table(ts.view(table.state, 0)), "change")) == 1
    assert display.view(ts.view(table.state, 1))["players"][0]["changes"] == []  # The step is still open.
    state = table.close().state
    assert display.view(ts.view(state, 1))["players"][0]["changes"] == player["changes"]


def test_turned_dice_show_beside_the_roll():
    states = game("expansion").states()
    state, seat = next((s, p.seat) for s in states for p in s.players if p.turned_dice)
    shown = display.view(ts.view(state, seat))
    assert shown["players"][seat]["turned_dice"] == list(state.players[seat].turned_dice)
    assert shown["dice"]["black"] == list(state.dice.black) != list(state.players[seat].turned_dice)
    [dice] = having(svg.table(ts.view(state, seat)), "turned-dice")
    assert [each.get("data-icon") for each in dice if each.get("data-icon")] == list(
        state.players[seat].turned_dice
    )


def test_a_turned_die_and_an_owed_option_are_secret_while_the_step_is_open():
    rolled = next(
        state for state in game("expansion").states() if state.step == "dice" and not state.players[2].owed
    )
    choosing = ts.reduce(rolled, ts.UseAbility(2, "second-thoughts"))
    turned = ts.reduce(choosing, ts.ChooseOption(2, 1))
    for seat, different in ((2, 3), (1, 1), (None, 1)):
        seen = [ts.view(state, seat) for state in (rolled, choosing, turned)]
        assert len({json.dumps(display.view(view)) for view in seen}) == different
        assert len(set(map(svg.table, seen))) == different


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda state: display.view(state), TypeError, "Expected a View, not GameState"),
        (lambda state: display.pack(state), TypeError, "Expected a Pack"),
        (lambda state: display.facts(["It rains."]), TypeError, "Expected facts"),
        (lambda state: display.pack(TINY, language="tlh"), ts.UnknownName, "tlh"),
    ],
)
def test_a_wrong_argument_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call(game("solo").state)
