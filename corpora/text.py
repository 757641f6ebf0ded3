"""Saved bytes to text."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import webencodings

# Control characters but the line feed, marks that reorder a line, and halves of surrogate pairs, for a regex class.
ACTIVE_CHARACTERS = "\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"


class BadInput(ValueError):
    """A file or an argument cannot be used; the message names the cause and the remedy."""


def plain_text(data: bytes, name: str, charset: str | None = None) -> str:
    """The text in the encoding of its byte order mark, or else the declared `charset`, or else UTF-8.

    Bytes that mean nothing there become U+FFFD, which the reader never passes over inside a clue.
    """
    try:
        text: str = webencodings.decode(data, charset or "utf-8", "replace")[0]
    except LookupError:
        raise BadInput(f"{name} declares the charset {charset!r}, which is not known. Send it as UTF-8.") from None
    if "\0" in text or text.startswith("%PDF-"):
        raise BadInput(f"{name} is not plain text. Copy the puzzle's words out of it, and save them as UTF-8.")
    return text


def whole_characters(text: str) -> str:
    """JSON can spell half of a surrogate pair, as when a scraper cuts an emoji in two. No encoding can hold that."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def suffix_of(path: Path) -> str:
    """The ending that names the format, in lower case and without a closing .gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


@contextmanager
def open_bytes(path: Path) -> Iterator[gzip.GzipFile | io.BufferedReader]:
    """A failure to open or to read the file becomes BadInput."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
            yield stream
    except (OSError, EOFError, zlib.error, UnicodeError) as error:
        raise BadInput(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None


def is_utf16(path: Path) -> bool:
    with open_bytes(path) as stream:
        return stream.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_lines(path: Path, longest: int = -1) -> Iterator[str]:
    """The file's lines with their endings, cut into pieces of `longest` characters if that is given."""
    with open_bytes(path) as stream:
        _, encoding = webencodings.decode(stream.peek(3)[:3], "utf-8")
        lines = io.TextIOWrapper(stream, encoding.name, "replace", newline="")
        while line := lines.readline(longest):
            yield line.removeprefix("\ufeff")  # files that were joined have a mark each
