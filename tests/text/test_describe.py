"""`describe`, in English and in French."""

import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pytest

import twinscribe as ts
from tests.helpers import EXPANSION, MORE_CARDS, TINY, Table, variant
from tests.saves.samples import NEW_FACTIONS, expansion_game, games
from twinscribe import svg
from twinscribe.base.messages import named, say
from twinscribe.base.words import counted, one
from twinscribe.text.people import person

STANDARD = ts.standard_pack()
ENGLISH = re.compile(r"\b(the|and|with|from|for|you|your|of|is|to|VP|each|gain)\b|[{}]")


def french(thing, pack=None):
    """With the plain apostrophes and spaces that are easier to read here."""
    return ts.describe(thing, language="fr", pack=pack).replace("\u2019", "'").replace("\xa0", " ")


def source(kind, name, id_="x"):
    return ts.Source(ts.SourceKind(kind), id_, name)


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (ts.Explore(0, "tollgate", "material"), "Explorer Péage (Matériau)"),
        (ts.PayUnit(0, "infantry", None), "Payer l'Infanterie (gratuit)"),
        (ts.SpendFocus(0, "influence"), "Débloquer le dé d'Influence (Point Fort)"),
        (ts.SpendFocus(0, "research"), "Débloquer le dé de Recherche (Point Fort)"),
        (ts.ChooseFaction(0, "sunforge-heirs"), "Jouer la faction Héritiers de la Forge solaire"),
        (ts.RollDie("black", "research"), "Obtenir Recherche sur un dé noir"),
        (ts.Grant(1, ts.Gain("war-sun", 2)), "Pour la place 1 : gagnez 2 Soleils de Guerre"),
        (
            ts.AiAdvanced((1, 0, 0), 0, 2),
            "L'IA atteint la case 1 de sa piste de Matériau, la case 0 de sa piste d'Influence "
            "et la case 0 de sa piste de Recherche, soit 0 point de Force et 2 votes.",
        ),
        (
            ts.ResourcesGained(0, "Ada", (ts.Resource.MATERIAL,) * 2, source("dice", "the dice")),
            "Ada gagne 2 Matériaux grâce aux dés.",
        ),
        (
            ts.AssetLost(0, "ada", ts.Asset.VOTE, 1, source("agenda", "Final Audit")),
            "ada perd 1 vote à cause du Projet Audit final.",
        ),
        (ts.UnitDrawn(0, "Ada", ts.Unit.INFANTRY, ((0, 0),)), "Ada dessine une Infanterie en A1."),
        (ts.StepOpened(ts.Step.DICE, (0,)), "L'étape des dés commence."),
        (
            ts.GameEnded((0, 1), ("Ada", "Player 2"), 4),
            "Fin de la partie : Ada et Joueur 2 l'emportent avec 4 PV.",
        ),
        (ts.AtMost("units"), "vous n'avez pas d'unités dessinées"),
        (ts.OwedMark(ts.Mark.EXPLORE, source("table", "the table")), "explorer un système gratuitement"),
        (ts.FreeMark("explore"), "explorez un système gratuitement"),
        (ts.RULES["warfare.adjacent"], "Des points en diagonale ne sont pas adjacents."),
        (
            ts.Ability("destroy-cell", ts.Gain("vote"), asset="vp"),
            "Quand vous détruisez une case, si cet emplacement montre des PV, gagnez 1 vote.",
        ),
        (ts.SheetKind.WARFARE, "Affrontement"),
        (
            STANDARD.card("hungry-crown"),
            "Vaut 6 PV. Quand vous obtenez cette carte, perdez 2 Marchandises et 3 votes.",
        ),
    ],
    ids=lambda value: type(value).__name__,
)
def test_french_has_its_plurals_genders_and_elisions(thing, words):
    assert french(thing) == words


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            "keeper-of-the-past",
            "Hold 2 relics and 12 votes, and claim Mecatol Rex. Worth 5 VP if you are first",
        ),
        ("wall-of-steel", "Cover 54 nodes or draw 2 war suns."),
        (
            "flag-probes",
            "Once per round, in the card or dice step, you may spend 1 material to claim a system",
        ),
        ("star-atlas", "Worth 2 VP. When you get this, explore 2 systems and claim a system, for free."),
        ("quiet-accord", "At setup, gain 1 councilor and 1 planet."),
    ],
)
def test_a_card_reads_as_a_card(card, text):
    assert STANDARD.card(card).text.startswith(text)


