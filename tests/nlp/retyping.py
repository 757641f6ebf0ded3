"""The same puzzle as other people would have typed or saved it, and ways to spoil one."""

import re
import textwrap
import unicodedata

_NUMBERING = re.compile(r"^(\d+)\. ", re.MULTILINE)


def wrapped(text):
    lines = (textwrap.fill(line, 60, break_long_words=False, break_on_hyphens=False) for line in text.split("\n"))
    return "\n".join(lines)


def curly(text):
    return re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’")


def accented(text, names, form):
    """With an accent on the first small vowel of each name."""
    for name in names:
        marked = re.sub("[aeiou]", "\\g<0>\u0301", name[1:], count=1)
        text = re.sub(rf"\b{re.escape(name)}\b", name[0] + marked, text)
    return unicodedata.normalize(form, text)


RETYPINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "byte order mark": lambda text: "\ufeff" + text,
    "curly quotes": curly,
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "tabs": lambda text: re.sub(r"(?m)(^\d+\.|^[-*•]|:) ", "\\1\t", text),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "indented": lambda text: textwrap.indent(text, "    "),
    "bullets": lambda text: _NUMBERING.sub("• ", text),
    "dashes": lambda text: _NUMBERING.sub("- ", text),
    "bracketed numbers": lambda text: _NUMBERING.sub(r"(\1) ", text),
    "every number a one": lambda text: _NUMBERING.sub("1. ", text),
    "wrapped": wrapped,
    "capitals": str.upper,
    "lower case": str.lower,
}
CHANGES_OF_CASE = ("capitals", "lower case")


def spoiled(text, random):
    """With a few words dropped, swapped or doubled."""
    words = re.findall(r"\S+\s*", text)
    for _ in range(random.randint(1, 6)):
        at, other = random.randrange(len(words)), random.randrange(len(words))
        match random.choice(["drop", "swap", "double"]):
            case "drop":
                words[at] = ""
            case "swap":
                words[at], words[other] = words[other], words[at]
            case "double":
                words[at] *= 2
    return "".join(words)


def _plain(value):
    letters = unicodedata.normalize("NFKD", value.replace("’", "'").lower())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def outcome(result):
    """What a result says, whatever the case and accents of its values and the order of its rows."""
    rows = result.solutions[0] if result.status == "unique" else []
    solution = {frozenset(_plain(value) for value in row.values() if value) for row in rows}
    return result.status, result.count, solution, [_plain(str(answer.answer)) for answer in result.answers]
