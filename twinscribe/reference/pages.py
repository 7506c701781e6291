"""The pages of the reference."""

from itertools import groupby
from typing import Final

import twinscribe as ts
from twinscribe.phrases import capital
from twinscribe.reference.catalogue import side_picture, write_catalogue
from twinscribe.reference.examples import examples
from twinscribe.reference.figures import write_figures
from twinscribe.reference.markdown import Files, Page, chapter, slug, text
from twinscribe.reference.staging import NoExample
from twinscribe.reference.words import GLOSSARY, origin, written
from twinscribe.reference.worked import write_example

_GUIDE: Final = written("guide.toml")
_TOPICS: Final = {topic: tuple(rules) for topic, rules in groupby(ts.RULES.values(), lambda rule: rule.topic)}


def reference(pack: ts.Pack) -> Files:
    """The whole reference for a pack, with its pages in reading order.

    Raises:
        WrongExample: If the engine does not do what an example says.
    """
    files: Files = {}
    index = Page(files, "index.md", "The rules")
    _chapters(files, pack)
    _rulings(Page(files, "rulings.md", "Our rulings"))
    _glossary(Page(files, "glossary.md", "Glossary"))
    _invariants(Page(files, "invariants.md", "Invariants"))
    write_catalogue(files, pack)
    _index(index, pack)
    return files


def title(page: str) -> str:
    return page.partition("\n")[0].removeprefix("# ")


def _index(page: Page, pack: ts.Pack) -> None:
    page.add(
        f"Twilight Inscription as twinscribe plays it, with the sheets and cards of the pack "
        f"{text(pack.name)} (`{pack.id}`). It is unofficial.",
        page.prose(_GUIDE["game"]),
        "## In the order of play",
    )
    page.table(
        ("read", "about"),
        ((page.link(topic, chapter(topic)), _GUIDE["topics"][topic]["about"]) for topic in _TOPICS),
    )
    catalogue = [path for path in page.files if path.startswith("catalogue/")]
    page.add("## To look something up")
    page.bullets(
        [
            "The [glossary](glossary.md) has the icons, players' other words and the French terms.",
            "[Our rulings](rulings.md) lists what we decided, and what differs from the printed box.",
            f"The catalogue has {', '.join(page.link(title(page.files[path]), path) for path in catalogue)}.",
            "The [invariants](invariants.md) hold in every game.",
            "In a terminal, `twinscribe rules WORD` finds rules by id, word or glossary term.",
        ]
    )
    page.heading("Reading a rule", "reading-a-rule")
    page.add(page.prose(_GUIDE["marks"]))


def _chapters(files: Files, pack: ts.Pack) -> None:
    played = examples(pack)
    for topic, rules in _TOPICS.items():
        page = Page(files, chapter(topic), topic)
        page.add(page.prose(_GUIDE["topics"][topic]["intro"]))
        if (kind := topic.lower()) in tuple(ts.SheetKind):
            page.add(side_picture(page, pack.layouts(kind)[0]))
            page.add(f"This is the shared side. See {page.link('every side', f'catalogue/{kind}.md')}.")
        for rule in rules:
            page.heading(rule.id, rule.id)
            mark = ("rulings.md", "") if rule.is_ruling else ("index.md", "reading-a-rule")
            page.add(f"**{page.link(capital(origin(rule)), *mark)}** {text(rule.text)}")
            write_figures(page, rule.id, pack)
            if isinstance(example := played.get(rule.id), NoExample):
                page.add(f"*This pack has no example of it.* {text(example)}")
            elif example:
                write_example(page, rule.id, example)


def _rulings(page: Page) -> None:
    count = sum(rule.is_ruling for rule in ts.RULES.values())
    page.add(
        "We know the printed rules from summaries and reviews. Where those are silent or unclear, the "
        f"engine follows our ruling: {count} of its {len(ts.RULES)} rules. Your rulebook may say otherwise.",
        "## What differs from the printed box",
    )
    page.bullets(map(page.prose, _GUIDE["differences"]))
    for topic, rules in _TOPICS.items():
        if rulings := [rule for rule in rules if rule.is_ruling]:
            page.add(f"## {topic}")
            page.bullets(f"{page.rule(rule.id)}: {text(rule.text)}" for rule in rulings)


def _glossary(page: Page) -> None:
    page.add("The game's words and icons, and what else players call them, also [in French](#french).")
    for heading, terms in groupby(GLOSSARY, lambda term: term.heading):
        page.heading(heading, slug(heading))
        for term in terms:
            page.heading(term.word, slug(term.word), 3)
            also = f" Also: *{', '.join(term.also)}*." if term.also else ""
            french = f" French: *{term.french}*." if term.french else ""
            page.add(f"{page.icons(term.icons)} {text(term.means)}{also}{french}".strip())
            page.add(f"Rules: {', '.join(map(page.rule, term.rules))}")
    page.heading("French terms", "french")
    pairs = sorted((term.french, term.word) for term in GLOSSARY if term.french)
    page.table(
        ("French", "English"), ((french, page.link(word, page.path, slug(word))) for french, word in pairs)
    )


def _invariants(page: Page) -> None:
    page.add(page.prose(_GUIDE["invariants"]))
    for name, words in ts.INVARIANTS.items():
        page.heading(name, name)
        page.add(text(words))
