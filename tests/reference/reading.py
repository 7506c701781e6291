"""Reads generated Markdown as a browser would get it."""

from functools import cache
from html.parser import HTMLParser

import markdown
from markdown_it import MarkdownIt

from twinscribe.reference import pages

reference = cache(pages.reference)  # It takes seconds, so the tests share each pack's.

# The site's dialect, and CommonMark as code hosts and editors show it.
DIALECTS = {
    "site": lambda text: markdown.markdown(text, extensions=["attr_list", "md_in_html", "tables"]),
    "commonmark": MarkdownIt("commonmark").enable(["table", "strikethrough"]).render,
}


class Read(HTMLParser):
    """The tags, ids, link targets and text of some HTML."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.ids, self.targets, self.text = [], [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.ids += [value for name, value in attrs if name == "id"]
        self.targets += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data
