"""An MkDocs hook that gives the site's search box the ranking of `twinscribe rules`.

The theme's search plugin still cuts the pages into sections and draws the results. This hook adds the BM25
scores to the plugin's index file, and swaps the theme's worker for search.js, which sums them.
"""

import html
import json
import re
from pathlib import Path
from typing import Any

from blanks import PUBLIC
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from rules import folder_of, language_of

import twinscribe as ts
from twinscribe.reference.markdown import chapter, language_name
from twinscribe.reference.search import index, wording
from twinscribe.reference.search.answers import card_text, spelling
from twinscribe.reference.search.index import LONGEST_QUESTION, MOST_ANSWERS, rule_search
from twinscribe.reference.search.names import SHORTEST_PART, names_of, small_words
from twinscribe.reference.words import EXPLANATIONS

Section = dict[str, Any]

_WORKER = "assets/javascripts/workers/search.js"
_THEMES_WORKER = re.compile(r"assets/javascripts/workers/search\.\w+\.min\.js")
_TITLE_WEIGHT = 6.0
_TEASER_LETTERS = 220


def on_files(files: Files, config: MkDocsConfig) -> Files:
    script = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    files.append(File.generated(config, _WORKER, content=script))
    return files


def on_post_page(output: str, page: Page, **_: object) -> str:
    is_manual = not page.is_homepage and not page.url.startswith(("rules/", "play/"))
    reader = "manual" if is_manual else f"language={language_of(page.url)}"
    swapped, count = _THEMES_WORKER.subn(f"{_WORKER}?{reader}", output)
    if not count:
        raise PluginError("The theme no longer names its search worker as docs/hooks/search.py expects")
    return swapped


def on_post_template(output: str, **_: object) -> str:
    return _THEMES_WORKER.sub(_WORKER, output)  # The page for a missing address has a search box too.


@event_priority(-50)  # After the search plugin has written the file.
def on_post_build(config: MkDocsConfig) -> None:
    path = Path(config.site_dir, "search", "search_index.json")
    sections = [_plain(each) for each in json.loads(path.read_text(encoding="utf-8"))["docs"]]
    _spell_out_cards(sections)
    docs: list[Section] = []
    languages = {language: _language(language, sections, docs) for language in ts.languages()}
    settings = {
        "languages": languages,
        "names": _names(docs, config.extra["api_fields"]),
        "printed": _printed(docs),
        "smallWords": sorted(small_words()),
        "shortestPart": SHORTEST_PART,
        "longestPhrase": wording.LONGEST_PHRASE,
        "shortestTypo": wording.SHORTEST_TYPO,
        "stemShare": index.STEM_SHARE,
        "pairShare": index.PAIR_SHARE,
        "reach": index.REACH,
        "mostAnswers": MOST_ANSWERS,
        "longestQuestion": LONGEST_QUESTION,
    }
    data = json.dumps({"config": settings, "docs": docs}, ensure_ascii=False, separators=(",", ":"))
    path.write_text(data, encoding="utf-8")


def _plain(section: Section) -> Section:
    texts = (html.unescape(re.sub("<[^>]*>", " ", section[key])) for key in ("title", "text"))
    title, text = (" ".join(each.split()) for each in texts)
    for language in ts.languages():  # A page of the reference starts with a link to its translation.
        text = text.removeprefix(f"{language_name(language)} ")
    return {"location": section["location"], "title": title, "text": text}


def _spell_out_cards(sections: list[Section]) -> None:
    """A card's page has icons in its sentences, and the search plugin drops them. The terminal has words."""
    cards = {card.id: card for card in ts.standard_pack().cards}
    for section in sections:
        page, _, anchor = section["location"].partition("#")
        if "/catalogue/" in page and anchor in cards:
            section["text"] = ts.describe(card_text(cards[anchor]), language=language_of(page))


def _language(language: str, sections: list[Section], docs: list[Section]) -> dict[str, object]:
    """One language's tables. What they find is added to `docs`, and `first` says where that starts."""
    search = rule_search(ts.standard_pack(), language)
    found = {"rules": {"first": len(docs), **_tables(search.index)}}
    docs += (_rule(rule, language) for rule in ts.RULES.values())
    others = [
        each
        for each in sections
        if language_of(each["location"]) == language
        and each["location"].partition("#")[2] not in ts.RULES
        and "rulings/#" not in each["location"]  # These only repeat the rules.
    ]
    fields = [(each["title"], each["text"]) for each in others]
    words = wording.Wording(language, (text for texts in fields for text in texts))
    found["pages"] = {"first": len(docs), **_tables(index.Index(fields, [_TITLE_WEIGHT, 1], words, reach=0))}
    docs += (_result(each["location"], each["title"], each["text"]) for each in others)
    found["guides"] = _guides(search, docs)
    return found


