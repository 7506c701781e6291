"""The printed set: room for all that a player writes, and pages that come out of a printer well."""

import re

import pytest

import twinscribe as ts
from tests.display.games import EXPANSION
from tests.helpers import variant
from tests.svg.pictures import having, outsized, parsed, words
from twinscribe import svg
from twinscribe.base.vocabulary import COMMODITIES, KEPT_ASSETS
from twinscribe.svg.printing import pack_page, player_page, sets_of

STANDARD = ts.standard_pack()
MM = 96 / 25.4  # Pixels.


def first_set(pack=STANDARD, language="en", *, with_cards=False):
    return player_page(pack, sets_of(pack)[0], None, language, with_cards=with_cards)


def pictures(page):
    return re.findall("<svg.*?</svg>", page, re.DOTALL)


def places_to_write(picture):
    """The label of each blank: the text after a box, or before a line."""
    elements = list(parsed(picture).iter())
    return [
        elements[place + (2 if each.get("width") else -1)].text
        for place, each in enumerate(elements)
        if each.get("class") == "blank"
    ]


def test_a_set_has_room_for_all_that_a_player_counts():
    *sides, scores, _ = map(places_to_write, pictures(first_set()))
    assert all({"Name", "Subtotal", "Objective", "Other VP"} <= set(side) for side in sides)
    assert {"Name", "Faction", "Navigation", "Expansion", "Industry", "Warfare", "Total"} <= set(scores)
    labels = {str(label).lower() for place in (*sides, scores) for label in place}
    assert {"trade goods", "votes", "strength", "relics"} <= labels
    assert all({name, f"{name}s"} & labels for name in (asset.replace("-", " ") for asset in KEPT_ASSETS))


@pytest.mark.parametrize("language", ts.languages())
def test_the_commodities_are_named_since_black_and_white_loses_their_colours(language):
    written = {word.lower() for word in words(parsed(pictures(first_set(language=language))[2]))}
    assert {ts.describe(each, language=language).lower() for each in COMMODITIES} <= written


def test_mecatol_rex_has_room_for_names_and_outcomes():
    sheet = pictures(first_set())[-1]
    assert places_to_write(sheet).count("Names") == len(STANDARD.mecatol)
    written = words(parsed(sheet))
    assert (written.count("Passed"), written.count("Rejected"), len(having(sheet, "ring"))) == (3, 3, 6)


def test_income_is_the_players_to_write():
    side = sets_of(STANDARD)[0][2]
    printed, shown = (having(svg.layout(side, paper=paper), "tally") for paper in (True, False))
    assert [words(each) for each in printed] == [["at each Production"], ["at each Council"]]
    assert words(shown[0]) == ["at each Production", "1"]


def test_all_that_starts_locked_has_a_ring_to_tick():
    for side in sets_of(STANDARD)[0]:
        more = {"expansion": len(getattr(side, "planets", ())), "warfare": 2}.get(side.kind, 0)
        assert len(having(svg.layout(side), "ring")) == 3 + len(side.technologies) + more


def test_a_set_is_one_side_of_each_sheet_and_the_whole_pack_comes_set_by_set():
    sets = sets_of(STANDARD)
    assert all([side.kind for side in sides] == list(ts.SheetKind) for sides in sets)
    assert all(side.shared for side in sets[0])
    ids = re.findall("<figcaption>(.*?)</figcaption>", pack_page(STANDARD, (), frozenset(), "en"))
    assert ids == [each.id for each in (*(side for sides in sets for side in sides), *STANDARD.cards)]


@pytest.mark.parametrize("pack", [lambda: EXPANSION, lambda: outsized(16)])
@pytest.mark.parametrize("language", ts.languages())
def test_cards_cannot_be_told_apart_face_down(pack, language):
    roots = [parsed(svg.card(card, paper=True, language=language)) for card in pack().cards]
    [size] = {root.get("viewBox") for root in roots}
    lowest = max(float(each.get("y")) for root in roots for each in root if each.tag.endswith("text"))
    assert lowest < int(size.split()[-1])


def test_house_rules_are_printed_on_as_many_sheets_as_they_need():
    rule = 'abilities = [{ on = "setup", effects = { gain = "vote" } }]'
    pack = variant("".join(f"[house-rule.custom-{number}]\n{rule}\n" for number in range(25)))
    sheets = [each for each in pictures(first_set(pack)) if "twinscribe-house-rules" in each]
    assert sum(len(having(sheet, "house-rule")) for sheet in sheets) == 25
    assert max(int(parsed(sheet).get("height")) for sheet in sheets) < 700


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_printer_gives_each_side_one_page(tab, paper):
    tab.set_content(first_set())
    assert tab.evaluate("document.documentElement.scrollWidth") == 390
    assert len(re.findall(rb"/Type\s*/Page\b", tab.pdf(format=paper, landscape=True))) == 5


def test_every_side_fills_its_page(new_tab):
    tab = new_tab(round(277 * MM), round(190 * MM))  # A4 on its side, within the margins.
    tab.emulate_media(media="print")
    tab.set_content(pack_page(STANDARD, (), frozenset(side.id for side in STANDARD.sides), "en"))
    covered = tab.evaluate("""() => [...document.querySelectorAll(".side > svg")].map((side) =>
      [...side.querySelectorAll(":scope > g[transform]")].map((strip) => strip.getBoundingClientRect())
        .reduce((area, box) => area + box.width * box.height, 0) / (innerWidth * innerHeight))""")
    assert len(covered) == len(STANDARD.sides)
    assert min(covered) > 0.5


@pytest.mark.parametrize("language", ts.languages())
def test_no_count_covers_the_words_of_a_wars_stakes(tab, language):
    sides = (*EXPANSION.layouts("warfare"), outsized(16).layouts("warfare")[0])
    tab.set_content("".join(svg.layout(side, language=language) for side in sides))
    counts, covered = tab.evaluate("""() => {
      const tags = [...document.querySelectorAll(".tag")].map((tag) => tag.getBoundingClientRect());
      const isCovered = (label) => {
        const box = label.getBoundingClientRect(), air = box.height / 5; // Above and below the capitals.
        return tags.some((tag) => tag.left < box.right && tag.right > box.left
          && tag.top < box.bottom - air && tag.bottom > box.top + air);
      };
      const texts = [...document.querySelectorAll("text")];
      const labels = texts.filter((each) => /^[A-Z]{3,}$/.test(each.textContent));
      return [tags.length, labels.filter(isCovered).map((each) => each.textContent)];
    }""")
    assert counts
    assert covered == []
