"""Cut text into words that remember where they stood, whatever quotes, entities and spaces it was saved with."""

import html
import math
import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress, count
from operator import attrgetter
from typing import NamedTuple

from cluework.nlp.english.lexicon import Entry, entry

_ODD = re.compile(
    r"""(?P<negation>(?=[nN'’`])(?i:
            (?:(?<=[sdeo])|(?<=ca))n(?:[`";?*^\u00b4\u02b9-\u02c8\u0092\ufffd]{1,3}|\\+'|''|â€.|\ ?['’]\ |\ ['’])t
          | (?:(?<=\bis|\bdo)|(?<=was|has|did|are|had)|(?<=does|were|have|ould))n(?:\ |[^\x00-\x7f]{1,9})t
          | (?<=[sdeo])['’`]nt | (?:(?<=\bis|\bdo)|(?<=was|has|did|are|had)|(?<=does|were|have|ould))['’`]t
        )\b)  # "n't", with whatever a wrong encoding or a slip has left for its apostrophe
      | (?P<tag></?(?i:li|ol|ul|p|br|b|i|u|em|strong)\ ?/?>
          | (?<!~)~~[^~\s][^~\n]{0,500}(?<!\s)~~(?!~)  # words that are struck out
          | <(?i:del|s|strike)>[^<\n]{0,500}</(?i:del|s|strike)>)
      | &\#?\w{1,8}; | \x1b\[[\d;]{0,20}[mK] | \r\n? | [^\x20-\x7e\n\t]""",
    re.VERBOSE,
)
_TAGS = {"<li>": "• ", "<br>": "\n"}
_PLAIN = {
    **dict.fromkeys("‘’‚′´ʼ", "'"),
    **dict.fromkeys("“”„″«»", '"'),
    **dict.fromkeys("‐‑−", "-"),
    **dict.fromkeys(["\r", "\r\n", "\u2028", "\u2029", "\x85", "\f", "\v"], "\n"),
    "⁄": "/",
    "º": "°",
}
_WORD = re.compile(
    r"""(?P<gap>\s*+)(?P<word>
        (?-i:[A-Z]?+[a-z]{2,}+(?<!nt|[eot]s)(?<!not)(?=[ ,`\n]|\.\s)) | [,:] | \.(?!\.)  # most words, so tried first
      | (?P<emphasis>\*{2,3}|`+|_+|\*(?=[^\s\d*])|(?<=[^\s\d])\*)
      | \d'(?:[ -]?\d\d?(?:\.\d)?(?:"|'')|\d\d?(?!\w))  # a height
      | \d{1,3}(?:,\d{3})+(?:\.\d+)?(?![\d,]\d|\d) | \d{1,2}:\d\d(?::\d\d)? | \d+(?:st|nd|rd|th)\b | \d+(?:\.\d+)?
      | (?P<initials>[^\W\d_](?:\.[^\W\d_])+(?![^\W\d_]))
      | (?:is|was|are|were|do|does|did|has|have|had|could|would|should|must|need)(?=n'?t\b)
      | [^\W\d_]{2,12}(?=n't\b) | (?:wo|ca)(?=nt\b) | (?:there|where|what|who|that|he|she)(?=s\b)
      | can(?=not\b) | n't\b | (?<=\w)'(?:s|ll|re|ve|d|m)\b
      | [^\W\d_]+(?:'(?!(?:s|ll|re|ve|d|m)\b)[^\W\d_]+)?
      | --+ | \.\.\.+ | \S)""",
    re.VERBOSE | re.IGNORECASE,
)
_SPELT_OUT = {"n't": "not", "'ll": "will", "'re": "are", "'ve": "have", "'d": "would", "'m": "am"}
_NO_APOSTROPHE = {"nt": "not", "s": "'s"}
_BEFORE_NOT = {"wo": "will", "ca": "can", "sha": "shall", "ai": "is"}
LONGEST_WORD = 60


class Term(NamedTuple):
    """What a word or phrase of logic is to the grammar."""

    symbol: str
    meaning: Hashable = True
    skip: float = math.inf  # the cost of passing over it


FILLER = Term("", skip=0.0)  # an idiom whose words only look logical
UNKNOWN = Term("")  # carries logic that no rule reads


