"""Each language's catalogue is whole, and one `.po` file is all that a new language needs."""

import ast
import re
import shutil
from functools import cache

import pytest

import twinscribe as ts
from tests import catalogues
from twinscribe.base import catalogues as loaded
from twinscribe.base.messages import say, say_count
from twinscribe.base.words import counted
from twinscribe.reference.search import answers
from twinscribe.reference.search.index import rule_search
from twinscribe.text import describing

FILES = sorted(catalogues.LOCALES.glob("*.po"))
sentences = cache(catalogues.sentences)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_sentence_has_a_translation_with_the_same_placeholders(path):
    catalogue = catalogues.updated(catalogues.read(path), sentences())
    assert list(catalogues.faults(catalogue)) == []
    is_current = catalogues.written(catalogue) == path.read_text(encoding="utf-8")
    assert is_current, "Run: python -m tests.catalogues"


NOT_THE_EDITIONS = re.compile(
    r"(?i:\b(?:feuilles?(?! d.arbre)|manches?|phases?|nœuds?|événements?|adopt\w+|propulsion grav\w+)\b)"
    # The edition writes its terms with capitals.
    r"|\b(?:évènement|avantage|commodité|marchandise|matériau|conseiller|cuirassé|dock|orateur|projet)[sx]?\b"
    r"|\b(?:points? forts?|soleils? de [gG]uerre|trous? de ver|[lL]igne de déploiement)\b"
)


def test_the_french_has_the_terms_of_the_french_edition():
    """Other words are kept only where they are read and not written: for the search, and for typed moves."""
    synonyms = ("glossary, with other words for it", "index words", "search: ", "typed words")
    found = []
    for entry in catalogues.read(catalogues.LOCALES / "fr.po"):
        if entry.id and not (entry.context or "").startswith(synonyms):
            text = entry.string if isinstance(entry.string, str) else " ".join(entry.string)
            words = re.sub(r"\{\w+\}|`.*?`|\]\(.*?\)|\[\[.*?\]\]|\[[a-z]+\.[a-z-]+\]", " ", text)
            found += [(word, text) for word in NOT_THE_EDITIONS.findall(words)]
    assert found == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ('msgstr ""', "no translation"),
        ('msgstr "{nom} passe."', "other placeholders"),
        ('msgstr "On passe."', "other placeholders"),
        ('msgstr "{name passe."', "other placeholders"),
    ],
)
def test_a_bad_translation_is_named(tmp_path, translation, fault):
    path = tmp_path / "fr.po"
    header = catalogues.written(catalogues.read(path))
    path.write_text(f'{header}\nmsgid "{{name}} abstains."\n{translation}\n', encoding="utf-8")
    catalogue = catalogues.updated(catalogues.read(path), [say("{name} abstains.", name="Ada")])
    assert list(catalogues.faults(catalogue)) == [f"{fault}: '{{name}} abstains.'"]


def test_a_missing_plural_form_is_named(tmp_path):
    catalogue = catalogues.updated(
        catalogues.read(tmp_path / "de.po"), [say_count("a vote", "{count} votes", 1)]
    )
    catalogue["a vote"].string = ("eine Stimme", "")
    assert list(catalogues.faults(catalogue)) == ["no translation: '{count} votes'"]


def test_no_refusal_is_written_where_the_catalogues_cannot_find_it():
    reasons = [
        (path.name, call.args[1])
        for path in catalogues.PACKAGE.rglob("*.py")
        if "IllegalAction(" in (source := path.read_text(encoding="utf-8"))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "IllegalAction"
    ]
    assert len(reasons) > 60
    assert [
        (name, each.lineno) for name, each in reasons if isinstance(each, ast.Constant | ast.JoinedStr)
    ] == []


POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} vote"
msgid_plural "{count} votes"
msgstr[0] "{count} głos"
msgstr[1] "{count} głosy"
msgstr[2] "{count} głosów"

msgid "Pass with {votes}"
msgstr "Za: {votes}"

#, fuzzy
msgid "Reject with {votes}"
msgstr "Nie wiem: {votes}"
"""


RUSSIAN = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Language: ru\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);\n"

msgid "{count} vote"
msgid_plural "{count} votes"
msgstr[0] "one golos"
msgstr[1] "{count} golosa"
msgstr[2] "{count} golosov"
"""
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'


@pytest.fixture
def add_language(tmp_path, monkeypatch):
    """Writes a `.po` file beside the French one, in a folder that stands in for `locales/`."""

    def add(name, text):
        (tmp_path / f"{name}.po").write_text(text, encoding="utf-8-sig", newline="\r\n")
        forget()

    def forget():
        for cached in (
            loaded._files,
            loaded.read_language,
            describing._language_for,
            answers._terms_by_spelling,
        ):
            cached.cache_clear()

    shutil.copy(catalogues.LOCALES / "fr.po", tmp_path)
    monkeypatch.setattr(loaded, "package_file", {"locales": tmp_path}.get)
    yield add
    forget()


def test_one_file_adds_a_language_and_what_it_lacks_stays_english(add_language):
    add_language("pl", POLISH)
    votes = [ts.Vote(0, "pass", 1), ts.Vote(0, "pass", 22), ts.Vote(0, "reject", 5)]
    assert ts.languages() == ("en", "fr", "pl")
    said = [ts.describe(vote, language="pl-PL") for vote in votes]
    assert said == ["Za: 1 głos", "Za: 22 głosy", "Reject with 5 głosów"]


@pytest.mark.parametrize("slip", ["{glosy}", "{votes", "{}", "{votes.x}", "nic"])
def test_an_entry_with_a_wrong_placeholder_stays_english(add_language, slip):
    add_language("pl", POLISH.replace("Za: {votes}", f"Za: {slip}"))
    assert ts.describe(ts.Vote(0, "pass", 2), language="pl") == "Pass with 2 głosy"


@pytest.mark.parametrize(
    ("tag", "done"), [("zh-Hant-TW", "A"), ("zh_hant", "A"), ("zh-Hans-CN", "B"), ("zh", "B")]
)
def test_a_tag_finds_the_closest_catalogue(add_language, tag, done):
    add_language("zh-Hant", f'{HEADER}\nmsgid "Done"\nmsgstr "A"')
    add_language("zh", f'{HEADER}\nmsgid "Done"\nmsgstr "B"')
    assert ts.describe(say("Done"), language=tag) == done


def test_a_singular_without_its_number_is_only_used_for_one(add_language):
    add_language("ru", RUSSIAN)
    said = [ts.describe(counted(count, "vote"), language="ru") for count in (1, 2, 21)]
    assert said == ["one golos", "2 golosa", "21 golosov"]


def test_a_translator_is_told_when_a_singular_needs_its_number(tmp_path):
    (tmp_path / "ru.po").write_text(RUSSIAN, encoding="utf-8")
    faults = list(catalogues.faults(catalogues.read(tmp_path / "ru.po")))
    assert faults == ["a form that is not only for 1 needs {count}: '{count} votes'"]


def test_a_language_with_no_stemmer_is_searched_by_whole_words(add_language):
    add_language("tlh", f'{HEADER}\nmsgctxt "search: stemmer"\nmsgid "english"\nmsgstr "klingon"')
    for language in ("en", "tlh"):
        assert "navigation.wormhole" in rule_search(ts.standard_pack(), language).answers("wormhole")
    assert answers.answer("what is a wormhole?", ts.standard_pack()).entries