def _guides(search: index.RuleSearch, docs: list[Section]) -> dict[str, object]:
    """The guides are among the sections already. Each is given the title and the text of the terminal."""
    numbers = {doc["location"]: number for number, doc in enumerate(docs)}
    results = []
    for guide in search.guides:
        location = folder_of(search.language) + guide.place.replace("#", "/#").removesuffix("#")
        docs[numbers[location]] = _result(location, guide.title, " ".join(guide.paragraphs))
        results.append({"number": numbers[location], "subject": sorted(search.subject(guide))})
    return {"first": 0, "scores": search.guide_index.scores, "results": results}


def _printed(docs: list[Section]) -> list[dict[str, object]]:
    """Each name of a card or a side, with its result in each language."""
    pack = ts.standard_pack()
    numbers = {
        (language_of(doc["location"]), doc["location"].partition("#")[2]): number
        for number, doc in enumerate(docs)
        if "/catalogue/" in doc["location"]
    }
    return [
        {
            "words": name.words,
            "language": name.language,
            "isTerm": name.is_term,
            "numbers": {language: numbers[language, name.id] for language in ts.languages()},
        }
        for name in names_of((*pack.cards, *pack.sides), pack)
    ]


def _tables(texts: index.Index) -> dict[str, object]:
    words = texts.wording
    endings = {word[len(stem) :] for word, stem in words.stems.items() if word.startswith(stem)}
    return {
        "scores": texts.scores,
        "skipped": sorted(words.skipped),
        "stems": list(words.stems.items()),
        "meanings": words.meanings,
        "endings": sorted(endings),
    }


def _rule(rule: ts.Rule, language: str) -> Section:
    location = f"{folder_of(language)}{chapter(rule.topic).removesuffix('.md')}/#{rule.id}"
    title, text = (ts.describe(each, language=language) for each in (EXPLANATIONS[rule.id].title, rule))
    return _result(location, title, text, rule.id)


def _result(location: str, title: str, text: str, code: str = "") -> Section:
    """A result as the theme shows it. Its title and its text are HTML."""
    teaser = text if len(text) <= _TEASER_LETTERS else text[:_TEASER_LETTERS].rpartition(" ")[0] + "…"
    lead = f"<code>{code}</code> " if code else ""
    return {"location": location, "title": html.escape(title), "text": lead + html.escape(teaser)}


def _names(docs: list[Section], fields: list[str]) -> dict[str, dict[str, list[int]]]:
    """The results that have a name, with the shortest path first.

    `exact` has names as they are written in code, and `loose` has them without case or punctuation.
    `titles` has those of pages.
    """
    names: dict[str, dict[str, list[int]]] = {"exact": {}, "loose": {}, "titles": {}}
    numbers: list[tuple[str, int]] = []
    for number, doc in enumerate(docs):
        page, _, anchor = doc["location"].partition("#")
        if anchor in ts.RULES or (page.startswith("api/") and anchor.startswith("twinscribe.")):
            numbers.append((anchor, number))
        elif not anchor:
            names["titles"].setdefault(spelling(html.unescape(doc["title"])), []).append(number)
    classes = dict(numbers)  # A field has no heading of its own: it is in its class's table.
    numbers += [(field, classes[field.rpartition(".")[0]]) for field in fields]
    for path, number in sorted(numbers, key=lambda pair: pair[0].count(".")):
        for name in [path] if path in ts.RULES else _code_names(path):
            if "." in name or path.rpartition(".")[0] in PUBLIC:  # A member's bare name may be a game word.
                names["exact"].setdefault(name, []).append(number)
            names["loose"].setdefault(spelling(name), []).append(number)
    return names


def _code_names(path: str) -> list[str]:
    """Each way to write a name: `twinscribe.Record.undo`, `ts.Record.undo`, `Record.undo` and `undo`."""
    parts = path.split(".")
    return [".".join(["ts", *parts[1:]]), *(".".join(parts[start:]) for start in range(len(parts)))]
