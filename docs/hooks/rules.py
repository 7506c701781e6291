"""An MkDocs hook that adds the rules reference in every language. Its files exist in memory only."""

import json
import posixpath
import re
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

import twinscribe as ts
from twinscribe.reference.markdown import chapter, language_name
from twinscribe.reference.pages import reference, title
from twinscribe.reference.staging import WrongExample

_ANCHORED_HEADING = re.compile(r'^(#+) <a id="([^"]+)"></a>(.*)$', re.MULTILINE)
_PICTURE = re.compile(r"\]\(([^()\s]+\.svg)\)")


def language_of(path: str) -> str:
    """The language of a page, from its address on the site."""
    return next((each for each in ts.languages() if path.startswith(f"rules/{each}/")), "en")


def folder_of(language: str) -> str:
    """Where a language's reference is on the site."""
    return "rules/" if language == "en" else f"rules/{language}/"


def on_files(files: Files, config: MkDocsConfig) -> Files:
    try:
        generated = reference(ts.standard_pack())
    except WrongExample as error:
        raise PluginError(str(error)) from error
    tabs = {name: entries for item in config.nav for name, entries in item.items()}
    for name, text in generated.items():
        path = f"rules/{name}"
        if path.endswith(".md"):
            _tab(path, tabs).append({title(text): path})
            # The heading itself takes the id, so that the contents and search results link to it.
            text = _with_picture_sizes(_ANCHORED_HEADING.sub(r"\1 \3 {#\2}", text), name, generated)
        if path == f"{folder_of(language_of(path))}index.md":
            text += _redirection()
        files.append(File.generated(config, path, content=text))
    return files


def _with_picture_sizes(text: str, name: str, generated: dict[str, str]) -> str:
    """Pictures load as they come into view, in a space kept for them, so that a link lands in place."""

    def sized(link: re.Match[str]) -> str:
        picture = generated[posixpath.normpath(posixpath.join(posixpath.dirname(name), link[1]))]
        *_, width, height = picture.partition('viewBox="')[2].partition('"')[0].split()
        return f"{link[0]}{{loading=lazy width={width} height={height}}}"

    return _PICTURE.sub(sized, text)


def _tab(path: str, tabs: dict[str, list[Any]]) -> list[Any]:
    language = language_of(path)
    if language == "en":
        return tabs["Catalogue" if "/catalogue/" in path else "Rules"]
    if language_name(language) not in tabs:
        raise PluginError(f"The nav of mkdocs.yml needs a tab for the rules in {language_name(language)}")
    return tabs[language_name(language)]


def _redirection() -> str:
    """`?rule=ID` leads to that rule, for programs that know an id but not its page."""
    pages = {rule.id: chapter(rule.topic).removesuffix(".md") for rule in ts.RULES.values()}
    return f"""
<script>{{
  const rule = new URLSearchParams(location.search).get("rule");
  const page = new Map(Object.entries({json.dumps(pages)})).get(rule);
  if (page) location.replace(`${{page}}/#${{rule}}`);
}}</script>
"""


def on_page_context(context: dict[str, Any], page: Page, config: MkDocsConfig, **_: object) -> dict[str, Any]:
    """The theme's own words follow the page's language, and its header offers the others."""
    language = config.theme["language"] = language_of(page.url)
    is_reference = page.url.startswith("rules/")
    name = page.url.removeprefix(folder_of(language)) if is_reference else ""
    context["languages"] = [(each, language_name(each), folder_of(each) + name) for each in ts.languages()]
    return context
