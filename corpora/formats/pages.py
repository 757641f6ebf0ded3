"""What a reader sees of a web page, as text: with its list labels and table cells, and without its navigation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from selectolax.lexbor import LexborHTMLParser, LexborNode

from cluework.corpora.text import plain_text
from cluework.nlp.english.closed_class import FUNCTION_WORDS

_NAVIGATION = ("nav", "navbar", "navigation", "breadcrumb", "breadcrumbs", "footer", "site-footer")
_UNSEEN = (
    "script, style, template, noscript, iframe, svg, title, rt, rp, button, select, datalist, dialog:not([open]), "
    "[hidden], del, s, strike, nav, [role=navigation], [role=banner], [role=contentinfo], [role=search], "
) + ", ".join(f"[class~={name} i], [id={name} i]" for name in _NAVIGATION)
_UNSEEN_STYLE = re.compile(r"display:\s*none|visibility:\s*hidden|line-through", re.IGNORECASE)
_PARAGRAPHS = (
    "article|aside|blockquote|details|dl|fieldset|figure|h1|h2|h3|h4|h5|h6|header|hr|p|pre|section|table|td|th"
)
_LINES = "address|caption|center|dd|div|dt|figcaption|form|footer|legend|li|menu|ol|summary|ul"
_BREAKS = dict.fromkeys(_LINES.split("|"), 1) | dict.fromkeys(_PARAGRAPHS.split("|"), 2)
_BLOCK_TAG = re.compile(rf"</(?:{_PARAGRAPHS}|{_LINES})>|<(?:p|li|td)>", re.IGNORECASE)
_INLINE_TAG = re.compile(r"<br\s*/?>|</(?:a|b|del|em|i|s|span|strong|sup|u)>", re.IGNORECASE)
# A declaration that can be read as ASCII cannot be UTF-16, whatever it says.
_CHARSET = re.compile(r"charset=[\"']?(?!utf-?(?:8|16))([\w-]+)", re.IGNORECASE)
_LIST_STYLES = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_LONGEST_CELL = 200  # characters; a longer one holds prose, in a table that only lays out the page

_Visit: TypeAlias = Iterator["_Visit"]


def read_page(data: bytes, name: str) -> str:
    """The text of a saved page, in the charset that it declares, if it declares one."""
    metas = LexborHTMLParser(data[:1024]).css("meta")
    declared = next((found[1] for meta in metas if (found := _CHARSET.search(meta.html or ""))), None)
    return page_text(plain_text(data, name, declared))


def without_markup(text: str) -> str:
    """A field's text, which may be HTML. Where no tag makes a paragraph, its own line breaks stand."""
    if _BLOCK_TAG.search(text):
        return page_text(text)
    return page_text(f"<pre>{text}") if _INLINE_TAG.search(text) else text


def page_text(html: str) -> str:
    """Only its main part, unless what stands around that speaks of the same things."""
    page = LexborHTMLParser(html)
    if page.body is None:
        return ""
    main = page.css_first("main:not([hidden]), [role=main]:not([hidden])")
    text, whole = _text_of(main or page.body, in_article=main is not None), _text_of(page.body, in_article=True)
    topics = _topics(text)
    around = map(_topics, set(whole.split("\n")).difference(text.split("\n")))
    return whole if any(2 * len(one & topics) >= len(one) > 0 for one in around) else text


