"""A pack laid over another."""

import pytest

from tests.packs.writing import FILES, HEADER, SMALL, extended, extension, the_mistake, write
from twinscribe.packs.loading import load_pack, standard_pack

BASE = load_pack(SMALL)
MAP = "map = 'home - rex'\n"


def test_the_standard_pack_is_extended_by_name(tmp_path):
    pack = load_pack(write(tmp_path, {"pack.toml": f'{HEADER}extends = "Standard"\nrelic.mine.points = 9'}))
    assert (pack.id, pack.name, pack.sides) == ("mine", "Mine", standard_pack().sides)
    assert set(pack.relics) - set(standard_pack().relics) == {pack.card("mine")}


def test_one_card_is_replaced_whole(tmp_path):
    pack = extended(tmp_path, "relic.brass-sextant.points = 7")
    assert (pack.card("brass-sextant").points, pack.card("brass-sextant").abilities) == (7, ())
    assert (pack.relics[1:], pack.factions, pack.ai) == (BASE.relics[1:], BASE.factions, BASE.ai)


def test_one_sheet_is_replaced_by_its_id_or_by_removal(tmp_path):
    for text in ("[navigation.the-narrows]", "remove = 'the-narrows'\n[navigation.other]"):
        pack = extended(tmp_path, f"{text}\nshared = true\n{MAP}")
        assert [len(side.systems) for side in pack.layouts("navigation")] == [2]
        assert pack.sides[1:] == BASE.sides[1:]


def test_a_replaced_technology_reaches_the_inherited_sheet(tmp_path):
    pack = extended(tmp_path, "technology.landers = { sheet = 'expansion', cost = 9, specialty = 'bio' }")
    assert [card.cost for card in pack.layout("twin-worlds").technologies] == [2, 9]


def test_a_side_takes_the_technologies_of_its_own_pack(tmp_path):
    cards = "".join(
        f"technology.{name} = {{ sheet = 'navigation', cost = 1, specialty = 'bio' }}\n" for name in "ab"
    )
    pack = extended(tmp_path, f"max-players = 1\n{cards}[navigation.mine]\n{MAP}")
    held = [[card.id for card in side.technologies] for side in pack.layouts("navigation")]
    assert held == [["long-lenses", "rift-keel"], ["a", "b"]]


def test_a_new_technology_takes_the_place_of_a_removed_one(tmp_path):
    pack = extended(
        tmp_path, "remove = 'landers'\ntechnology.a = { sheet = 'expansion', cost = 1, specialty = 'bio' }"
    )
    assert [card.id for card in pack.layout("twin-worlds").technologies] == ["a", "glasshouses"]


def test_a_side_takes_its_packs_two_technologies_though_one_has_an_inherited_id(tmp_path):
    card = "{ sheet = 'navigation', cost = 1, specialty = 'bio', wormholes = true }"
    pack = extended(
        tmp_path, f"technology.rift-keel = {card}\ntechnology.a = {card}\n[navigation.mine]\n{MAP}"
    )
    assert [card.id for card in pack.layout("mine").technologies] == ["a", "rift-keel"]


def test_cards_are_removed_by_id_or_by_kind(tmp_path):
    pack = extended(tmp_path, "remove = ['Road-Tax', 'relic.*']\nrelic.new.points = 1")
    assert [card.id for card in (*pack.agendas, *pack.relics)] == ["call-to-arms", "new"]


def test_settings_are_replaced_one_by_one(tmp_path):
    easy = "ai.easy = { target = 1, material = '.', influence = '.', research = '.' }"
    pack = extended(tmp_path, f"max-players = 1\ntrade-goods-per-vp = 0\n{easy}")
    assert (pack.max_players, pack.trade_goods_per_vp, pack.ai[0].target) == (1, None, 1)
    assert (pack.stages, pack.dice, pack.ai[1:]) == (BASE.stages, BASE.dice, BASE.ai[1:])


def test_paths_start_from_the_file_that_names_them(tmp_path):
    files = {f"a/base/{name}": text for name, text in FILES.items()}
    files["a/middle.toml"] = f"{HEADER}extends = 'base'\nremove = 'founders-urn'"
    files["b/pack.toml"] = f"{HEADER}extends = '..\\a\\middle.toml'"
    assert len(load_pack(write(tmp_path, files) / "b").relics) == len(BASE.relics) - 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("remove = 'road-taxes'", "did you mean 'road-tax'?"),
        ("remove = 'agenda.road-taxes'", "There is no agenda 'road-taxes': did you mean 'road-tax'?"),
        ("remove = 'relic.nope'", "There is no relic 'nope': use one of brass-sextant, "),
        ("remove = 'relics.*'", "did you mean 'relic'?"),
        ("remove = 'relics'", "To remove every relic, write 'relic.*'"),
        ("remove = 'relic.drifters'", "write 'faction.drifters'"),
        ("remove = 'x'\nrelic.x.points = 1", "is this pack's own"),
        ("remove = 'navigation.the-narrows'", "Navigation has no shared side"),
        ("remove = 'rift-keel'", "the pack has 1 for Navigation"),
        ("relic.drifters.points = 1", "it names the faction at"),
        (f"[navigation.a]\nshared = true\n{MAP}", "use its id or `remove` it"),
    ],
)
def test_a_mistake_is_told_in_the_pack_that_made_it(tmp_path, text, cause):
    problem = the_mistake(extension(tmp_path, text))
    assert cause in problem
    assert problem.startswith(str(tmp_path))


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("'standart'", "did you mean 'standard'?"),
        ("'x/y'", "no such folder"),
        ("''", "not ''"),
        ("3", "not 3"),
        ('"\\u0000"', "no such folder"),
    ],
)
def test_a_base_that_is_not_there(tmp_path, target, cause):
    assert cause in the_mistake(write(tmp_path, {"pack.toml": f"{HEADER}extends = {target}"}))


def test_packs_that_extend_each_other(tmp_path):
    write(tmp_path, {f"{own}/pack.toml": f"{HEADER}extends = '../{other}'" for own, other in ("ab", "ba")})
    chain = " -> ".join(str(tmp_path / name / "pack.toml") for name in "aba")
    assert the_mistake(tmp_path / "a").endswith(f"These packs extend each other: {chain}")


def test_a_chain_has_an_end(tmp_path):
    write(tmp_path, {f"{n}.toml": f"{HEADER}extends = '{n + 1}.toml'" for n in range(20)})
    assert "At most 16 packs" in the_mistake(tmp_path / "0.toml")
