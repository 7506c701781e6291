"""An MkDocs hook that adds the rules reference to every build. Its files exist in memory only."""

import re

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

import twinscribe as ts
from twinscribe.reference.pages import reference, title
from twinscribe.reference.staging import WrongExample

_ANCHORED_HEADING = re.compile(r'^(#+) <a id="([^"]+)"></a>(.*)$', re.MULTILINE)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    try:
        generated = reference(ts.standard_pack())
    except WrongExample as error:
        raise PluginError(str(error)) from error
    sections = {name: entries for item in config.nav for name, entries in item.items()}
    for path, text in generated.items():
        if path.endswith(".md"):
            section = "Catalogue" if path.startswith("catalogue/") else "Rules"
            sections[section].append({title(text): f"rules/{path}"})
            # The heading itself takes the id, so that the contents and search results link to it.
            text = _ANCHORED_HEADING.sub(r"\1 \3 {#\2}", text)
        files.append(File.generated(config, f"rules/{path}", content=text))
    return files