def _topics(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{2,}", text.lower())) - FUNCTION_WORDS


def _text_of(content: LexborNode, in_article: bool) -> str:
    text = _Text()
    # A stack of generators in place of recursion, since a page may be nested to any depth.
    visits = [_Layout(content).children(content, text, _Context(in_article))]
    while visits:
        if (inner := next(visits[-1], None)) is None:
            visits.pop()
        else:
            visits.append(inner)
    return str(text)


@dataclass
class _Text:
    """Text under construction. Breaks and a list's label wait for the next word, so that empty elements add none."""

    pieces: list[str] = field(default_factory=list)
    breaks: int = 0
    label: str = ""

    def need_breaks(self, count: int) -> None:
        self.breaks = max(self.breaks, count)

    def write(self, words: str) -> None:
        if words.strip():
            self.pieces += ["\n" * self.breaks, self.label, words]
            self.breaks, self.label = 0, ""
        elif "\n" in words:
            self.breaks += words.count("\n")
        else:
            self.pieces.append(words)

    def __str__(self) -> str:
        return "\n".join(" ".join(line.split()) for line in "".join(self.pieces).strip().split("\n"))


@dataclass(frozen=True)
class _Context:
    in_article: bool  # where a header, a footer or an aside is content, and not the site's
    keeps_lines: bool = False


class _Layout:
    def __init__(self, content: LexborNode) -> None:
        self._unseen = {node.mem_id for node in content.css(_UNSEEN)}
        self._round_a_table: set[int] = set()  # a table round another only lays out the page
        for table in content.css("table"):
            node = table.parent
            while node is not None and node.mem_id not in self._round_a_table:
                self._round_a_table.add(node.mem_id)
                node = node.parent

    def children(self, parent: LexborNode, text: _Text, context: _Context) -> _Visit:
        labels = None
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                words = node.text_content or ""
                text.write(words if context.keeps_lines else words.replace("\n", " "))
            elif node.is_element_node and self._is_seen(node, context):
                if node.tag == "li":
                    labels = labels or _Labels(parent)
                    text.label = labels.of(node)
                yield self._element(node, text, context)

    def _is_seen(self, node: LexborNode, context: _Context) -> bool:
        is_the_sites = node.tag in ("header", "footer", "aside") and not context.in_article
        return not (is_the_sites or node.mem_id in self._unseen or _UNSEEN_STYLE.search(_style(node)))

    def _element(self, node: LexborNode, text: _Text, context: _Context) -> _Visit:
        keeps_lines = node.tag in ("pre", "textarea") or bool(re.search(r"white-space:\s*pre", _style(node)))
        context = _Context(context.in_article or node.tag == "article", context.keeps_lines or keeps_lines)
        breaks = _BREAKS.get(node.tag or "", 0)
        if not (text.label and node.tag != "li"):  # an item's first paragraph adds no gap to the list
            text.need_breaks(2 if node.tag == "dt" else breaks)
        match node.tag:
            case "br":
                text.write("\n")
            case "table" if node.mem_id not in self._round_a_table:
                yield self._table(node, text, context)
            case "img" if node.prev is not None and (node.prev.text_content or "").strip():  # it stands for a word
                text.write(node.attributes.get("alt") or "")
            case "q":
                text.write("“")
                yield self.children(node, text, context)
                text.write("”")
            case _:
                if node.tag == "sup" and node.text(deep=False).isdecimal():  # 3 with a footnote 1 is not 31
                    text.write("^")
                yield self.children(node, text, context)
        if node.tag == "li":
            text.label = ""
        text.need_breaks(2 if node.tag in ("ol", "ul") else breaks)

    def _table(self, table: LexborNode, text: _Text, context: _Context) -> _Visit:
        rows: list[list[str]] = []
        has_headings = False
        for part in table.iter():
            if part.tag == "caption":
                yield self._element(part, text, context)
            for row in (row for row in part.iter() if row.tag == "tr"):
                cells = [cell for cell in row.iter() if cell.tag in ("td", "th") and self._is_seen(cell, context)]
                if cells and self._is_seen(part, context) and self._is_seen(row, context):
                    has_headings |= not rows and all(cell.tag == "th" for cell in cells)
                    rows.append([])
                    for cell in cells:
                        yield self.children(cell, inner := _Text(), context)
                        rows[-1].append(str(inner))
        text.write(_table_text(rows, has_headings))


def _table_text(rows: list[list[str]], has_headings: bool) -> str:
    """A row a line. Cells of several lines come one after another, since side by side their lines would be mixed."""

    def is_flat(row: list[str]) -> bool:
        return not any("\n" in cell or len(cell) > _LONGEST_CELL for cell in row)

    if has_headings and len({len(row) for row in rows}) == 1 and not all(map(is_flat, rows)):
        return "\n\n".join("\n".join(column) for column in zip(*rows, strict=True))
    lines = (" | ".join(row) if is_flat(row) else "\n".join(["", *filter(None, row), ""]) for row in rows if any(row))
    return "\n".join(lines)


class _Labels:
    """The label of each item of one list in turn: "3. ", "C. " or a bullet."""

    def __init__(self, parent: LexborNode) -> None:
        self._is_ordered = parent.tag == "ol"
        styled = (kind for name, kind in _LIST_STYLES.items() if name in _style(parent))
        self._kind = next(styled, parent.attributes.get("type"))
        self._step = -1 if "reversed" in parent.attributes else 1
        first = sum(item.tag == "li" for item in parent.iter()) if self._step < 0 else 1
        self._next = _whole_number(parent, "start", first)

    def of(self, item: LexborNode) -> str:
        number = _whole_number(item, "value", self._next)
        self._next = number + self._step
        if self._kind in ("a", "A") and 0 < number <= 26:
            return f"{chr(ord(self._kind) + number - 1)}. "
        if self._kind in ("i", "I") and self._is_ordered and 0 < number < 40:
            numeral = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
            return f"{numeral if self._kind == 'i' else numeral.upper()}. "
        return f"{number}. " if self._is_ordered else "* "


def _whole_number(node: LexborNode, attribute: str, default: int) -> int:
    found = re.match(r"\s*([-+]?[0-9]{1,9})", node.attributes.get(attribute) or "")
    return int(found[1]) if found else default


def _style(node: LexborNode) -> str:
    return node.attributes.get("style") or ""
