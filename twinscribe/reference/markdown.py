"""Plain Markdown, in which a pack's text stays text."""

import re
from collections.abc import Iterable, Sequence
from posixpath import dirname, relpath
from typing import Final, TypeAlias

import twinscribe as ts
from twinscribe import svg
from twinscribe.phrases import noun

Files: TypeAlias = dict[str, str]
"""The text of each file, by its path within the reference."""

_UNPRINTABLE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Markup anywhere, a colon or dot that makes a link or an emoji, and what starts a block.
_MARKUP: Final = re.compile(r"""[\\`*_{}\[\]<>#|&~$^@"]|:(?=\S)|(?<=www)\.|^[-+=!?:]|(?<=\d)[.)](?= |$)""")


def text(words: object) -> str:
    """Any text, on one line. Character references are the one escape that every dialect reads."""
    line = " ".join(_UNPRINTABLE.sub(" ", str(words)).split())
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", line)


def slug(words: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", words.lower()))


def chapter(topic: str) -> str:
    """The page of one of the rulebook's topics."""
    return f"{slug(topic.partition(',')[0])}.md"


class Page:
    """One page in the making, and the pictures that it adds to `files`. Its methods take Markdown."""

    def __init__(self, files: Files, path: str, title: str) -> None:
        self.files, self.path = files, path
        files[path] = f"# {title}\n"

    def add(self, *blocks: str) -> None:
        self.files[self.path] += "".join(f"\n{block}\n" for block in blocks if block)

    def heading(self, title: str, anchor: str, level: int = 2) -> None:
        self.add(f'{"#" * level} <a id="{anchor}"></a>{title}')

    def bullets(self, items: Iterable[str]) -> None:
        self.add("\n".join(f"- {item}" for item in items))

    def table(self, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        self.add("\n".join(f"| {' | '.join(map(str, row))} |" for row in (head, ["---"] * len(head), *rows)))

    def link(self, words: str, path: str, anchor: str = "") -> str:
        target = "" if path == self.path else relpath(path, dirname(self.path) or ".")
        return f"[{words}]({target}{anchor and '#'}{anchor})"

    def rule(self, rule: str) -> str:
        return self.link(rule, chapter(ts.RULES[rule].topic), rule)

    def prose(self, words: str) -> str:
        """Our own Markdown, in which a rule's id in square brackets is a link to it."""
        return re.sub(r"\[([a-z]+\.[a-z-]+)\](?!\()", lambda match: self.rule(match[1]), words.strip())

    def picture(self, name: str, drawing: str, description: str) -> str:
        path = f"pictures/{name}.svg"
        self.files[path] = drawing + "\n"
        return "!" + self.link(text(description), path)

    def icons(self, words: Iterable[str]) -> str:
        return " ".join(self.picture(f"icon-{word}", svg.icon(word), noun(word)) for word in words)
