"""Bring each language's catalogue up to date with the code, and list what is left to translate.

    python -m tests.catalogues        # every language
    python -m tests.catalogues de     # start German, or update it

The sentences are the calls of `say`, `say_as` and `say_count` in the package. A module whose text is data,
such as the rulebook, has a function `translatable()` that yields it.
"""

import argparse
import ast
import gettext
import importlib
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from twinscribe.base.catalogues import CONTRACTIONS, placeholders, placeholders_match
from twinscribe.base.messages import Sentence

PACKAGE = Path(__file__).parent.parent / "twinscribe"
LOCALES = PACKAGE / "locales"
_TEXT_ARGUMENTS = {"say": ("english",), "say_as": ("context", "english"), "say_count": ("english", "plural")}


def sentences() -> list[Sentence]:
    """Every sentence that needs a translation. Some come more than once."""
    found = [Sentence(CONTRACTIONS, {}, "grammar")]
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        if "say" in source:
            found += _said_in(ast.parse(source), path)
        if "\ndef translatable(" in source:
            parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
            found += importlib.import_module(".".join(parts).removesuffix(".__init__")).translatable()
    return found


def _said_in(module: ast.Module, path: Path) -> Iterator[Sentence]:
    for call in ast.walk(module):
        if not isinstance(call, ast.Call):
            continue
        if names := _TEXT_ARGUMENTS.get(getattr(call.func, "id", getattr(call.func, "attr", ""))):
            texts: list[Any] = [getattr(argument, "value", None) for argument in call.args[: len(names)]]
            if not all(isinstance(text, str) for text in texts):
                raise ValueError(f"{path}:{call.lineno}: a sentence must be written out as a plain string")
            values = dict.fromkeys(keyword.arg or "**" for keyword in call.keywords)
            sentence = Sentence(values=values, **dict(zip(names, texts, strict=True)))
            lacking = placeholders(sentence.plural or sentence.english) - set(values)
            if "**" not in values and lacking - ({"count"} if sentence.plural else set()):
                raise ValueError(f"{path}:{call.lineno}: no value is given for {sorted(lacking)}")
            yield sentence


def read(path: Path) -> Catalog:
    """A catalogue, or an empty one for the language that the file is named after."""
    if not path.exists():
        return Catalog(locale=path.stem.replace("-", "_"))
    return read_po(io.StringIO(path.read_text(encoding="utf-8-sig")), abort_invalid=True)


def updated(old: Catalog, wanted: list[Sentence]) -> Catalog:
    """A catalogue of just these sentences, with the translations and translators' notes that `old` has."""
    new = Catalog(locale=old.locale)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    # Each is added once, since Babel would flag an entry that is added again.
    for sentence in {(each.context, each.english, each.plural): each for each in wanted}.values():
        key = sentence.english if sentence.plural is None else (sentence.english, sentence.plural)
        entry = new.add(key, context=sentence.context)
        entry.flags.clear()
        if (known := old.get(sentence.english, sentence.context)) and known.id == key:
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
    return new


def faults(catalogue: Catalog) -> Iterator[str]:
    """A line for each entry that has no translation, or has other placeholders than its English."""
    form_for = gettext.c2py(catalogue.plural_expr)
    for_many = set(map(form_for, range(2, 1000)))
    for entry in catalogue:
        if not entry.id:
            continue
        english = entry.id if isinstance(entry.id, str) else entry.id[-1]
        forms = [entry.string] if isinstance(entry.string, str) else entry.string
        if not forms or not all(forms) or entry.fuzzy:
            yield f"no translation: {english!r}"
        elif not placeholders_match(english, forms):
            yield f"other placeholders: {english!r}"
        elif "{count}" in english and any(
            n in for_many and "{count}" not in form for n, form in enumerate(forms)
        ):
            yield f"a form that is not only for 1 needs {{count}}: {english!r}"


def written(catalogue: Catalog) -> str:
    """The text of a `.po` file. It is sorted and has no dates or line numbers, so that changes merge well."""
    header = (
        f"Language: {catalogue.locale}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {catalogue.plural_forms}",
    )
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, sort_output=True, no_location=True)
    lines = ['msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header), "", body.getvalue().decode()]
    return "\n".join(lines).rstrip() + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(description="Update the catalogues, and list what is left to translate.")
    parser.add_argument("languages", nargs="*", help="such as de or pt_BR (default: all that there are)")
    paths = [LOCALES / f"{code}.po" for code in parser.parse_args().languages] or sorted(LOCALES.glob("*.po"))
    wanted, status = sentences(), 0
    for path in paths:
        catalogue = updated(read(path), wanted)
        path.write_text(written(catalogue), encoding="utf-8", newline="\n")
        for fault in faults(catalogue):
            print(f"{path.name}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