@pytest.mark.parametrize(
    ("thing", "english", "in_french"),
    [
        (
            ts.Pay(ts.Cost("vote", 2), ts.Strength(2, until="war"), ts.Forbid("warfare", "stage")),
            "you may spend 2 votes to get +2 strength on each side in the next war; "
            "if you do not, you may not choose Warfare until the end of this stage",
            "vous pouvez dépenser 2 votes et, si vous le faites, recevez +2 points de Force sur chaque flanc "
            "lors de la prochaine Guerre ; sinon, vous ne pouvez pas choisir la fiche Affrontement "
            "jusqu'à la fin de ce stade",
        ),
        (
            ts.GainAbility(ts.Ability("production", ts.Gain("vote"))),
            'gain the ability "At each Production, gain 1 vote" for the rest of the game',
            "gagnez la capacité « À chaque Production, gagnez 1 vote » pour le reste de la partie",
        ),
        (
            ts.Ability("setup", [ts.FreeUnlock("war-sun"), ts.FreeDie("influence", "industry")]),
            "At setup, unlock war suns and the influence die on Industry.",
            "À la mise en place, débloquez les Soleils de Guerre et le dé d'Influence en Industrie.",
        ),
        (
            ts.Ability("use", ts.TurnDie("research", "material"), limit="round"),
            "Once per round, in the dice step, you may turn a black die from material to research.",
            "Une fois par round, à l'étape des dés, vous pouvez appliquer cet effet : "
            "tournez un dé noir indiquant Matériau sur la face Recherche.",
        ),
        (
            ts.Choose([ts.TurnDie("research", "material"), []]),
            "choose one: (1) turn a black die from material to research; (2) do nothing",
            "choisissez une option : (1) tournez un dé noir indiquant Matériau sur la face Recherche ; "
            "(2) ne faites rien",
        ),
        (
            ts.Fewer(ts.Held("influence"), "either"),
            "you have less influence than at least one of your neighbours",
            "vous avez moins d'Influences qu'au moins un de vos voisins",
        ),
        (
            ts.Not(ts.Voted("pass", latest=True)),
            "you did not vote to pass at the latest Council",
            "vous n'avez pas voté pour le Projet au dernier Conseil",
        ),
    ],
    ids=lambda value: type(value).__name__,
)
def test_changes_choices_and_comparisons_read_as_a_card(thing, english, in_french):
    assert (str(thing), french(thing)) == (english, in_french)


def test_english_is_what_a_value_says_of_itself():
    for card in STANDARD.cards:
        assert ts.describe(card) == card.text
    for rule in ts.RULES.values():
        assert ts.describe(rule) == rule.text
    for fact in games()[1].facts(0):
        assert ts.describe(fact) == str(fact)
    assert ts.describe(ts.Done(0)) == ts.Done(0).label == "Done"


def test_no_english_is_left_in_any_action_fact_card_or_rule():
    records = [*games(), expansion_game(NEW_FACTIONS[0])]
    played = [thing for record in records for thing in (*record.actions, *record.facts(0))]
    assert {type(thing) for thing in played} >= set(get_args(ts.TableAction))
    for thing in {*played, *MORE_CARDS.cards, *STANDARD.cards, *ts.RULES.values(), *EXPANSION.rules.values()}:
        words = re.sub(r"\([a-z.-]+\)|`.*?`", "", french(thing))
        assert not ENGLISH.search(words), words
        assert not re.search(r"\b(de les?|à les?|de une?|de [aeiouéAEIOUÉ]\w+) ", words), words


def test_spots_of_one_side_keep_different_names():
    for side in STANDARD.sides:
        spots = [spot for kind in ("systems", "planets", "docks") for spot in getattr(side, kind, ())]
        assert len({french(named(spot.name)) for spot in spots}) == len(spots), side


def test_a_name_is_elided_but_never_changed():
    sheets = "Nothing can be marked until {name}'s sheets are dealt"
    assert french(say(sheets, name=person("Ada"))).endswith("fiches d'Ada")
    assert french(say(sheets, name=person("le chat {0}"))).endswith("fiches de le chat {0}")


