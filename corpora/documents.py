"""Files that hold one puzzle each: plain text, Markdown and web pages."""

from pathlib import Path

from cluework.corpora.formats.pages import read_page
from cluework.corpora.text import open_bytes, plain_text, suffix_of

PAGE_SUFFIXES = (".html", ".htm")
DOCUMENT_SUFFIXES = (".txt", ".md", ".markdown", *PAGE_SUFFIXES)


def read_document(path: Path) -> str:
    with open_bytes(path) as stream:
        data = stream.read()
    return (read_page if suffix_of(path) in PAGE_SUFFIXES else plain_text)(data, str(path))
