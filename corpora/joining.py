"""One puzzle's text from the fields of a record: a story, clues, a question, options."""

import re
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from cluework.corpora.formats.pages import without_markup
from cluework.corpora.formats.rows import decoded
from cluework.corpora.text import BadInput

_OPTIONS = re.compile(r"option|choice|answers|candidate|alternative", re.IGNORECASE)
_STATEMENTS = re.compile(r"clue|constraint|condition|fact|hint|premise|question|rule|statement", re.IGNORECASE)
_LETTERED = re.compile(r"\s*\(?([A-Za-z])[.):]\s")


def joined_text(parts: Mapping[str, Any]) -> str:
    """The fields, by their paths, as paragraphs. Raises BadInput for one that holds no text."""
    paragraphs: list[str] = []
    for path, part in parts.items():
        if part is None:
            continue
        if paragraph := _paragraph(path, part, "?" in "".join(paragraphs[-1:]).rstrip().rpartition("\n")[2]):
            paragraphs.append(paragraph)
    return "\n\n".join(paragraphs)


def _paragraph(path: str, part: Any, follows_question: bool) -> str:
    if isinstance(part, str) and not (_is_flat(inner := decoded(part)) and inner):
        return without_markup(part)
    part = decoded(part)
    if _is_flat(part):
        items = list(map(_line, part))
        are_options = _OPTIONS.search(path) or (follows_question and not _STATEMENTS.search(path))
        return "\n".join(_lettered(items) if are_options else items)
    if isinstance(part, Mapping):
        filled = {key: value for key, value in part.items() if value is not None}
        if _is_flat(list(filled.values())) and all(len(key) == 1 and key.isalpha() for key in filled):
            return "\n".join(f"({key.upper()}) {_line(value)}" for key, value in filled.items())
        if all(map(_is_flat, filled.values())):
            return "\n".join(f"{name}: {', '.join(map(_line, values))}" for name, values in filled.items())
    if isinstance(part, Mapping | list):
        inner = next(iter(part)) if isinstance(part, Mapping) else 0
        raise BadInput(f'"{path}" is not a string. Name the text inside it, as in --text-field {path}.{inner}.')
    raise BadInput(f'"{path}" is not a string. Name the field that holds the puzzle with --text-field.')


def _is_flat(part: object) -> bool:
    return isinstance(part, list) and all(isinstance(item, str | int | float) for item in part)


def _line(item: object) -> str:
    return " ".join(without_markup(str(item)).split())


def _lettered(options: Sequence[str]) -> Sequence[str]:
    if len(options) > len(ascii_uppercase):
        raise BadInput(f"There are {len(options)} options, and only {len(ascii_uppercase)} letters to give them.")
    own_letters = "".join(found[1].upper() for option in options if (found := _LETTERED.match(option)))
    if own_letters == ascii_uppercase[: len(options)]:
        return options
    return [f"({letter}) {option}" for letter, option in zip(ascii_uppercase, options, strict=False)]
