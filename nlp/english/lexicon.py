"""What is known of English words at large: their forms, their classes, first names and peoples."""

import gzip
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib import resources

# Short forms that both sexes go by, whatever the name lists say.
_SHORT_FORMS = (
    "alex ash bo casey charlie chris drew fran frankie jamie jesse jessie jo jordan kim lee max morgan pat robin"
)
UNISEX_NAMES = frozenset(f"{_SHORT_FORMS} sam sandy taylor terry".split())


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


def word_pairs(pairs: str) -> frozenset[tuple[str, str]]:
    return frozenset((first, second) for first, second in map(str.split, pairs.split(",")))


@dataclass(frozen=True, slots=True)
class Entry:
    """`tags` has a letter for each thing that the word can be.

    N noun, S plural, A adjective, R adverb, C comparative, T superlative, V bare verb, Z verb in -s, D past tense,
    P participle, G verb in -ing; then n, v, a or r for the part of speech that its lemma most often is.
    """

    tags: str
    lemmas: tuple[str, ...]  # the word itself comes last
    classes: frozenset[str]  # of its commonest sense
    rarer_classes: frozenset[str]
    known: bool
    can_be: Callable[[str], bool] = field(repr=False, compare=False)  # any of these letters

    def may_be_of(self, word_class: str) -> bool:
        """In any of its senses."""
        return word_class in self.classes or word_class in self.rarer_classes


@cache
def data_rows(name: str) -> list[str]:
    packed = (resources.files("cluework.nlp.english") / "data" / f"{name}.tsv.gz").read_bytes()
    return gzip.decompress(packed).decode().split("\n")


def look_up(name: str, key: str) -> str:
    """The rest of its row in a sorted table, or nothing."""
    rows = data_rows(name)
    at = bisect_left(rows, f"{key}\t")
    return rows[at][len(key) + 1 :] if at < len(rows) and rows[at].startswith(f"{key}\t") else ""


@cache
def _table(name: str) -> dict[str, str]:
    return dict(line.split("\t", 1) for line in data_rows.__wrapped__(name))


def _columns(key: str) -> tuple[str, list[str], list[str], list[str]]:
    tags, *lists = (_table("words").get(key, "") + "\t\t\t").split("\t")
    lemmas, classes, rarer = (column.split(",") if column else [] for column in lists[:3])
    return tags, lemmas, classes, rarer


@cache
def _tag_test(tags: str) -> Callable[[str], bool]:
    """Few sets of tags are asked few questions, and very often."""
    return cache(lambda letters: any(letter in tags for letter in letters))


@lru_cache(maxsize=30_000)
def entry(key: str) -> Entry:
    """Look up a lower-case word, or a two-word noun."""
    tags, lemmas, classes, rarer = _columns(key)
    if not lemmas and len(key) > 3 and key.endswith("s") and not key.endswith(("ss", "us", "is")):
        lemmas = [key[:-1], *([key[:-3] + "y"] if key.endswith("ies") else [key[:-2]] if key.endswith("es") else [])]
        if not tags and any("N" in _columns(lemma)[0] for lemma in lemmas):
            tags = "S"
    if tags == "Z" and any("N" in _columns(lemma)[0] and "v" not in _columns(lemma)[0] for lemma in lemmas):
        tags = "SZ"  # The dictionary gives no plural for a mass noun, but menus do.
    if not lemmas and key.endswith("men") and len(key) > 5:
        tags, lemmas = "S", [key[:-2] + "an"]
    if {"C", "N", "V", "n"} <= set(tags):
        tags, lemmas = tags.replace("C", ""), []  # A number is hardly ever more numb.
    if "S" in tags:
        for lemma in lemmas:
            _, _, lemma_classes, lemma_rarer = _columns(lemma)
            classes, rarer = classes + lemma_classes, rarer + lemma_rarer
    return Entry(tags, (*lemmas, key), frozenset(classes), frozenset(rarer), bool(tags), _tag_test(tags))


@lru_cache(maxsize=10_000)
def first_name_gender(key: str) -> str | None:
    """m or f; x where both sexes use the name; None where it is not known as a first name."""
    return "x" if key in UNISEX_NAMES else _table("first_names").get(key)


def named_by(key: str) -> str:
    """What it is the name of, in any country: f a first name, s a surname, p a place. Too loose to be relied on."""
    return look_up("proper_names", key)


@lru_cache(maxsize=10_000)
def name_leaning(key: str) -> int | None:
    """From 2, nearly always a first name, to -2, nearly always a surname. None where it is no common name."""
    return int(found) if (found := look_up("leanings", key)) else None


@lru_cache(maxsize=10_000)
def lands(key: str) -> tuple[str, ...]:
    """The lands that a word names or belongs to: Denmark for dane, danish and denmark alike."""
    found = "great britain" if key in ("united kingdom", "uk", "britain") else _table("peoples").get(key)
    return tuple(found.split(",")) if found else ()


def is_doer(noun: str, verbs: frozenset[str]) -> bool:
    """A leaker leaks, a taker takes, and a winner wins."""
    return noun.endswith("er") and not verbs.isdisjoint((noun[:-1], noun[:-2], noun[:-3]))