@pytest.mark.parametrize("tag", ["fr", "FR", "fr-FR", "fr_CA", " fr ", "fr_FR.UTF-8"])
def test_a_language_is_known_in_any_spelling(tag):
    assert ts.describe(counted(2, "material"), language=tag) == "2 Matériaux"


@pytest.mark.parametrize("tag", ["de", "", "../fr", "français"])
def test_an_unknown_language_is_refused_with_those_that_there_are(tag):
    with pytest.raises(ts.UnknownName, match=r"There is no language .*fr"):
        ts.describe(ts.Done(0), language=tag)


@pytest.mark.parametrize(
    ("thing", "options", "cause"),
    [
        ("done", {}, "Expected an action"),
        (ts.Done(0), {"language": None}, "language"),
        (ts.Done(0), {"pack": "x"}, "Pack"),
    ],
)
def test_a_wrong_type_is_named(thing, options, cause):
    with pytest.raises(TypeError, match=cause):
        ts.describe(thing, **options)


def test_two_languages_are_served_at_once():
    with ThreadPoolExecutor(4) as pool:
        said = list(pool.map(lambda tag: ts.describe(one("cruiser"), language=tag), ["en", "fr"] * 200))
    assert said == ["a cruiser", "un Croiseur"] * 200


def test_a_refusal_translates_after_pickling_and_its_str_stays_english():
    state, action = Table.on("warfare").state, ts.PayUnit(0, "war-sun", "material")
    with pytest.raises(ts.IllegalAction) as caught:
        ts.reduce(state, action)
    for refusal in pickle.loads(pickle.dumps([caught.value, ts.check(state, action)])):
        assert str(refusal) == ts.describe(refusal) == refusal.message
        assert str(refusal) == "The war sun is locked until its asset is spent (warfare.locked)"
        assert french(refusal).startswith("Le Soleil de Guerre reste verrouillé")
        assert french(refusal).endswith(" (warfare.locked)")


def test_a_refusal_that_was_made_from_plain_text_keeps_it():
    assert french(ts.Refusal("round.over", "Too late (round.over)")) == "Too late (round.over)"
    error = ts.IllegalAction("round.over", "Too {late}")
    assert (french(error), error.args) == ("Too {late} (round.over)", ("round.over", "Too {late}"))


def test_an_undo_error_translates():
    with pytest.raises(ts.UndoError) as caught:
        ts.Record.start(2, seed=1).undo(1)
    assert french(pickle.loads(pickle.dumps(caught.value))).startswith("Joueur 2 n'a aucune action à annuler")


NAMED = """
[relic.old-key]
name = "The Old Key"
by-hand = "Open any door."
[names.fr]
old-key = "Vieille Clé"
"Open any door." = "Ouvrez une porte."
"Gravity Drive" = "Moteur à gravité"
Brine = "Eau salée"
"""


def test_a_pack_gives_its_own_names():
    pack = variant(NAMED)
    drawn = ts.RelicDrawn(0, "Ada", "old-key", "The Old Key")
    assert french(drawn, pack) == "Ada pioche la relique Vieille Clé."
    assert french(drawn) == "Ada pioche la relique The Old Key."
    assert ts.describe(drawn, pack=pack) == "Ada draws the relic The Old Key."
    assert french(ts.UseAbility(0, "old-key"), pack) == "Utiliser Vieille Clé"
    assert french(ts.UnlockPlanet(0, "brine"), pack) == "Débloquer Eau salée"
    assert french(ts.SpendSpecialty(0, "gravity-drive"), pack) == "Débloquer Moteur à gravité (spécialité)"
    assert french(pack.card("old-key"), pack).endswith("à la main : Ouvrez une porte.")
    assert pickle.loads(pickle.dumps(pack)).translations == pack.translations