@dataclass(slots=True)
class Word:
    text: str  # with plain quotes and no entities
    key: str  # in lower case and without accents, for look-ups; "n't" is "not"
    start: int  # characters of the text as it was sent
    end: int
    spaced: bool  # white space comes before it
    breaks: int  # line ends before it
    column: int
    capital: bool  # never so in a text that is all in one case, where it would mean nothing
    entry: Entry
    tabbed: bool = False  # a tab comes before it
    term: Term | None = None  # of the phrase that starts here, once the sentence is tagged
    term_length: int = 0
    wordlike: bool = field(init=False)

    def __post_init__(self) -> None:
        self.wordlike = self.key[:1].isalnum()


key_of: Callable[[Word], str] = attrgetter("key")
lemmas_of: Callable[[Word], tuple[str, ...]] = attrgetter("entry.lemmas")


def places_among(words: Sequence[Word], keys: frozenset[str]) -> Iterator[int]:
    """Where the words with these keys stand. It is several times as quick as a loop over all of them."""
    return compress(count(), map(keys.__contains__, map(key_of, words)))


def spell(words: Sequence[Word]) -> str:
    """The words as written, on one line."""
    if len(words) == 1:
        return words[0].text
    return "".join([" " + word.text if word.spaced and index else word.text for index, word in enumerate(words)])


def _plain(odd: str) -> str:
    if odd[0] == "\x1b":  # a terminal's colour code
        return ""
    if len(odd) > 2:
        odd = html.unescape(odd)
    if odd in _PLAIN:
        return _PLAIN[odd]
    if len(odd) != 1:
        return odd
    if odd.isspace():
        return " "
    if unicodedata.category(odd) in ("Cc", "Cf", "Cs", "Mn"):
        return ""
    if odd in "½⅓⅔¼¾":
        return " " + unicodedata.normalize("NFKC", odd).replace("⁄", "/")
    return unicodedata.normalize("NFKC", odd) if odd in "…ﬁﬂ" or "！" <= odd <= "～" else odd


def _clean(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """The plain text, and where each of its characters starts and ends in the original, unless that was plain."""
    parts: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for match in _ODD.finditer(text):
        plain = _plain(match[0]) if not match.lastgroup else "n't" if match["negation"] else _TAGS.get(match[0], "")
        starts.extend(range(done, match.start()))
        ends.extend(range(done + 1, match.start() + 1))
        if not plain and ends and unicodedata.combining(match[0][0]):
            ends[-1] = match.end()
        starts.extend([match.start()] * len(plain))
        ends.extend([match.end()] * len(plain))
        parts += text[done : match.start()], plain
        done = match.end()
    if not parts:
        return text, (), ()
    starts.extend(range(done, len(text)))
    ends.extend(range(done + 1, len(text) + 1))
    return "".join(parts) + text[done:], starts, ends


@lru_cache(maxsize=10_000)
def _looked_up(text: str) -> tuple[str, Entry, bool]:
    """The key, the entry, and whether it starts with a capital."""
    key = text.lower()
    if not key.isascii():
        key = "".join(c for c in unicodedata.normalize("NFD", key) if not unicodedata.combining(c)) or key
    key = _SPELT_OUT.get(key, key)[:LONGEST_WORD]
    return key, entry(key), text[0].isupper()


def split_words(text: str) -> list[Word]:
    clean, starts, ends = _clean(text)
    cased = not clean.replace("n't", "").isupper()
    words: list[Word] = []
    done = line_start = breaks = 0
    spaced = tabbed = False
    for gap, written, emphasis, initials in _WORD.findall(clean.rstrip()):
        start = done + len(gap)
        if gap == " ":
            spaced = True
        elif gap:
            spaced, tabbed = True, tabbed or "\t" in gap
            if "\n" in gap:
                breaks += gap.count("\n")
                line_start = done + gap.rfind("\n") + 1
        done = start + len(written)
        if emphasis:
            continue
        key, found, capital = _looked_up(written.replace(".", "") if initials else written[:LONGEST_WORD])
        if not spaced and words and words[-1].key.isalpha():
            key, found, _ = _looked_up(_NO_APOSTROPHE.get(key, key))
            if key == "not":
                words[-1].key = _BEFORE_NOT.get(words[-1].key, words[-1].key)
        column = start - line_start
        words.append(Word(written, key, start, done, spaced, breaks, column, cased and capital, found, tabbed))
        spaced, tabbed, breaks = False, False, 0
    for word in words if starts else ():
        word.start, word.end = starts[word.start], ends[word.end - 1]
    return words


def key_at(words: Sequence[Word], at: int) -> str:
    """Nothing, past either end."""
    return words[at].key if 0 <= at < len(words) else ""
