"""An MkDocs hook that adds a page of docstrings for each group of public names, and their index."""

from collections import defaultdict

import griffe
from blanks import all_blanks, fields_of, public_names
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

# Each page's title, and where in the package its names are defined. The longest match wins,
# and a name that matches none is on the first page.
GROUPS = {
    "playing": ("Playing a game", "engine", "actions.parsing", "game.invariants", "base.rulebook"),
    "state": ("States and views", "state", "game.views", "base.counts", "base.sources"),
    "sheets": ("Sheets", "sheets"),
    "actions": ("Actions", "actions"),
    "facts": ("Facts", "facts"),
    "saves": ("Records and saves", "game.record", "saves"),
    "packs": ("Packs and cards", "content", "packs"),
    "layouts": ("Layouts", "content.layouts", "content.pack.Layout"),
    "effects": (
        "Effects and conditions",
        *(f"content.{each}" for each in ("abilities", "changes", "conditions", "effects", "measures")),
    ),
    "words": ("The game's words", "base.vocabulary"),
    "errors": ("Errors", "base.errors"),
    "text": ("Words and languages", "text", "base.catalogues"),
    "display": ("Data to show: twinscribe.display", "display"),
    "svg": ("Pictures: twinscribe.svg", "svg"),
    "bots": ("Bots: twinscribe.bots", "bots"),
    "rl": ("Learning: twinscribe.rl", "rl"),
    "testing": ("Testing: twinscribe.testing", "testing"),
}
_HOMES = {f"twinscribe.{home}.": page for page, (_, *homes) in GROUPS.items() for home in homes}


def _by_page(names: list[griffe.Alias]) -> dict[str, list[griffe.Alias]]:
    """Each page's names: functions first, then the rest, each by the alphabet."""
    pages = defaultdict(list)
    for alias in sorted(names, key=lambda each: (not each.is_function, each.name)):
        homes = [home for home in _HOMES if f"{alias.canonical_path}.".startswith(home)]
        pages[_HOMES[max(homes, key=len)] if homes else "playing"].append(alias)
    return {page: pages[page] for page in GROUPS if page in pages}


def _summary(alias: griffe.Alias) -> str:
    return alias.docstring.value.partition("\n")[0].replace("|", r"\|") if alias.docstring else ""


def _page(title: str, names: list[griffe.Alias]) -> str:
    module = names[0].parent
    intro = f"Import these from `{module.path}`."
    if module.path != "twinscribe":
        intro = f"{module.docstring.value}\n\n{intro}"
    rows = [f"| [`{each.name}`](#{each.path}) | {_summary(each)} |" for each in names]
    table = "\n".join(["| name | in short |", "|---|---|", *rows])
    return "\n\n".join([f"# {title}", intro, table, *(f"::: {each.path}" for each in names)])


def _every_name(pages: dict[str, list[griffe.Alias]]) -> str:
    parts = ["# Every name"]
    for page, names in pages.items():
        links = ", ".join(f"[`{each.name}`]({page}.md#{each.path})" for each in names)
        parts += [f"## [{GROUPS[page][0]}]({page}.md)", links]
    return "\n\n".join(parts)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    names = public_names()
    if blanks := all_blanks(names):
        raise PluginError("\n".join(["The API reference would have blanks:", *blanks]))
    pages = _by_page(names)
    # For search.py.
    config.extra["api_fields"] = [f"{each.path}.{field}" for each in names for field in fields_of(each)]
    section = next(item["API"] for item in config.nav if "API" in item)
    section.append({"Every name": "api/names.md"})
    files.append(File.generated(config, "api/names.md", content=_every_name(pages)))
    for page, its_names in pages.items():
        title = GROUPS[page][0]
        section.append({title: f"api/{page}.md"})
        files.append(File.generated(config, f"api/{page}.md", content=_page(title, its_names)))
    return files
