"""Files that hold one puzzle each: plain text, Markdown and web pages."""

import re
from pathlib import Path
from typing import Any

from cluework.corpora.text import open_bytes, plain_text, suffix_of

PAGE_SUFFIXES = (".html", ".htm")
DOCUMENT_SUFFIXES = (".txt", ".md", ".markdown", *PAGE_SUFFIXES)

_FURNITURE = (
    "//head | //nav | //footer | //template | //noscript | //button | //select | //*[@hidden]"
    " | //*[self::header or self::aside][not(ancestor::main or ancestor::article)]"
    " | //*[@role='navigation' or @role='banner' or @role='contentinfo' or @role='search']"
)
_LAYOUT_TABLES = "//table[.//ol or .//table or .//h1 or .//h2 or .//td[string-length(normalize-space()) > 200]]"
_FURNITURE_NAMES = frozenset({"nav", "navbar", "navigation", "breadcrumb", "breadcrumbs", "footer", "site-footer"})


def read_document(path: Path) -> str:
    with open_bytes(path) as stream:
        text = plain_text(stream.read(), str(path))
    return page_text(text) if suffix_of(path) in PAGE_SUFFIXES else text


def page_text(html: str) -> str:
    """What a reader sees of a page, with its list numbers and table cells, and without its navigation."""
    # Most runs read no page, and these take a while to import.
    from inscriptis.html_engine import Inscriptis
    from inscriptis.model.config import ParserConfig
    from lxml import etree
    from lxml.html import HTMLParser, document_fromstring

    try:
        page = document_fromstring(html.encode(), parser=HTMLParser(encoding="utf-8"))
    except etree.ParserError:  # nothing but white space and comments
        return ""
    for element in [*page.xpath(_FURNITURE), *filter(_is_named_as_furniture, page.xpath("//body//*"))]:
        if element.getparent() is not None:
            element.drop_tree()
    for table in page.xpath(_LAYOUT_TABLES):  # side by side, the lines of its columns would be shuffled together
        for part in table.xpath(". | tr | tr/* | */tr | */tr/*"):
            part.tag = "div"
    for numbered in page.xpath("//ol[@start][li]"):
        first = numbered.find("li")
        first.set("value", first.get("value", numbered.get("start")))  # inscriptis reads only the latter
    content = next(iter(page.xpath("//main | //*[@role='main']")), page)
    text = Inscriptis(content, ParserConfig(table_cell_separator=" | ")).get_text()
    # Indents and padding show how the page was nested, which says nothing about the puzzle.
    return "\n".join(re.sub(" +", " ", line).strip() for line in text.splitlines()).strip()


def _is_named_as_furniture(element: Any) -> bool:
    return not _FURNITURE_NAMES.isdisjoint(f"{element.get('id', '')} {element.get('class', '')}".lower().split())