def banks(names):
    cards = "".join(f'relic.{card}.name = "Bank"\n' for card in ("bank", "shore", "vault"))
    return ts.parse_pack(f'format = 1\nid = "banks"\nextends = "standard"\n{cards}{names}')


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ('names.fr = { shore = "Rive", vault = "Banque" }', ["Bank", "Rive", "Banque"]),
        ('names.fr = { shore = "Berge", vault = "Banque" }', ["Bank", "Berge", "Banque"]),
        ('names.fr = { shore = "Rive", bank = "Talus" }', ["Talus", "Rive", "Talus"]),
        ('names.fr = { Bank = "Talus", shore = "Rive" }', ["Talus", "Rive", "Talus"]),
        ('names.fr.shore = "Rive"\nnames.fr-ca.vault = "Caisse"', ["Bank", "Rive", "Caisse"]),
    ],
)
def test_cards_with_one_english_name_are_translated_by_id(names, expected):
    pack = banks(names)
    for card, name in zip(("bank", "shore", "vault"), expected, strict=True):
        assert french(ts.RelicDrawn(0, "Ada", card, "Bank"), pack) == f"Ada pioche la relique {name}."
        assert french(ts.UseAbility(0, card), pack) == f"Utiliser {name}"
        assert french(source("relic", "Bank", card), pack) == f"la relique {name}"
        assert f">{name}<" in svg.card(pack.card(card), language="fr", pack=pack)


def test_translating_by_id_keeps_the_digest_that_release_0_2_gave():
    pack = banks('names.fr = { shore = "Rive", bank = "Talus" }')
    assert pack.digest == "15e37a8b565ec4304b0bc60c1e11c94aad7d72833e8f8f6351904d5d451c3611"


def test_equal_packs_keep_their_own_names():
    first, second = (
        banks(f"names.fr = {{ {lines} }}")
        for lines in (
            'shore = "Rive", bank = "Talus", vault = "Caisse"',
            'shore = "Berge", bank = "Talus", vault = "Caisse"',
        )
    )
    assert first == second
    assert [french(ts.UseAbility(0, "shore"), each) for each in (first, second)] == [
        "Utiliser Rive",
        "Utiliser Berge",
    ]


def test_a_region_has_its_own_names_and_no_other_region_takes_them():
    pack = banks('names.fr.shore = "Rive"\nnames.fr-ca.shore = "Berge"')
    said = [
        ts.describe(ts.UseAbility(0, "shore"), language=tag, pack=pack) for tag in ("fr", "fr-BE", "fr_CA")
    ]
    assert said == ["Utiliser Rive", "Utiliser Rive", "Utiliser Berge"]


def test_the_words_of_a_call_can_be_translated():
    text = """
    format = 1
    id = "x"
    extends = "standard"
    house-rule.x.abilities = { on = "war", effects = { call = "f", text = "loot the wreck" } }
    names.fr."loot the wreck" = "pillez le vaisseau"
    """
    pack = ts.parse_pack(text, functions={"f": lambda firing: []})
    assert french(pack.card("x"), pack) == "Après chaque Guerre, pillez le vaisseau."


def test_a_label_has_the_cards_printed_name_if_the_pack_is_given():
    action = ts.ChooseFaction(0, "sunforge-heirs")
    assert ts.describe(action, pack=STANDARD) == "Play as Heirs of the Sunforge"
    assert ts.describe(action) == ts.describe(action, pack=TINY) == "Play as Sunforge Heirs"


def test_names_are_inherited_and_can_be_overridden_or_removed(tmp_path):
    start = "format = 1\nid = '{}'\nextends = '{}'\n"
    names = "[names.fr]\nstar-atlas = 'Atlas'\nworld-egg = 'Oeuf'\ncold-ember = 'Tison'"
    (tmp_path / "base.toml").write_text(start.format("base", "standard") + names, encoding="utf-8")
    own = "remove = ['cold-ember']\n[names.FR]\nworld-egg = 'Coco'"
    (tmp_path / "own.toml").write_text(start.format("own", "base.toml") + own, encoding="utf-8")
    expected = (("fr", "Star Atlas", "Atlas"), ("fr", "World Egg", "Coco"))
    assert ts.load_pack(tmp_path / "own.toml").translations == expected


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("[names.fr]\nstar-atlass = 'Atlas'", r":5: .*did you mean 'star-atlas'"),
        ("[names.french]\nstar-atlas = 'Atlas'", "language's code"),
        ("[names]\nstar-atlas = 'Atlas'", "language's code"),
        ("[names.fr]\nstar-atlas = 3", ":5: .*text"),
    ],
)
def test_a_mistake_in_the_names_is_named(names, cause):
    with pytest.raises(ts.PackError, match=cause):
        ts.parse_pack(f"format = 1\nid = 'x'\nextends = 'standard'\n{names}")
