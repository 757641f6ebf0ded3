"""Saved bytes to text."""

import codecs
import gzip
import io
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import charset_normalizer

_ENCODINGS = ("utf_8", "utf_16", "cp1252", "latin_1")  # those that English is saved in


class BadInput(ValueError):
    """A file or an argument cannot be used; the message names the cause and the remedy."""


def decode(data: bytes) -> str:
    """Text in the first encoding that fits. All bytes fit the last."""
    fitting = charset_normalizer.from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=math.inf)
    return str(min(fitting, key=lambda match: min(map(_ENCODINGS.index, match.could_be_from_charset))))


def plain_text(data: bytes, name: str) -> str:
    text = decode(data)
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


def read_lines(path: Path, longest: int = -1) -> Iterator[str]:
    """The file's lines with their endings, cut into pieces of `longest` characters if that is given.

    Each line is decoded alone: files joined from several sources mix encodings, and one bad byte should spoil
    one record at most. UTF-16 is the exception, because its bytes cannot be split into lines first.
    """
    with open_bytes(path) as stream:
        wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        lines = io.TextIOWrapper(stream, "utf-16" if wide else "utf-8", errors="surrogateescape", newline="")
        while line := lines.readline(longest):
            yield line if wide or line.isascii() else decode(line.encode(errors="surrogateescape"))
