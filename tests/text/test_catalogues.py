"""Each language's catalogue is whole, and one `.po` file is all that a new language needs."""

import ast
import shutil
import subprocess
import sys
from functools import cache

import pytest

from tests import catalogues
from twinscribe.base.messages import say, say_count

FILES = sorted(catalogues.LOCALES.glob("*.po"))
sentences = cache(catalogues.sentences)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_sentence_has_a_translation_with_the_same_placeholders(path):
    catalogue = catalogues.updated(catalogues.read(path), sentences())
    assert list(catalogues.faults(catalogue)) == []
    is_current = catalogues.written(catalogue) == path.read_text(encoding="utf-8")
    assert is_current, "Run: python -m tests.catalogues"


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


def test_one_file_adds_a_language_and_what_it_lacks_stays_english(tmp_path):
    package = shutil.copytree(catalogues.PACKAGE, tmp_path / "twinscribe")
    (package / "text" / "locales" / "pl.po").write_text(POLISH, encoding="utf-8-sig", newline="\r\n")
    program = """
import twinscribe as ts
votes = [ts.Vote(0, "pass", 1), ts.Vote(0, "pass", 22), ts.Vote(0, "reject", 5)]
print(*ts.languages(), *(ts.describe(vote, language="pl-PL") for vote in votes), sep="|")
"""
    done = subprocess.run(
        [sys.executable, "-Xutf8", "-c", program], cwd=tmp_path, capture_output=True, check=True
    )
    assert done.stdout.decode().strip().endswith("|pl|Za: 1 głos|Za: 22 głosy|Reject with 5 głosów")
